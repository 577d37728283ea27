#include "widgets/run/evaluate_pane.h"

#include "widgets/common/banner.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/settings_form.h"
#include "widgets/run/metrics_view.h"
#include "widgets/snapshots/snapshot_picker.h"

namespace ty::ui {

EvaluatePane::EvaluatePane(const Session& session, std::string run, const api::RunDetails& details,
                           const Repeated<api::Snapshot>& snapshots)
    : TaskPane(session, std::move(run), tr("Evaluate"),
               tr("Measures how good the model is. The result is kept with the run."), tr("Evaluate")),
      snapshot_(add_snapshots(snapshots)),
      input_(FieldEditor::for_input(TY_TEXT("File with the right answers"),
                                    TY_TEXT("Leave it empty to use what the run held out."),
                                    data_folder(details.spec()))),
      options_(new SettingsForm),
      metrics_(new MetricsView(*session.models, 2)) {
  options_->show_settings(model_named(*session.models, details.spec().model()).evaluation_options());
  fields()->addWidget(input_);
  fields()->addWidget(options_);
  add_result(metrics_);
  metrics_->show_metrics({});
  connect(options_, &SettingsForm::edited, this, [this] { set_ready(options_->settings().has_value()); });
}

void EvaluatePane::act() {
  metrics_->show_metrics({});
  api::DataRequest& request = data_request() = request_about<api::DataRequest>(run_ref(run(), snapshot_->step()));
  if (input_->value()) request.set_data(*input_->value());
  add_assignments(request.mutable_assignments(), *options_->settings());
  send_data_request();
}

void EvaluatePane::send_data_request() {
  job()->replace(session().request(&ModelService::evaluate, data_request()),
                 [this](const api::Evaluation& result, std::vector<Text> notices) {
                   if (result.run().has_verdict()) notices.insert(notices.begin(), text_of(result.run().verdict()));
                   emit evaluated();
                   metrics_->show_metrics(metrics_of(result.metrics()));
                   outcome()->show_message(Tone::quiet, translated(notices));
                 });
}

}  // namespace ty::ui
