#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class Job;
class PreviewTable;
class SettingsForm;

/// Shows how a source will be read, lets a person overrule that, and imports it.
class ImportPage : public Page {
  Q_OBJECT
 public:
  explicit ImportPage(const Session& session);
  /// Abandons an import that is under way.
  void open(const QString& source);
  bool importing() const;

 signals:
  void imported(const QString& dataset);
  void cancelled();

 private:
  void preview();
  void import();
  void enable_controls();

  const Session& session_;
  fs::path source_;
  bool readable_ = false;
  Job* preview_job_;
  Job* import_job_;
  PreviewTable* table_;
  QLineEdit* name_;
  SettingsForm* options_;
  QWidget* cancel_;
  QWidget* import_;
};

}  // namespace ty::ui
