#include "widgets/runs/run_words.h"

#include <QCoreApplication>
#include <QFontMetrics>

#include "widgets/common/text.h"
#include "widgets/session/session.h"

namespace ty::ui {

QString status_text(const api::Run& run) {
  if (run.queued()) return QCoreApplication::translate("Run", "Queued");
  switch (run.status()) {
    case api::Run::CREATED:
      return QCoreApplication::translate("Run", "Not started");
    case api::Run::RUNNING:
      return QCoreApplication::translate("Run", "Running");
    case api::Run::PAUSED:
      return QCoreApplication::translate("Run", "Paused");
    case api::Run::STOPPED:
      return run.stopped_early() ? QCoreApplication::translate("Run", "Stopped early")
                                 : QCoreApplication::translate("Run", "Stopped");
    case api::Run::INTERRUPTED:
      return QCoreApplication::translate("Run", "Interrupted");
    case api::Run::FAILED:
      return QCoreApplication::translate("Run", "Failed");
    case api::Run::FINISHED:
      return QCoreApplication::translate("Run", "Finished");
    default:
      return {};
  }
}

Cell status_cell(const api::Run& run, const std::map<std::string, int>& queue) {
  if (!queue.contains(run.name())) return {.text = status_text(run), .tone = status_tone(run.status())};
  const int place = queue.at(run.name());
  return {QCoreApplication::translate("Run", "Queued, %1").arg(place), place, status_tone(run.status())};
}

int status_column_width() {
  const QFontMetrics letters(font_of(TextSize::body));
  api::Run run;
  run.set_stopped_early(true);
  int widest = letters.horizontalAdvance(status_cell(run, {{"", 100}}).text);
  for (const api::Run::Status status :
       {api::Run::CREATED, api::Run::STOPPED, api::Run::INTERRUPTED, api::Run::FAILED, api::Run::FINISHED}) {
    run.set_status(status);
    widest = std::max(widest, letters.horizontalAdvance(status_text(run)));
  }
  return widest + 18;
}

Tone status_tone(api::Run::Status status) {
  if (status == api::Run::RUNNING) return Tone::accent;
  if (status == api::Run::FINISHED) return Tone::good;
  if (status == api::Run::FAILED) return Tone::bad;
  return status == api::Run::PAUSED || status == api::Run::INTERRUPTED ? Tone::warning : Tone::quiet;
}

double progress_of(const api::Run& run) {
  return run.total_steps() > 0 ? static_cast<double>(run.step()) / static_cast<double>(run.total_steps()) : 0;
}

QString devices_text(const api::Run& run) {
  return on_cpu(run) ? QCoreApplication::translate("Run", "CPU") : to_qt(device_names_text(run.device_names()));
}

QString model_label(const api::ModelList& models, const std::string& name) {
  const api::ModelInfo& model = model_named(models, name);
  return model.has_label() ? translated(model.label()) : to_qt(name);
}

QString metric_label(const api::ModelList& models, const std::string& key) {
  return translated(metric_info(models, key).label());
}

QString metric_text(const Repeated<api::Metric>& metrics, const std::string& key) {
  return metric_cell(metrics, key).text;
}

QString score_text(const api::ModelList& models, const api::Run& run) {
  const std::optional<double> score = find_metric(run.metrics(), run.main_metric());
  return score ? metric_label(models, run.main_metric()) + ' ' + number_text(*score) : QString();
}

Cell metric_cell(const Repeated<api::Metric>& metrics, const std::string& key) {
  const double value = find_metric(metrics, key).value_or(qQNaN());
  return {number_text(value), value};
}

}  // namespace ty::ui
