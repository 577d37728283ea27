#include "widgets/predict/predict_page.h"

#include <QCheckBox>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/predict/layers_view.h"
#include "widgets/predict/list_question.h"
#include "widgets/predict/list_table.h"
#include "widgets/predict/prediction_card.h"
#include "widgets/run/task_pane.h"
#include "widgets/samples/sample_view.h"
#include "widgets/session/preferences.h"
#include "widgets/snapshots/snapshot_picker.h"

namespace ty::ui {

PredictPage::PredictPage(const Session& session, const api::RunDetails& details)
    : session_(session),
      run_(details.run().name()),
      folder_(data_folder(details.spec())),
      model_(model_named(*session.models, details.run().model())),
      has_layers_(!details.layers().empty()),
      question_(new ListQuestion(session, run_, model_, folder_)),
      file_(make_field("predict_file")),
      choose_(make_button("choose_input", tr("Choose…"), ButtonLook::plain,
                          [this] {
                            ask_for_file_or_folder(this, tr("Choose what to predict"),
                                                   [this](const QString& file) { take_file(file); });
                          })),
      snapshot_(new SnapshotPicker(SnapshotPicker::Label::none)),
      outcome_(named("predict_outcome", new Banner)),
      samples_(new SampleView(session, run_)),
      layers_(new LayersView),
      card_(new PredictionCard(session, run_)),
      shap_(make_checkbox("shap", tr("Add each row's SHAP values"))),
      show_layers_(make_checkbox("show_layers", tr("Show the layers"))),
      save_as_(make_button("save_predictions_as", tr("Save to…"), ButtonLook::plain,
                           [this] {
                             ask_where_to_save(this, tr("Save the predictions"), file_name(),
                                               [this](const QString& file) { save(file, false); });
                           })),
      save_(make_button("save_predictions", {}, ButtonLook::plain,
                        [this] { save(session_.preferences->export_folder() + '/' + file_name(), true); })) {
  setAcceptDrops(true);
  lay_out();
  const Retry retry = [this](const std::string& key, const std::string& value) {
    answers_.push_back("import." + key + '=' + value);
    send();
  };
  outcome_->show_failures_of(job_, retry);
  outcome_->show_failures_of(layers_job_, retry);
  outcome_->show_failures_of(save_job_);
  connect(question_, &ListQuestion::kind_changed, this, &PredictPage::show_kind);
  connect(question_, &ListQuestion::asked, this, &PredictPage::ask);
  connect(file_, &QLineEdit::returnPressed, this, &PredictPage::ask);
  connect(file_, &QLineEdit::textEdited, this, [this](const QString& text) {
    if (text.isEmpty()) ask();
  });
  connect(snapshot_, &SnapshotPicker::changed, this, &PredictPage::refresh);
  connect(shap_, &QCheckBox::toggled, this, &PredictPage::send);
  connect(show_layers_, &QCheckBox::toggled, this, &PredictPage::send);
  connect(samples_, &SampleView::selected, this, [this](int64_t row) {
    if (!question_->kind()) card_->show_sample(samples_->samples(), row);
  });
  connect(card_, &PredictionCard::form_read, this, [this] {
    ready_ = true;
    refresh();
  });
  connect(save_job_, &Job::busy_changed, this, &PredictPage::show_parts);
  connect(session.preferences, &Preferences::changed, this, &PredictPage::show_parts);
  question_->set_compact(false);
  show_parts();
}

void PredictPage::lay_out() {
  file_->setClearButtonEnabled(true);
  // A file that is dropped on the field is the page's, and not a piece of text.
  file_->setAcceptDrops(false);
  samples_->hide_save_button();
  QFrame* answer = make_card(column(0, {{samples_, 1}, {layers_, 1}}), 8);
  answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  card_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
  QBoxLayout* input = row(8, {question_->chooser(), {file_, 1000}, choose_, {}, snapshot_});
  setLayout(column(12, {input,
                        question_,
                        outcome_,
                        new BusyBar(job_),
                        {row(16, {{answer, 1}, card_}), 1},
                        new BusyBar(save_job_),
                        row(8, {shap_, show_layers_, {}, save_as_, save_})}));
}

void PredictPage::show_snapshots(const Repeated<api::Snapshot>& snapshots) { snapshot_->show_snapshots(snapshots); }

void PredictPage::refresh() {
  stale_ = true;
  if (isVisible() && ready_) send();
}

void PredictPage::showEvent(QShowEvent* /*event*/) {
  if (stale_) refresh();
}

void PredictPage::set_compact(bool compact) {
  compact_ = compact;
  question_->set_compact(compact);
  show_parts();
}

void PredictPage::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.isEmpty() || !urls.front().isLocalFile()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void PredictPage::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.size() > 1)
    return outcome_->show_message(Tone::warning, tr("Drop one file, or the folder that holds them all."));
  if (question_->words().file_hint.isEmpty()) question_->choose_predictions();
  take_file(urls.value(0).toLocalFile());
}

void PredictPage::take_file(const QString& file) {
  file_->setText(file);
  question_->clear_names();
  ask();
}

void PredictPage::show_kind() {
  file_->clear();
  answers_.clear();
  // Another list may take long, so it waits for its question.
  if (question_->is_natural()) return send();
  job_->cancel();
  show_answer({}, {}, {});
}

void PredictPage::show_parts() {
  const ListQuestion::Words words = question_->words();
  const bool predicts = !question_->kind(), has_file = predicts && !file_->text().isEmpty();
  for (QWidget* part : {static_cast<QWidget*>(file_), choose_}) part->setHidden(words.file_hint.isEmpty());
  file_->setPlaceholderText(words.file_hint);
  file_->setAccessibleName(words.file_hint);
  shap_->setVisible(has_file && model_.has_shap() && !compact_);
  show_layers_->setVisible(has_file && has_layers_);
  const bool in_layers = has_file && has_layers_ && show_layers_->isChecked();
  layers_->setVisible(in_layers);
  samples_->setHidden(in_layers);
  card_->setVisible(predicts && !compact_ && (card_->takes_rows() || samples_->samples().picture));
  const QString folder = QDir(session_.preferences->export_folder()).dirName();
  save_->setText(tr("Save in “%1”").arg(plain_caption(fontMetrics().elidedText(folder, Qt::ElideMiddle, 128))));
  for (QPushButton* button : {save_as_, save_})
    button->setEnabled((samples_->samples().rows > 0 || shown_list_) && !save_job_->busy());
}

api::DataRequest PredictPage::data_request() const {
  auto request = request_about<api::DataRequest>(run_ref(run_, snapshot_->step()));
  if (!file_->text().isEmpty()) request.set_data(file_->text().toStdString());
  add_all(request.mutable_assignments(), answers_);
  return request;
}

void PredictPage::ask() {
  answers_.clear();
  send();
}

void PredictPage::send() {
  stale_ = false;
  job_->cancel();
  layers_job_->cancel();
  card_->use_snapshot(snapshot_->step());
  show_answer({}, {}, {});
  if (question_->kind()) return send_for_list();
  if (question_->is_natural() || !file_->text().isEmpty()) send_for_predictions();
}

void PredictPage::send_for_list() {
  const api::DataRequest data = data_request();
  const QString title = question_->words().title;
  if (std::optional<api::NameQuery> triple = question_->open_triple()) {
    *triple->mutable_run() = data.run();
    return job_->add(session_.request(&VectorService::complete, *triple),
                     [this, title, triple](api::Ranking found, const std::vector<Text>& notices) {
                       show_answer(title, table_of_completions(*triple, std::move(found)), notices);
                     });
  }
  api::ListRequest request = question_->list_request();
  *request.mutable_run() = data.run();
  if (data.has_data()) request.set_data(data.data());
  *request.mutable_assignments() = data.assignments();
  job_->add(session_.request(&ListService::show, request),
            [this, title, request](api::ListPage page, const std::vector<Text>& notices) {
              const QString part = page.total_rows() > page.rows_size()
                                       ? tr("These are the first %1 rows of %2. Save the list for all.")
                                             .arg(integer_text(page.rows_size()), integer_text(page.total_rows()))
                                       : QString();
              show_answer(dotted({title, part}), table_of_list(std::move(page)), notices);
              samples_->set_placeholder(tr("The list is empty."));
              shown_list_ = request;
              show_parts();
            });
}

void PredictPage::send_for_predictions() {
  api::PredictionRequest request;
  api::DataRequest& input = *request.mutable_input() = data_request();
  input.mutable_output()->set_with_shap(shap_->isChecked());
  const QString file = QFileInfo(QDir::cleanPath(file_->text())).fileName();
  job_->add(session_.request(&PredictionService::predict, request),
            [this, file](SampleTable found, const std::vector<Text>& notices) {
              const bool held_out = std::ranges::count(found.columns, "truth", &SampleTable::Column::key) > 0;
              show_answer(!file.isEmpty() ? tr("Predictions for %1").arg(file)
                          : held_out      ? tr("Held-out samples, as predicted before the model had seen them")
                                          : tr("Predictions"),
                          std::move(found), notices);
              card_->show_first_sample(samples_->samples());
            });
  if (!input.has_data() || !has_layers_ || !show_layers_->isChecked()) return;
  layers_job_->add(session_.request(&ModelService::inspect, input),
                   [this](api::Inspection found) { layers_->show_layers(std::move(*found.mutable_layers())); });
}

void PredictPage::show_answer(const QString& title, SampleTable table, const std::vector<Text>& notices) {
  shown_list_.reset();
  outcome_->show_message(Tone::accent, translated(notices));
  samples_->set_placeholder(question_->words().help);
  samples_->show_samples(title, std::move(table));
  show_parts();
}

QString PredictPage::file_name() const {
  const std::string subject =
      question_->kind() ? lower_case(api::ListRequest::Kind_Name(*question_->kind())) : "predictions";
  return file_stem_for(to_qt(run_ + '-' + subject)) + ".csv";
}

void PredictPage::save(const QString& file, bool to_free_name) {
  const auto done = [this](const api::Files& written, const std::vector<Text>& notices) {
    const QFileInfo place(to_qt(written.files(0)));
    if (place.path() != session_.preferences->export_folder()) session_.preferences->set("export_folder", place.path());
    const QString wrote = dotted({tr("Wrote %1").arg(place.fileName()), tr("Folder: %1").arg(place.path())});
    outcome_->show_message(Tone::good, (wrote + '\n' + translated(notices)).trimmed());
  };
  outcome_->dismiss();
  if (shown_list_) {
    api::ListRequest request = *shown_list_;
    *request.mutable_output() = session_.preferences->output_to(file);
    request.set_to_free_name(to_free_name);
    return save_job_->replace(session_.request(&ListService::write, request), done);
  }
  auto request = request_about<api::ExportRequest>(run_ref(run_));
  *request.mutable_output() = session_.preferences->output_to(file);
  request.set_to_free_name(to_free_name);
  save_job_->replace([services = session_.services, request, table = samples_->samples()](
                         const Call& call) { return services->results.save(request, table, call); },
                     done);
}

}  // namespace ty::ui
