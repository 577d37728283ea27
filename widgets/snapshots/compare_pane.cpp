#include "widgets/snapshots/compare_pane.h"

#include <QComboBox>
#include <QHeaderView>
#include <ranges>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

Cell change_cell(const TensorChange& change) {
  using Kind = TensorChange::Kind;
  if (change.distance) return {share_text(change.distance->relative), change.distance->relative};
  if (change.kind == Kind::same) return {ComparePane::tr("Same"), 0.0, Tone::quiet};
  if (change.kind == Kind::changed) return {ComparePane::tr("Changed"), qInf()};
  return {change.kind == Kind::reshaped ? ComparePane::tr("Reshaped") : ComparePane::tr("In one only"), qInf()};
}

}  // namespace

ComparePane::ComparePane(const Session& session, std::string run, int64_t step)
    : SidePane(tr("Compare step %1").arg(integer_text(step))),
      session_(session),
      run_(std::move(run)),
      step_(step),
      job_(new Job(this)),
      problem_(new Banner(Banner::Kind::lasting)),
      other_run_(make_combo("other_run")),
      other_step_(make_combo("other_step")),
      figures_(new Table("differences", {{}, {tr("This"), 80, true}, {tr("Other"), 80, true}})),
      tensors_(new Table("changes", {{tr("Tensor")}, {tr("Apart"), 88, true}, {tr("Cosine"), 64, true}})) {
  figures_->make_passive();
  problem_->show_failures_of(job_);
  QBoxLayout* choices = column(
      8, {labelled(tr("With run"), other_run_), labelled(tr("At step"), other_step_), problem_, new BusyBar(job_)});
  // As much as the tables' cells have.
  choices->setContentsMargins(8, 0, 8, 0);
  QBoxLayout* inside = column(16, {choices, {figures_, 2}, {tensors_, 3}});
  inside->setContentsMargins(16, 0, 16, 24);
  body()->addLayout(inside, 1);
  connect(other_run_, &QComboBox::activated, this, &ComparePane::list_steps);
  connect(other_step_, &QComboBox::activated, this, &ComparePane::compare);
  list_runs();
}

void ComparePane::list_runs() {
  job_->replace(
      [workbench = session_.workbench, name = run_](const Progress&) {
        const std::vector<RunRecord> runs = workbench->runs();
        const auto own = std::ranges::find(runs, name, &RunRecord::name);
        QStringList alike;
        for (const RunRecord& run : runs) {
          if (own != runs.end() && run.model == own->model && run.step > 0) alike << to_qt(run.name);
        }
        return alike;
      },
      [this](const QStringList& alike) {
        other_run_->addItems(alike);
        other_run_->setCurrentText(to_qt(run_));
        list_steps();
      });
}

void ComparePane::list_steps() {
  const std::string other = other_run_->currentText().toStdString();
  job_->replace(
      [workbench = session_.workbench, other](const Progress&) { return workbench->run_folder(other).all_snapshots(); },
      [this, other](const std::vector<SnapshotInfo>& snapshots) {
        other_step_->clear();
        for (const SnapshotInfo& snapshot : std::views::reverse(snapshots)) {
          const int64_t step = snapshot.header.step;
          if (other != run_ || step != step_) other_step_->addItem(integer_text(step), static_cast<qlonglong>(step));
        }
        compare();
      });
}

void ComparePane::compare() {
  for (Table* table : {figures_, tensors_}) table->set_rows({});
  if (other_step_->count() == 0)
    return problem_->show_message(Tone::quiet, tr("That run has no other snapshot. Choose another run."));
  problem_->dismiss();
  job_->replace(
      [workbench = session_.workbench, run = run_, step = step_, other = other_run_->currentText().toStdString(),
       other_step = other_step_->currentData().toLongLong()](const Progress& progress) {
        return workbench->compare_snapshots(run, step, other, other_step, progress);
      },
      [this](const SnapshotComparison& comparison) { show_comparison(comparison); });
}

void ComparePane::show_comparison(const SnapshotComparison& comparison) {
  const SnapshotHeader& first = comparison.first.header;
  const SnapshotHeader& second = comparison.second.header;
  std::vector<Row> rows;
  const auto add = [&rows](std::vector<Cell> cells) {
    rows.push_back({QString::number(rows.size()), std::move(cells)});
  };
  add({{tr("Trained for")}, {seconds_text(first.train_seconds)}, {seconds_text(second.train_seconds)}});
  Metrics names = first.metrics;
  names.insert(second.metrics.begin(), second.metrics.end());
  for (const auto& [name, value] : names)
    add({{metric_label(name)}, {metric_text(first.metrics, name)}, {metric_text(second.metrics, name)}});
  for (const SettingChange& change : comparison.settings) {
    add({{to_qt(change.key)}, {to_qt(change.first).simplified()}, {to_qt(change.second).simplified()}});
  }
  figures_->set_rows(std::exchange(rows, {}));
  figures_->setMaximumHeight(figures_->header()->height() +
                             figures_->model()->rowCount() * figures_->sizeHintForRow(0) + 4);
  for (const TensorChange& change : comparison.tensors) {
    Cell cosine{{}, 1.0};
    if (change.distance && change.distance->cosine)
      cosine = {number_text(*change.distance->cosine), *change.distance->cosine};
    add({{to_qt(change.name)}, change_cell(change), cosine});
  }
  // Without cosines the other column holds words, which need the room.
  const bool cosines = std::ranges::any_of(rows, [](const Row& one) { return !one.cells.back().text.isEmpty(); });
  tensors_->setColumnHidden(2, !cosines);
  tensors_->setColumnWidth(1, cosines ? 88 : 136);
  tensors_->set_rows(rows);
}

}  // namespace ty::ui
