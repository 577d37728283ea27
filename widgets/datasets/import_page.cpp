#include "widgets/datasets/import_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/datasets/data_preview.h"
#include "widgets/datasets/preview_table.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

ImportPage::ImportPage(const Session& session)
    : Page(tr("Import")),
      session_(session),
      contents_(new DataPreview),
      name_(make_field("name", tr("From the file's name"))),
      options_(new SettingsForm) {
  cancel_ = make_button("cancel", tr("Cancel"), ButtonLook::plain, [this] { emit cancelled(); });
  import_ = make_button("import", tr("Import"), ButtonLook::accent, [this] { import(); });
  add_action(cancel_);
  add_action(import_);
  banner()->show_failures_of(preview_job_);
  banner()->show_failures_of(import_job_);
  body()->addWidget(new BusyBar(import_job_));
  body()->addWidget(make_card(column(0, {contents_}), 8), 1);

  QBoxLayout* fields =
      with_margins({24, 24, 24, 24}, column(16, {make_label(tr("How to read it"), Tone::plain, TextSize::heading, true),
                                                 labelled(tr("Name"), name_),
                                                 options_,
                                                 {}}));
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
  options_->show_settings(session_.models->import_options().at(""));
  side_->hide();
  readable_ = false;
  enable_controls();
  preview_job_->replace(session_.request(&PlanService::read_foreign, value_of(source_.string())),
                        [this](const api::RunSpec& spec, const std::vector<Text>& notices) {
                          spec.model().empty() ? preview() : import_data_of(spec, notices);
                        });
}

bool ImportPage::importing() const { return import_job_->busy(); }

api::ImportRequest ImportPage::request() const {
  api::ImportRequest request;
  request.set_source(source_);
  request.set_name(name_->text().trimmed().toStdString());
  add_assignments(request.mutable_assignments(), *options_->settings());
  return request;
}

void ImportPage::preview() {
  preview_job_->cancel();
  readable_ = false;
  enable_controls();
  if (!options_->settings()) return;
  preview_job_->add(session_.request(&DatasetService::preview, request()),
                    [this](const api::Preview& found) { show_preview(found); });
}

void ImportPage::show_preview(const api::Preview& found) {
  const SettingValues typed = options_->values();
  options_->show_only(session_.models->import_options().at(found.kind()));
  if (options_->values() != typed) return preview();
  side_->show();
  contents_->show_preview(found);
  options_->show_resolved(found.options());
  banner()->show_message(Tone::bad, found.has_problem() ? describe(found.problem()) : QString(),
                         found.problem().kind() == api::Failure::BAD_ROW ? skipping(&ImportPage::preview) : Remedy());
  readable_ = !found.has_problem();
  enable_controls();
}

void ImportPage::import() {
  using Outcome = std::variant<api::Dataset, api::Failure>;
  banner()->dismiss();
  import_job_->replace(
      [add = session_.request(&DatasetService::add, request())](const Call& call) -> Outcome {
        try {
          return add(call);
        } catch (const InputError&) {
          return failure_of(std::current_exception());
        }
      },
      [this](const Outcome& outcome) {
        const auto* failure = std::get_if<api::Failure>(&outcome);
        if (failure == nullptr) return emit imported(to_qt(std::get<api::Dataset>(outcome).name()));
        banner()->show_message(Tone::bad, describe(*failure),
                               failure->kind() == api::Failure::BAD_ROW ? skipping(&ImportPage::import) : Remedy());
      });
}

Remedy ImportPage::skipping(void (ImportPage::*again)()) {
  return {tr("Skip bad rows"), [this, again] {
            options_->set_value("skip_bad_rows", "true");
            if (options_->settings()) (this->*again)();
          }};
}

void ImportPage::import_data_of(const api::RunSpec& spec, const std::vector<Text>& notices) {
  contents_->show_preview({}, tr("This file trains on %1.").arg(to_qt(spec.dataset().source())));
  import_job_->replace(session_.request(&PlanService::import_data, spec), [this, notices](api::RunSpec found) {
    std::vector<Text> all = notices;
    for (std::string& file : *found.mutable_exports()) {
      file = source_.parent_path() / file;
      all.emplace_back(TY_TEXT("When the run finishes, it writes {0}."), file);
    }
    emit run_imported(found, translated(all));
  });
}

void ImportPage::enable_controls() {
  import_->setEnabled(readable_ && !importing());
  for (QWidget* control : std::initializer_list<QWidget*>{cancel_, name_, options_, &contents_->table()})
    control->setEnabled(!importing());
}

}  // namespace ty::ui
