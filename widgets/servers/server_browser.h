#pragma once

#include <QDialog>

#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class Banner;
class Table;

/// A dialog for a file or a folder on a server. It starts in the home folder, and deletes itself when it closes.
class ServerBrowser : public QDialog {
  Q_OBJECT
 public:
  enum class Takes { anything, folder };

  /// `chosen` gets HOST:PATH.
  ServerBrowser(const Session& session, QWidget* parent, const QString& title, Takes takes, PathChosen chosen);

 private:
  void enter(const QString& folder);
  void show_listing(const api::FolderListing& listing);
  /// A row's key is its name, with a slash after that of a folder.
  QString path_of(const QString& key) const;
  void choose(const QString& key);

  const Session& session_;
  Takes takes_;
  PathChosen chosen_;
  QString folder_;
  Job* job_ = new Job(this);
  QLineEdit* path_;
  Banner* problem_;
  Table* entries_;
  QPushButton* choose_;
};

}  // namespace ty::ui
