#include "widgets/datasets/import_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/datasets/preview_table.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

ImportPage::ImportPage(const Session& session)
    : Page(tr("Import")),
      session_(session),
      preview_job_(new Job(this)),
      import_job_(new Job(this)),
      table_(new PreviewTable),
      name_(new QLineEdit),
      options_(new SettingsForm) {
  cancel_ = make_button("cancel", tr("Cancel"), ButtonLook::plain, [this] { emit cancelled(); });
  import_ = make_button("import", tr("Import"), ButtonLook::accent, [this] { import(); });
  add_action(cancel_);
  add_action(import_);
  banner()->show_failures_of(preview_job_);
  banner()->show_failures_of(import_job_);
  body()->addWidget(new BusyBar(import_job_));
  body()->addWidget(make_card(column(0, {table_}), 8), 1);

  name_->setObjectName("name");
  name_->setPlaceholderText(tr("From the file's name"));
  QBoxLayout* fields = column(16, {make_label(tr("How to read it"), Tone::plain, TextSize::heading, true),
                                   labelled(tr("Name"), name_),
                                   options_,
                                   {}});
  fields->setContentsMargins(24, 24, 24, 24);
  add_side_pane(make_side_pane(column(0, {make_scroller(fields)})));

  connect(options_, &SettingsForm::edited, this, &ImportPage::preview);
  connect(import_job_, &Job::busy_changed, this, &ImportPage::enable_controls);
}

void ImportPage::open(const QString& source) {
  import_job_->cancel();
  source_ = to_path(source);
  set_status(source);
  name_->clear();
  table_->show_preview({});
  options_->show_settings(import_options());
  preview();
}

bool ImportPage::importing() const { return import_job_->busy(); }

void ImportPage::preview() {
  preview_job_->cancel();
  readable_ = false;
  enable_controls();
  if (!options_->settings()) return;
  preview_job_->add(
      [source = source_, options = *options_->settings()](const Progress&) { return preview_dataset(source, options); },
      [this](const Preview& found) {
        table_->show_preview(found);
        options_->show_resolved(found.detected);
        banner()->show_message(Tone::bad, found.problem ? describe(*found.problem) : QString());
        readable_ = !found.problem;
        enable_controls();
      });
}

void ImportPage::import() {
  banner()->dismiss();
  import_job_->replace(
      [workbench = session_.workbench, source = source_, name = name_->text().trimmed().toStdString(),
       options = *options_->settings()](const Progress& progress) {
        return workbench->catalog().add(source, name, {}, options, progress).name;
      },
      [this](const std::string& name) { emit imported(to_qt(name)); });
}

void ImportPage::enable_controls() {
  import_->setEnabled(readable_ && !importing());
  for (QWidget* control : std::initializer_list<QWidget*>{cancel_, name_, options_}) control->setEnabled(!importing());
}

}  // namespace ty::ui
