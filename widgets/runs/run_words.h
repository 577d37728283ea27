#pragma once

// How a run's record is put into words, the same on every page.

#include <QString>

#include "engine/workspace/run_folder.h"
#include "widgets/table/rows_model.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

QString status_text(RunStatus status);
/// Also tells a run that its sweep stopped.
QString status_text(const RunRecord& run);
/// `queue_place` counts from 1, and is 0 outside the queue.
Cell status_cell(const RunRecord& run, int queue_place);
/// Wide enough for each of those in the present language. Only the GUI thread calls it.
int status_column_width();
Tone status_tone(RunStatus status);
/// Whether some process owns the run.
inline bool is_live(RunStatus status) { return status == RunStatus::running || status == RunStatus::paused; }
inline bool on_cpu(const RunRecord& run) { return run.devices == std::vector<std::string>{"cpu"}; }
double progress_of(const RunRecord& run);
/// "CPU", or the GPUs' names.
QString devices_text(const RunRecord& run);
/// A metric's name in words. One that is not known here keeps its key.
QString metric_label(const std::string& key);
/// The value, or no_value() if there is none.
QString metric_text(const Metrics& metrics, const std::string& key);
/// The main metric with its name: "Link AUC 0.9312". Empty if there is none.
QString score_text(const Metrics& metrics);
/// It sorts last if there is no value.
Cell metric_cell(const Metrics& metrics, const std::string& key);

}  // namespace ty::ui
