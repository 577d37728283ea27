#include "widgets/snapshots/compare_pane.h"

#include <QComboBox>
#include <QHeaderView>
#include <ranges>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

using TensorChange = api::SnapshotComparison::TensorChange;

Cell change_cell(const TensorChange& tensor) {
  if (tensor.has_distance()) return {share_text(tensor.distance().relative()), tensor.distance().relative()};
  if (tensor.change() == TensorChange::SAME) return {ComparePane::tr("Same"), 0.0, Tone::quiet};
  if (tensor.change() == TensorChange::CHANGED) return {ComparePane::tr("Changed"), qInf()};
  return {tensor.change() == TensorChange::RESHAPED ? ComparePane::tr("Reshaped") : ComparePane::tr("In one only"),
          qInf()};
}

}  // namespace

ComparePane::ComparePane(const Session& session, std::string run, int64_t step)
    : SidePane(tr("Compare step %1").arg(integer_text(step))),
      session_(session),
      run_(std::move(run)),
      step_(step),
      problem_(new Banner(Banner::Kind::lasting)),
      other_run_(make_combo("other_run")),
      other_step_(make_combo("other_step")),
      figures_(new Table("differences", {{}, {tr("This"), 80, true}, {tr("Other"), 80, true}})),
      tensors_(new Table("changes", {{tr("Tensor")}, {tr("Apart"), 88, true}, {tr("Cosine"), 64, true}})) {
  figures_->make_passive();
  problem_->show_failures_of(job_);
  QBoxLayout* choices = column(
      8, {labelled(tr("With run"), other_run_), labelled(tr("At step"), other_step_), problem_, new BusyBar(job_)});
  // These margins line the fields up with the text in the tables' cells.
  choices->setContentsMargins(8, 0, 8, 0);
  QBoxLayout* inside = with_margins({16, 0, 16, 24}, column(16, {choices, {figures_, 2}, {tensors_, 3}}));
  body()->addLayout(inside, 1);
  connect(other_run_, &QComboBox::activated, this, &ComparePane::list_steps);
  connect(other_step_, &QComboBox::activated, this, &ComparePane::compare);
  list_runs();
}

void ComparePane::list_runs() {
  job_->replace(
      [services = session_.services, name = run_](const Call&) {
        const Repeated<api::Run> runs = std::move(*services->runs.list().mutable_runs());
        const auto own = std::ranges::find(runs, name, &api::Run::name);
        QStringList alike;
        for (const api::Run& run : runs) {
          if (own != runs.end() && run.model() == own->model() && run.step() > 0) alike << to_qt(run.name());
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
  job_->replace(session_.request(&SnapshotService::list, run_ref(other)), [this, other](const api::SnapshotList& list) {
    other_step_->clear();
    for (const api::Snapshot& snapshot : std::views::reverse(list.snapshots())) {
      const int64_t step = snapshot.step();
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
  api::SnapshotPair pair;
  *pair.mutable_first() = run_ref(run_, step_);
  *pair.mutable_second() = run_ref(other_run_->currentText().toStdString(), other_step_->currentData().toLongLong());
  job_->replace(session_.request(&SnapshotService::compare, pair),
                [this](const api::SnapshotComparison& comparison) { show_comparison(comparison); });
}

void ComparePane::show_comparison(const api::SnapshotComparison& comparison) {
  const api::Snapshot& first = comparison.first();
  const api::Snapshot& second = comparison.second();
  std::vector<Row> rows;
  const auto add = [&rows](std::vector<Cell> cells) {
    rows.push_back({QString::number(rows.size()), std::move(cells)});
  };
  add({{tr("Trained for")}, {seconds_text(first.train_seconds())}, {seconds_text(second.train_seconds())}});
  std::map<std::string, double> names = metrics_of(first.metrics());
  names.merge(metrics_of(second.metrics()));
  for (const auto& [name, value] : names)
    add({{metric_label(*session_.models, name)},
         {metric_text(first.metrics(), name)},
         {metric_text(second.metrics(), name)}});
  for (const auto& change : comparison.settings()) {
    add({{to_qt(change.key())}, {to_qt(change.first()).simplified()}, {to_qt(change.second()).simplified()}});
  }
  figures_->set_rows(std::exchange(rows, {}));
  figures_->setMaximumHeight(figures_->header()->height() +
                             figures_->model()->rowCount() * figures_->sizeHintForRow(0) + 4);
  for (const TensorChange& change : comparison.tensors()) {
    Cell cosine{{}, 1.0};
    if (change.distance().has_cosine()) cosine = {number_text(change.distance().cosine()), change.distance().cosine()};
    add({{to_qt(change.name())}, change_cell(change), cosine});
  }
  // Without cosines the other column holds words, which need the room.
  const bool cosines = std::ranges::any_of(rows, [](const Row& one) { return !one.cells.back().text.isEmpty(); });
  tensors_->setColumnHidden(2, !cosines);
  tensors_->setColumnWidth(1, cosines ? 88 : 136);
  tensors_->set_rows(rows);
}

}  // namespace ty::ui
