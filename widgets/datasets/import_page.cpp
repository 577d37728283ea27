#include "widgets/datasets/import_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/datasets/data_preview.h"
#include "widgets/datasets/preview_table.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

ImportPage::ImportPage(const Session& session)
    : Page(tr("Import")),
      session_(session),
      preview_job_(new Job(this)),
      import_job_(new Job(this)),
      contents_(new DataPreview),
      name_(new QLineEdit),
      options_(new SettingsForm) {
  cancel_ = make_button("cancel", tr("Cancel"), ButtonLook::plain, [this] { emit cancelled(); });
  import_ = make_button("import", tr("Import"), ButtonLook::accent, [this] { import(); });
  add_action(cancel_);
  add_action(import_);
  banner()->show_failures_of(preview_job_);
  banner()->show_failures_of(import_job_);
  body()->addWidget(new BusyBar(import_job_));
  body()->addWidget(make_card(column(0, {contents_}), 8), 1);

  name_->setObjectName("name");
  name_->setPlaceholderText(tr("From the file's name"));
  QBoxLayout* fields = column(16, {make_label(tr("How to read it"), Tone::plain, TextSize::heading, true),
                                   labelled(tr("Name"), name_),
                                   options_,
                                   {}});
  fields->setContentsMargins(24, 24, 24, 24);
  side_ = make_side_pane(column(0, {make_scroller(fields)}));
  add_side_pane(side_);

  connect(options_, &SettingsForm::edited, this, &ImportPage::preview);
  contents_->table().offer_types();
  connect(&contents_->table(), &PreviewTable::types_chosen, this,
          [this](const std::string& numbers, const std::string& categories) {
            options_->set_value("numbers", numbers);
            options_->set_value("categories", categories);
            preview();
          });
  connect(import_job_, &Job::busy_changed, this, &ImportPage::enable_controls);
}

void ImportPage::open(const QString& source) {
  import_job_->cancel();
  source_ = to_path(source);
  set_status(source);
  name_->clear();
  banner()->dismiss();
  contents_->show_preview({});
  options_->show_settings(import_options());
  side_->hide();
  readable_ = false;
  enable_controls();
  preview_job_->replace(
      [workbench = session_.workbench, path = source_](const Progress&) { return workbench->read_foreign_run(path); },
      [this](const std::optional<ForeignRun>& run) { run ? import_data_of(*run) : preview(); });
}

bool ImportPage::importing() const { return import_job_->busy(); }

void ImportPage::preview() {
  preview_job_->cancel();
  readable_ = false;
  enable_controls();
  if (!options_->settings()) return;
  preview_job_->add(
      [source = source_, options = *options_->settings()](const Progress&) { return preview_dataset(source, options); },
      [this](const Preview& found) { show_preview(found); });
}

void ImportPage::show_preview(const Preview& found) {
  const SettingsForm::Values typed = options_->values();
  options_->show_only(import_options(found.kind));
  if (options_->values() != typed) return preview();
  side_->show();
  contents_->show_preview(found);
  options_->show_resolved(found.detected);
  banner()->show_message(Tone::bad, found.problem ? describe(*found.problem) : QString(),
                         found.can_skip_problem ? skipping(&ImportPage::preview) : Remedy());
  readable_ = !found.problem;
  enable_controls();
}

void ImportPage::import() {
  banner()->dismiss();
  import_job_->replace(
      [workbench = session_.workbench, source = source_, name = name_->text().trimmed().toStdString(),
       options = *options_->settings()](const Progress& progress) -> std::variant<std::string, BadRow> {
        try {
          return workbench->catalog().add(source, name, {}, options, progress).name;
        } catch (const BadRow& row) {
          return row;
        }
      },
      [this](const std::variant<std::string, BadRow>& result) {
        if (const auto* row = std::get_if<BadRow>(&result))
          return banner()->show_message(Tone::bad, describe(*row), skipping(&ImportPage::import));
        emit imported(to_qt(std::get<std::string>(result)));
      });
}

Remedy ImportPage::skipping(void (ImportPage::*again)()) {
  return {tr("Skip bad rows"), [this, again] {
            options_->set_value("skip_bad_rows", "true");
            if (options_->settings()) (this->*again)();
          }};
}

void ImportPage::import_data_of(const ForeignRun& run) {
  contents_->show_preview({}, tr("This file trains on %1.").arg(to_qt(run.spec.dataset.source)));
  import_job_->replace(
      [workbench = session_.workbench, run, folder = source_.parent_path()](const Progress& progress) {
        const DatasetLink& data = run.spec.dataset;
        const std::string kind = workbench->kind_for(run.spec.model, data.source, data.options);
        ForeignRun found = run;
        found.spec.dataset.name = workbench->catalog().add(data.source, {}, kind, data.options, progress).name;
        for (fs::path& file : found.exports) {
          file = folder / file;
          found.notices.emplace_back(TY_TEXT("When the run finishes, it writes {0}."), file);
        }
        return found;
      },
      [this](const ForeignRun& found) { emit run_imported(found); });
}

void ImportPage::enable_controls() {
  import_->setEnabled(readable_ && !importing());
  for (QWidget* control : std::initializer_list<QWidget*>{cancel_, name_, options_, &contents_->table()})
    control->setEnabled(!importing());
}

}  // namespace ty::ui
