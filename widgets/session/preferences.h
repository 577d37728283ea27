#pragma once

#include <QObject>
#include <QVariantMap>
#include <memory>

#include "engine/service/common.pb.h"
#include "widgets/theme/theme.h"

class QTimer;

namespace ty::ui {

/// What the window remembers from one launch to the next. It is read once, and written off the GUI thread.
class Preferences : public QObject {
  Q_OBJECT
 public:
  /// `user` is the application's QSettings.
  enum class Storage { memory, user };

  explicit Preferences(Storage storage, QObject* parent = nullptr);
  /// Waits until everything is written.
  ~Preferences() override;

  QVariant value(const QString& key) const { return values_.value(key); }
  void set(const QString& key, const QVariant& value);

  /// "light", "dark", or "" to follow the system.
  QString theme() const { return value("theme").toString(); }
  Scheme scheme() const;
  /// Both restyle the application if scheme() changes.
  void set_theme(const QString& theme);
  void set_system_scheme(Scheme scheme);

  /// A locale's name, or "" for the system's.
  QString language() const { return value("language").toString(); }
  /// The newest first.
  QStringList recent_files() const { return value("recent_files").toStringList(); }
  void add_recent_file(const QString& file);
  /// That of the last export, else the one for documents.
  QString export_folder() const;
  /// Whether a saved CSV file has an apostrophe before each text that a spreadsheet would run.
  bool escapes_formulas() const { return !value("keep_formulas").toBool(); }
  /// Returns how a list or some samples are written to that file.
  api::Output output_to(const QString& file) const;

 signals:
  void changed(const QString& key);

 private:
  class Writer;

  QVariantMap values_;
  Scheme system_scheme_;
  std::shared_ptr<Writer> writer_;  ///< Null in memory.
  QTimer* pause_;
};

}  // namespace ty::ui
