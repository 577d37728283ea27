#include "widgets/run/run_tabs.h"

#include <QPlainTextEdit>

#include "widgets/common/controls.h"
#include "widgets/forms/field_editor.h"
#include "widgets/run/metrics_view.h"
#include "widgets/snapshots/snapshot_browser.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

constexpr int kMostLogLines = 5000;

}  // namespace

RunTabs::RunTabs(const Session& session, const std::string& run, Banner* banner)
    : models_(*session.models),
      log_(named("log", new QPlainTextEdit)),
      snapshots_(new SnapshotBrowser(session, run, banner)),
      metrics_(new MetricsView(models_, 4)),
      verdict_(named("verdict", make_paragraph({}, Tone::plain))),
      settings_(new Table("settings", {{tr("Setting"), 240}, {tr("Value")}, {tr("Key"), 200}})) {
  log_->setAccessibleName(tr("Log"));
  log_->setReadOnly(true);
  log_->setFont(monospace_font());
  log_->setMaximumBlockCount(kMostLogLines);
  log_->setFocusPolicy(Qt::StrongFocus);
  settings_->make_passive();
  QBoxLayout* results = with_margins({8, 16, 8, 0}, column(8, {verdict_, metrics_, {}}));
  results_ = make_scroller(results);
  result_tools_ = make_box(
      row(0, {make_button("evaluate", tr("Evaluate…"), ButtonLook::flat, [this] { emit evaluate_requested(); }),
              make_button("predict", tr("Score a file…"), ButtonLook::flat, [this] { emit predict_requested(); })}));
  add_tab(tr("Log"), log_);
  add_tab(tr("Snapshots"), snapshots_, snapshots_->tools());
  add_tab(tr("Results"), results_, result_tools_);
  add_tab(tr("Settings"), settings_);
}

void RunTabs::show_update(const api::RunUpdate& update) {
  if (!update.new_log().empty()) log_->appendPlainText(to_qt(update.new_log()).section('\n', -kMostLogLines).trimmed());
  if (update.has_details()) show_spec(update.details().spec(), update.run());
  if (update.has_details()) has_own_page_ = update.details().has_classes();
  if (update.has_snapshots()) snapshots_->show_snapshots(update.snapshots().snapshots());
  snapshots_->set_live(is_live(update.run().status()));
  show_results(update.run());
}

void RunTabs::show_results(const api::Run& run) {
  const bool finished = run.status() == api::Run::FINISHED;
  std::map<std::string, double> results = metrics_of(run.metrics());
  results.erase("loss");
  metrics_->show_metrics(results);
  const QString hint =
      finished ? tr("This run held nothing out to be scored on. Evaluate it with a file of your own.")
               : tr("Scores appear here when the run finishes. Its newest snapshot can be evaluated before that.");
  show_text(verdict_, results.empty() ? hint : translated(run.verdict()));
  result_tools_->setEnabled(run.step() > 0);
  offer_tab(results_, !has_own_page_);
  if (!std::exchange(finished_, finished) && finished && !has_own_page_ && log_->isVisible()) show_tab(results_);
}

void RunTabs::show_spec(const api::RunSpec& spec, const api::Run& run) {
  std::vector<Row> rows;
  const auto add = [&rows](const QString& label, const QString& value, const QString& key) {
    rows.push_back({QString::number(rows.size()),
                    {{label}, {value.isEmpty() ? no_value() : value}, {.text = key, .tone = Tone::quiet}}});
  };
  for (const api::Setting& field : model_named(models_, spec.model()).settings().settings()) {
    const std::optional<std::string> value = setting_value(field, spec.settings());
    add(translated(field.label()), value ? value_text(field, *value) : QString(), to_qt(field.key()));
  }
  add(tr("Seed"), QString::number(spec.seed()), {});
  add(tr("Source"), to_qt(spec.dataset().source()), {});
  add(tr("Data fingerprint"), to_qt(spec.dataset().fingerprint()), {});
  add(tr("Trainyard version"), to_qt(run.version()), {});
  add(tr("Devices"), to_qt(joined(vector_of(run.device_names()))), {});
  if (!run.sweep().empty()) add(tr("Sweep"), to_qt(run.sweep()), {});
  settings_->set_rows(rows);
}

}  // namespace ty::ui
