#include "widgets/run/evaluate_pane.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/settings_form.h"
#include "widgets/run/metrics_view.h"
#include "widgets/run/run_watcher.h"

namespace ty::ui {

EvaluatePane::EvaluatePane(const Session& session, std::string run, const RunFacts& facts)
    : TaskPane(tr("Evaluate"), tr("Measures how good the run's newest good snapshot is."), tr("Evaluate")),
      session_(session),
      run_(std::move(run)),
      input_(new FieldEditor({.key = "input",
                              .label = TY_TEXT("File with the right answers"),
                              .help = TY_TEXT("Leave it empty to use what the run held out."),
                              .type = FieldType::path})),
      options_(new SettingsForm),
      metrics_(new MetricsView(2)) {
  input_->browse_from(to_qt(facts.spec.dataset.source.parent_path()));
  options_->show_settings(facts.evaluation_options);
  fields()->addWidget(input_);
  fields()->addWidget(options_);
  add_result(metrics_);
  metrics_->show_metrics({});
  connect(options_, &SettingsForm::edited, this, [this] { set_ready(options_->settings().has_value()); });
}

void EvaluatePane::act() {
  metrics_->show_metrics({});
  job()->replace(
      [workbench = session_.workbench, run = run_, input = input_->value().value_or(""),
       options = *options_->settings()](const Progress& progress) {
        return with_newest_model(*workbench, run, progress, [&](const Model& model) {
          return model.evaluate(workbench->data_file(run, input), options, progress);
        });
      },
      [this, file = to_qt(fs::path(input_->value().value_or("")).filename())](const Evaluation& result) {
        emit evaluated(file, result);
        metrics_->show_metrics(result.metrics);
        outcome()->show_message(Tone::quiet, translated(result.notices));
      });
}

}  // namespace ty::ui
