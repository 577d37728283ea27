#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class DataPreview;
class LinkBanner;
class SettingsForm;

/// Shows how a source will be read, lets a person overrule that, and imports it. Of a run file, a Caffe solver or the
/// like, it imports the data that the file names.
class ImportPage : public Page {
  Q_OBJECT
 public:
  explicit ImportPage(const Session& session);
  /// Imports into that machine's catalog. It abandons an import that is under way.
  void open(const Session& session, const QString& source);
  bool importing() const;

 signals:
  // A dataset is given by its key.
  void imported(const QString& dataset);
  /// The source described a run, whose data is now in the catalog.
  void run_imported(const QString& dataset, const api::RunSpec& spec, const QString& notices);
  void cancelled();

 private:
  /// What the form says now. Its options must be valid.
  api::ImportRequest request() const;
  /// Finds out whether the source describes a run, and goes on from there.
  void read_as_run();
  void preview();
  void show_preview(const api::Preview& found);
  void import();
  /// Names the options as the form does, and marks the one that the failure is about.
  void show_failure(bool importing, const api::Failure& failure);
  void offer_to_locate(const api::Failure& failure);
  /// Sets the option, and tries the import or the preview again.
  void answer(bool importing, const std::string& key, const std::string& value);
  void import_data_of_run();
  void enable_controls();

  const Session* session_;
  std::filesystem::path source_;
  /// The files that the source names, and that the person has located.
  Repeated<api::OpenRequest::Moved> moved_;
  /// The run that the source describes, and what reading that had to say. It has no model if the source is data.
  api::RunSpec run_;
  std::vector<Text> run_notices_;
  bool readable_ = false;
  Job* preview_job_ = new Job(this);
  Job* import_job_ = new Job(this);
  LinkBanner* link_;
  DataPreview* contents_;
  QWidget* side_;
  QLineEdit* name_;
  SettingsForm* options_;
  QWidget* cancel_;
  QWidget* import_;
};

}  // namespace ty::ui
