#include "widgets/datasets/import_page.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/datasets/data_preview.h"
#include "widgets/datasets/preview_table.h"
#include "widgets/forms/form_words.h"
#include "widgets/forms/settings_form.h"
#include "widgets/servers/link_banner.h"

namespace ty::ui {
namespace {

/// Leaves out the options of a kind that mean nothing for this source's format.
api::Schema fitting_options(api::Schema options, const api::Preview& found, const std::filesystem::path& source) {
  const bool is_corpus = found.options().contains("format") && found.options().at("format") == "corpus";
  const bool may_have_sheets = !source.has_extension() || lower_case(source.extension().string()).starts_with(".xls");
  const bool lacks_table = found.kind() == "images" && !found.has_problem() && !found.options().contains("path_column");
  const auto unfit = std::ranges::remove_if(*options.mutable_settings(), [&](const api::Setting& option) {
    const std::string& key = option.key();
    if (key == "word_window" || key == "min_count" || key == "words_as_written") return !is_corpus;
    const bool is_for_tables =
        key == "separator" || key == "header" || key == "encoding" || key == "sheet" || key.ends_with("_column");
    if (lacks_table && is_for_tables) return !found.options().contains(key);
    return key == "sheet" && !may_have_sheets;
  });
  options.mutable_settings()->erase(unfit.begin(), unfit.end());
  return options;
}

}  // namespace

ImportPage::ImportPage(const Session& session)
    : Page(tr("Import")),
      session_(&session),
      link_(new LinkBanner),
      contents_(new DataPreview),
      name_(make_field("name", tr("From the file or its folder"))),
      options_(new SettingsForm) {
  cancel_ = make_button("cancel", tr("Cancel"), ButtonLook::plain, [this] { emit cancelled(); });
  import_ = make_button("import", tr("Import"), ButtonLook::accent, [this] { import(); });
  add_action(cancel_);
  add_action(import_);
  for (const Job* job : {preview_job_, import_job_}) {
    connect(job, &Job::failed, this,
            [this, job](const QString&, const api::Failure& failure) { show_failure(job == import_job_, failure); });
  }
  body()->addWidget(link_);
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

void ImportPage::open(const Session& session, const QString& source) {
  session_ = &session;
  link_->follow(session);
  import_job_->cancel();
  source_ = to_path(source);
  set_status(source);
  name_->clear();
  run_.Clear();
  banner()->dismiss();
  contents_->show_preview({});
  options_->show_settings(session_->models->import_options().at(""));
  side_->hide();
  readable_ = false;
  enable_controls();
  moved_.Clear();
  read_as_run();
}

void ImportPage::read_as_run() {
  api::OpenRequest request;
  request.set_file(source_);
  *request.mutable_moved() = moved_;
  preview_job_->replace(session_->request(&PlanService::open, request),
                        [this](const api::RunSpec& spec, const std::vector<Text>& notices) {
                          run_ = spec;
                          run_notices_ = notices;
                          spec.model().empty() ? preview() : import_data_of_run();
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
  preview_job_->add(session_->request(&DatasetService::preview, request()),
                    [this](const api::Preview& found) { show_preview(found); });
}

void ImportPage::show_preview(const api::Preview& found) {
  const SettingValues typed = options_->values();
  options_->show_only(fitting_options(session_->models->import_options().at(found.kind()), found, source_));
  if (options_->values() != typed) return preview();
  side_->show();
  contents_->show_preview(found);
  options_->show_resolved(found.options());
  QStringList columns;
  for (const std::string& name : found.column_names()) columns << to_qt(name);
  options_->offer_columns(columns);
  banner()->dismiss();
  if (found.has_problem()) show_failure(false, found.problem());
  readable_ = !found.has_problem();
  enable_controls();
}

void ImportPage::import() {
  banner()->dismiss();
  import_job_->replace(session_->request(&DatasetService::add, request()),
                       [this](const api::Dataset& dataset) { emit imported(session_->key_of(dataset.name())); });
}

void ImportPage::show_failure(bool importing, const api::Failure& failure) {
  if (failure.answers_size() == 1 && failure.answers(0).key() == "locate") return offer_to_locate(failure);
  const api::Schema& schema = session_->models->import_options().at("");
  options_->mark(in_form_words(text_of(failure.text()), schema).key,
                 failure.kind() == api::Failure::QUESTION ? Tone::accent : Tone::bad);
  banner()->show_failure(in_form_words(failure, schema), std::bind_front(&ImportPage::answer, this, importing));
}

void ImportPage::offer_to_locate(const api::Failure& failure) {
  const std::string written = failure.answers(0).value();
  const auto take = [this, written](const QString& path) {
    api::OpenRequest::Moved& moved = *moved_.Add();
    moved.set_written(written);
    moved.set_path(path.toStdString());
    banner()->dismiss();
    read_as_run();
  };
  const auto locate = [=, this] {
    // The offer stays, in case the dialog is cancelled.
    offer_to_locate(failure);
    ask_for_file_or_folder(this, tr("Where is %1 now?").arg(to_qt(written)), take);
  };
  banner()->show_message(Tone::warning, describe(failure), {translated(failure.answers(0).label()), locate});
}

void ImportPage::answer(bool importing, const std::string& key, const std::string& value) {
  if (!run_.model().empty()) {
    (*run_.mutable_dataset()->mutable_options())[key] = value;
    return import_data_of_run();
  }
  options_->set_value(key, value);
  if (options_->settings()) importing ? import() : preview();
}

void ImportPage::import_data_of_run() {
  contents_->show_preview({}, tr("This file trains on %1.").arg(to_qt(run_.dataset().source())));
  import_job_->replace(session_->request(&PlanService::import_data, run_), [this](api::RunSpec found) {
    std::vector<Text> all = run_notices_;
    for (std::string& file : *found.mutable_exports()) {
      file = source_.parent_path() / file;
      all.emplace_back(TY_TEXT("When the run finishes, it writes {0}."), file);
    }
    emit run_imported(session_->key_of(found.dataset().name()), found, translated(all));
  });
}

void ImportPage::enable_controls() {
  import_->setEnabled(readable_ && !importing());
  for (QWidget* control : std::initializer_list<QWidget*>{cancel_, name_, options_, &contents_->table()})
    control->setEnabled(!importing());
}

}  // namespace ty::ui
