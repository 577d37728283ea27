#include "widgets/datasets/profile_tabs.h"

#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/datasets/columns_table.h"
#include "widgets/datasets/data_preview.h"
#include "widgets/plot/plot.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// Counts in real data span powers of ten; a narrow range reads better on a plain axis.
Axis distribution_axis(const Text& label, const std::vector<double>& values) {
  const bool wide = !values.empty() && std::ranges::max(values) > 20 * std::max(std::ranges::min(values), 1.0);
  return {.unit = Axis::Unit::count, .from_zero = !wide, .logarithmic = wide, .label = translated(label)};
}

}  // namespace

ProfileTabs::ProfileTabs()
    : preview_job_(new Job(this)),
      distribution_(new Plot({}, {}, Plot::Mark::dots)),
      columns_(new ColumnsTable),
      preview_(new DataPreview),
      classes_(new Table(
          "classes", {{tr("Class")}, {tr("Share"), 220}, {tr("Training"), 104, true}, {tr("Validation"), 104, true}})),
      unreadable_(make_paragraph({}, Tone::plain)) {
  setMinimumHeight(240);
  unreadable_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QBoxLayout* lines = column(8, {make_paragraph(tr("These files were left out.")), unreadable_, {}});
  lines->setContentsMargins(8, 16, 8, 8);
  unreadable_tab_ = make_scroller(lines);
  add_tab(tr("Distribution"), distribution_);
  add_tab(tr("Columns"), columns_);
  add_tab(tr("Preview"), preview_);
  add_tab(tr("Classes"), classes_);
  add_tab(tr("Unreadable files"), unreadable_tab_);
  connect(preview_job_, &Job::failed, this, [this](const QString& message) { preview_->show_preview({}, message); });
}

void ProfileTabs::show_dataset(const DatasetRecord& dataset) {
  const DatasetProfile& profile = dataset.profile;
  show_distribution(profile.distribution);
  columns_->show_columns(profile);
  show_classes(profile.classes);
  unreadable_->setText(translated(profile.unreadable));
  // The classes' own table says more than a plot of their sizes.
  offer_tab(distribution_, !profile.distribution.x.empty() && profile.classes.empty() && profile.columns.empty());
  offer_tab(columns_, !profile.columns.empty());
  offer_tab(classes_, !profile.classes.empty());
  offer_tab(unreadable_tab_, !profile.unreadable.empty());
  if (std::exchange(kind_, profile.kind) != profile.kind) show_first_tab();

  preview_->show_preview({});
  preview_job_->replace(
      [dataset](const Progress&) { return preview_dataset(dataset.source, dataset.options); },
      [this](const Preview& found) { preview_->show_preview(found, found.problem ? describe(*found.problem) : ""); });
}

void ProfileTabs::show_distribution(const Distribution& distribution) {
  Curve points;
  for (size_t at = 0; at < distribution.x.size(); ++at) points.push_back({distribution.x[at], distribution.y[at]});
  distribution_->reset_zoom();
  distribution_->set_axes(distribution_axis(distribution.x_label, distribution.x),
                          distribution_axis(distribution.y_label, distribution.y));
  distribution_->show_curve(std::move(points));
}

void ProfileTabs::show_classes(const std::vector<ClassCount>& classes) {
  const auto size_of = [](const ClassCount& one) { return static_cast<double>(one.train_rows + one.validation_rows); };
  double total = 0;
  double largest = 1;
  for (const ClassCount& one : classes) {
    total += size_of(one);
    largest = std::max(largest, size_of(one));
  }
  std::vector<Row> rows;
  rows.reserve(classes.size());
  for (const ClassCount& one : classes) {
    Cell share = share_cell(size_of(one) / std::max(total, 1.0));
    share.bar = size_of(one) / largest;
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(one.name)}, share, integer_cell(one.train_rows), integer_cell(one.validation_rows)}});
  }
  classes_->set_rows(rows);
}

}  // namespace ty::ui
