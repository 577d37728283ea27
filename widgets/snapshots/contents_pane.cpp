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
      session_(session),
      summary_(make_paragraph()),
      table_(new Table("tensors", {{tr("Tensor")}, {tr("Shape"), 136, true}})),
      histogram_(named("histogram", new Plot({}, {Axis::Unit::count, true}, Plot::Mark::area))),
      figures_(new QGridLayout) {
  auto* job = new Job(this);
  auto* problem = new Banner(Banner::Kind::lasting);
  problem->show_failures_of(job);
  histogram_->setFixedHeight(144);
  histogram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  figures_->setSpacing(4);
  QBoxLayout* inside = with_margins(
      {24, 0, 24, 24}, column(16, {problem, new BusyBar(job), summary_, {table_, 1}, histogram_, figures_}));
  body()->addLayout(inside, 1);
  connect(table_, &Table::selection_changed, this, &ContentsPane::show_tensor);
  job->add(session.request(&SnapshotService::inspect, run_ref(run, step)),
           [this](const api::SnapshotContents& contents) { show_contents(contents); });
}

void ContentsPane::show_contents(const api::SnapshotContents& contents) {
  tensors_ = contents.tensors();
  QStringList facts{bytes_text(contents.snapshot().bytes())};
  for (const api::Metric& metric : contents.snapshot().metrics())
    facts << metric_label(*session_.models, metric.name()) + ' ' + number_text(metric.value());
  summary_->setText(dotted(facts));
  std::vector<Row> rows;
  rows.reserve(tensors_.size());
  for (const auto& tensor : tensors_) {
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(tensor.name())},
                     {shape_text(vector_of(tensor.shape())), static_cast<qlonglong>(tensor.bytes()), Tone::quiet}}});
  }
  table_->set_rows(rows);
  table_->select({});
}

void ContentsPane::show_tensor() {
  if (table_->selected_key().isEmpty()) return;
  const auto& tensor = tensors_.at(table_->selected_key().toInt());
  const api::SnapshotContents::Statistics& found = tensor.statistics();
  clear_layout(figures_);
  const auto add = [this](const QString& label, const QString& value) {
    const int line = figures_->count() / 2;
    figures_->addWidget(make_label(label, Tone::quiet), line, 0);
    figures_->addWidget(make_label(value), line, 1, Qt::AlignRight);
  };
  add(tr("Size"), bytes_text(tensor.bytes()));
  histogram_->setVisible(found.max() > found.min());
  if (!tensor.has_statistics()) return;
  add(tr("Range"), tr("%1 to %2").arg(number_text(found.min()), number_text(found.max())));
  add(tr("Mean"), number_text(found.mean()));
  add(tr("Deviation"), number_text(found.deviation()));
  add(tr("Zeros"), integer_text(found.zeros()));
  Curve curve;
  for (int bin = 0; bin < found.histogram_size(); ++bin) {
    curve.push_back({found.min() + (bin + 0.5) / found.histogram_size() * (found.max() - found.min()),
                     static_cast<double>(found.histogram()[bin])});
  }
  histogram_->reset_zoom();
  histogram_->show_curve(curve);
}

}  // namespace ty::ui
