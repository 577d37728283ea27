#include "widgets/snapshots/contents_pane.h"

#include <QGridLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/plot/plot.h"
#include "widgets/runs/run_words.h"
#include "widgets/table/table.h"

namespace ty::ui {

ContentsPane::ContentsPane(const Session& session, const std::string& run, int64_t step)
    : SidePane(tr("Snapshot at step %1").arg(integer_text(step))),
      summary_(make_paragraph()),
      table_(new Table("tensors", {{tr("Tensor")}, {tr("Shape"), 136, true}})),
      histogram_(new Plot({}, {Axis::Unit::count, true}, Plot::Mark::area)),
      figures_(new QGridLayout) {
  auto* job = new Job(this);
  auto* problem = new Banner(Banner::Kind::lasting);
  problem->show_failures_of(job);
  histogram_->setObjectName("histogram");
  histogram_->setFixedHeight(144);
  histogram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  figures_->setSpacing(4);
  QBoxLayout* inside = column(16, {problem, new BusyBar(job), summary_, {table_, 1}, histogram_, figures_});
  inside->setContentsMargins(24, 0, 24, 24);
  body()->addLayout(inside, 1);
  connect(table_, &Table::selection_changed, this, &ContentsPane::show_tensor);
  job->add([workbench = session.workbench, run,
            step](const Progress& progress) { return workbench->inspect_snapshot(run, step, progress); },
           [this](const SnapshotContents& contents) { show_contents(contents); });
}

void ContentsPane::show_contents(const SnapshotContents& contents) {
  tensors_ = contents.tensors;
  QStringList facts{bytes_text(contents.info.bytes)};
  for (const auto& [name, value] : contents.info.header.metrics) facts << metric_label(name) + ' ' + number_text(value);
  summary_->setText(dotted(facts));
  std::vector<Row> rows;
  rows.reserve(tensors_.size());
  for (const auto& [info, statistics] : tensors_) {
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(info.name)}, {shape_text(info.shape), static_cast<qlonglong>(info.bytes), Tone::quiet}}});
  }
  table_->set_rows(rows);
  table_->select({});
}

void ContentsPane::show_tensor() {
  if (table_->selected_key().isEmpty()) return;
  const auto& [info, found] = tensors_.at(table_->selected_key().toInt());
  clear_layout(figures_);
  const auto add = [this](const QString& label, const QString& value) {
    const int line = figures_->count() / 2;
    figures_->addWidget(make_label(label, Tone::quiet), line, 0);
    figures_->addWidget(make_label(value), line, 1, Qt::AlignRight);
  };
  add(tr("Size"), bytes_text(info.bytes));
  histogram_->setVisible(found && found->max > found->min);
  if (!found) return;
  add(tr("Range"), tr("%1 to %2").arg(number_text(found->min), number_text(found->max)));
  add(tr("Mean"), number_text(found->mean));
  add(tr("Deviation"), number_text(found->deviation));
  add(tr("Zeros"), integer_text(found->zeros));
  Curve curve;
  for (int bin = 0; bin < kHistogramBins; ++bin) {
    curve.push_back({found->min + (bin + 0.5) / kHistogramBins * (found->max - found->min),
                     static_cast<double>(found->histogram[bin])});
  }
  histogram_->reset_zoom();
  histogram_->show_curve(curve);
}

}  // namespace ty::ui
