#include "widgets/run/run_tabs.h"

#include <QPlainTextEdit>

#include "widgets/common/controls.h"
#include "widgets/forms/field_editor.h"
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
      settings_(new Table("settings", {{tr("Setting"), 240}, {tr("Value")}, {tr("Key"), 200}})) {
  log_->setAccessibleName(tr("Log"));
  log_->setReadOnly(true);
  log_->setFont(monospace_font());
  log_->setMaximumBlockCount(kMostLogLines);
  log_->setFocusPolicy(Qt::StrongFocus);
  settings_->make_passive();
  add_tab(tr("Log"), log_);
  add_tab(tr("Snapshots"), snapshots_, snapshots_->tools());
  add_tab(tr("Settings"), settings_);
}

void RunTabs::show_update(const api::RunUpdate& update) {
  if (!update.new_log().empty()) log_->appendPlainText(to_qt(update.new_log()).section('\n', -kMostLogLines).trimmed());
  if (update.has_details()) show_spec(update.details().spec(), update.run());
  if (update.has_snapshots()) snapshots_->show_snapshots(update.snapshots().snapshots());
  snapshots_->set_live(is_live(update.run().status()));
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
