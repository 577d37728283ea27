#include "widgets/runs/run_words.h"

#include <QCoreApplication>
#include <QFontMetrics>
#include <array>

#include "engine/models/families.h"
#include "engine/run/comparison.h"
#include "widgets/common/text.h"

namespace ty::ui {

QString status_text(RunStatus status) {
  switch (status) {
    case RunStatus::created:
      return QCoreApplication::translate("Run", "Not started");
    case RunStatus::running:
      return QCoreApplication::translate("Run", "Running");
    case RunStatus::paused:
      return QCoreApplication::translate("Run", "Paused");
    case RunStatus::stopped:
      return QCoreApplication::translate("Run", "Stopped");
    case RunStatus::interrupted:
      return QCoreApplication::translate("Run", "Interrupted");
    case RunStatus::failed:
      return QCoreApplication::translate("Run", "Failed");
    case RunStatus::finished:
      return QCoreApplication::translate("Run", "Finished");
  }
  return {};
}

QString status_text(const RunRecord& run) {
  return run.weak && run.status == RunStatus::stopped ? QCoreApplication::translate("Run", "Stopped early")
                                                      : status_text(run.status);
}

Cell status_cell(const RunRecord& run, int queue_place) {
  if (queue_place == 0) return {.text = status_text(run), .tone = status_tone(run.status)};
  return {QCoreApplication::translate("Run", "Queued, %1").arg(queue_place), queue_place, status_tone(run.status)};
}

int status_column_width() {
  const QFontMetrics letters(font_of(TextSize::body));
  int widest = letters.horizontalAdvance(status_cell({}, 100).text);
  for (const RunStatus status :
       {RunStatus::created, RunStatus::stopped, RunStatus::interrupted, RunStatus::failed, RunStatus::finished})
    widest = std::max(widest, letters.horizontalAdvance(status_text(RunRecord{.status = status, .weak = true})));
  return widest + 18;
}

Tone status_tone(RunStatus status) {
  if (status == RunStatus::running) return Tone::accent;
  if (status == RunStatus::finished) return Tone::good;
  if (status == RunStatus::failed) return Tone::bad;
  return status == RunStatus::paused || status == RunStatus::interrupted ? Tone::warning : Tone::quiet;
}

double progress_of(const RunRecord& run) {
  return run.total_steps > 0 ? static_cast<double>(run.step) / static_cast<double>(run.total_steps) : 0;
}

QString devices_text(const RunRecord& run) {
  if (on_cpu(run) && run.devices.size() == 1) return QCoreApplication::translate("Run", "CPU");
  return to_qt(counted_names(run.device_names));
}

QString metric_label(const std::string& key) { return translated(all_metrics().find(key).label); }

QString metric_text(const Metrics& metrics, const std::string& key) {
  const auto found = metrics.find(key);
  return found == metrics.end() ? no_value() : number_text(found->second);
}

QString score_text(const Metrics& metrics) {
  const std::string key = all_metrics().primary(metrics);
  return metrics.contains(key) ? metric_label(key) + ' ' + metric_text(metrics, key) : QString();
}

Cell metric_cell(const Metrics& metrics, const std::string& key) {
  return {metric_text(metrics, key), metrics.contains(key) ? metrics.at(key) : qQNaN()};
}

}  // namespace ty::ui
