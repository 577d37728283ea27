#include "widgets/run/run_tabs.h"

#include <QPlainTextEdit>

#include "widgets/common/controls.h"
#include "widgets/forms/field_editor.h"
#include "widgets/run/metrics_view.h"
#include "widgets/run/run_watcher.h"
#include "widgets/runs/run_words.h"
#include "widgets/snapshots/snapshot_browser.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

constexpr int kMostLogLines = 5000;

}  // namespace

RunTabs::RunTabs(const Session& session, const std::string& run, Banner* banner)
    : log_(new QPlainTextEdit),
      snapshots_(new SnapshotBrowser(session, run, banner)),
      metrics_(new MetricsView(4)),
      no_metrics_(make_paragraph()),
      settings_(new Table("settings", {{tr("Setting"), 240}, {tr("Value")}, {tr("Key"), 200}})) {
  log_->setObjectName("log");
  log_->setAccessibleName(tr("Log"));
  log_->setReadOnly(true);
  log_->setFont(monospace_font());
  log_->setMaximumBlockCount(kMostLogLines);
  log_->setFocusPolicy(Qt::StrongFocus);
  settings_->make_passive();
  QBoxLayout* results = column(8, {metrics_, no_metrics_, {}});
  results->setContentsMargins(8, 16, 8, 0);
  results_ = make_scroller(results);
  result_tools_ = make_box(
      row(0, {make_button("evaluate", tr("Evaluate…"), ButtonLook::flat, [this] { emit evaluate_requested(); }),
              make_button("predict", tr("Score a file…"), ButtonLook::flat, [this] { emit predict_requested(); })}));
  add_tab(tr("Log"), log_);
  add_tab(tr("Snapshots"), snapshots_, snapshots_->tools());
  add_tab(tr("Results"), results_, result_tools_);
  add_tab(tr("Settings"), settings_);
}

void RunTabs::show_update(const RunUpdate& update) {
  if (!update.new_log.empty()) log_->appendPlainText(to_qt(update.new_log).section('\n', -kMostLogLines).trimmed());
  if (update.facts) show_spec(update.facts->spec, update.record);
  if (update.facts) has_own_page_ = update.facts->classes.has_value();
  if (update.snapshots) snapshots_->show_snapshots(*update.snapshots);
  snapshots_->set_live(is_live(update.record.status));
  show_results(update.record);
}

void RunTabs::show_results(const RunRecord& run) {
  const bool finished = run.status == RunStatus::finished;
  Metrics results = run.metrics;
  results.erase("loss");
  metrics_->show_metrics(results);
  const QString hint =
      finished ? tr("This run held nothing out to be scored on. Evaluate it with a file of your own.")
               : tr("Scores appear here when the run finishes. Its newest snapshot can be evaluated before that.");
  show_text(no_metrics_, results.empty() ? hint : QString());
  result_tools_->setEnabled(run.step > 0);
  offer_tab(results_, !has_own_page_);
  if (!std::exchange(finished_, finished) && finished && !has_own_page_ && log_->isVisible()) show_tab(results_);
}

void RunTabs::show_spec(const RunSpec& spec, const RunRecord& run) {
  std::vector<Row> rows;
  const auto add = [&rows](const QString& label, const QString& value, const QString& key) {
    rows.push_back({QString::number(rows.size()),
                    {{label}, {value.isEmpty() ? no_value() : value}, {.text = key, .tone = Tone::quiet}}});
  };
  for (const Field& field : spec.settings.fields()) {
    const std::optional<std::string> value = spec.settings.get(field.key);
    add(translated(field.label), value ? value_text(field, *value) : QString(), to_qt(field.key));
  }
  add(tr("Seed"), QString::number(spec.seed), {});
  add(tr("Source"), to_qt(spec.dataset.source), {});
  add(tr("Data fingerprint"), to_qt(spec.dataset.fingerprint), {});
  add(tr("Trainyard version"), to_qt(run.program_version), {});
  add(tr("Devices"), to_qt(joined(run.device_names)), {});
  if (!run.sweep.name.empty()) add(tr("Sweep"), to_qt(run.sweep.name), {});
  settings_->set_rows(rows);
}

}  // namespace ty::ui
