#pragma once

// How a run's record is put into words, the same on every page.

#include <QString>

#include "engine/service/messages.h"
#include "widgets/table/rows_model.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

/// A run that its sweep stopped has words of its own.
QString status_text(const api::Run& run);
/// `queue` has the place of each run that waits, counted from 1.
Cell status_cell(const api::Run& run, const std::map<std::string, int>& queue);
/// Wide enough for every status in the present language. Only the GUI thread calls it.
int status_column_width();
Tone status_tone(api::Run::Status status);
inline bool on_cpu(const api::Run& run) {
  return run.devices_size() == 1 && (run.devices(0) == "cpu" || run.devices(0).find(",gpus=0") != std::string::npos);
}
double progress_of(const api::Run& run);
/// "CPU", or the GPUs' names.
QString devices_text(const api::Run& run);
/// Returns the name itself for a model that this build lacks.
QString model_label(const api::ModelList& models, const std::string& name);
/// A metric's name in words. One that no family declares keeps its key.
QString metric_label(const api::ModelList& models, const std::string& key);
/// The value, or no_value() if there is none.
QString metric_text(const Repeated<api::Metric>& metrics, const std::string& key);
/// The main metric with its name: "Link AUC 0.9312". Empty if there is none.
QString score_text(const api::ModelList& models, const api::Run& run);
/// It sorts last if there is no value.
Cell metric_cell(const Repeated<api::Metric>& metrics, const std::string& key);

}  // namespace ty::ui
