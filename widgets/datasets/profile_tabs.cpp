#include "widgets/datasets/profile_tabs.h"

#include "widgets/common/controls.h"
#include "widgets/datasets/columns_table.h"
#include "widgets/datasets/data_preview.h"
#include "widgets/forms/setting_values.h"
#include "widgets/plot/plot.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// Counts in real data span powers of ten; a narrow range reads better on a plain axis.
Axis distribution_axis(const api::Text& label, const google::protobuf::RepeatedField<double>& values) {
  const bool wide = !values.empty() && std::ranges::max(values) > 20 * std::max(std::ranges::min(values), 1.0);
  return {.unit = Axis::Unit::count, .from_zero = !wide, .logarithmic = wide, .label = translated(label)};
}

}  // namespace

ProfileTabs::ProfileTabs()
    : distribution_(new Plot({}, {}, Plot::Mark::dots)),
      columns_(new ColumnsTable),
      preview_(new DataPreview),
      classes_(new Table(
          "classes", {{tr("Class")}, {tr("Share"), 220}, {tr("Training"), 104, true}, {tr("Validation"), 104, true}})),
      unreadable_(make_paragraph({}, Tone::plain)) {
  setMinimumHeight(240);
  unreadable_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QBoxLayout* lines =
      with_margins({8, 16, 8, 8}, column(8, {make_paragraph(tr("These files were left out.")), unreadable_, {}}));
  unreadable_tab_ = make_scroller(lines);
  add_tab(tr("Distribution"), distribution_);
  add_tab(tr("Columns"), columns_);
  add_tab(tr("Preview"), preview_);
  add_tab(tr("Classes"), classes_);
  add_tab(tr("Unreadable files"), unreadable_tab_);
  connect(preview_job_, &Job::failed, this, [this](const QString& message) { preview_->show_preview({}, message); });
}

void ProfileTabs::show_dataset(const Session& session, const api::Dataset& dataset) {
  show_distribution(dataset.distribution());
  columns_->show_columns(dataset);
  show_classes(dataset.class_balance());
  unreadable_->setText(translated(dataset.unreadable_files()));
  // The classes' own table says more than a plot of their sizes.
  offer_tab(distribution_, !dataset.distribution().x().empty() && dataset.class_balance().empty() &&
                               dataset.column_profiles().empty());
  offer_tab(columns_, !dataset.column_profiles().empty());
  offer_tab(classes_, !dataset.class_balance().empty());
  offer_tab(unreadable_tab_, !dataset.unreadable_files().empty());
  if (std::exchange(kind_, dataset.kind()) != dataset.kind()) show_first_tab();

  preview_->show_preview({});
  api::ImportRequest request;
  request.set_source(dataset.source());
  request.set_kind(dataset.kind());
  add_assignments(request.mutable_assignments(), values_of(dataset.options()));
  preview_job_->replace(session.request(&DatasetService::preview, request), [this](const api::Preview& found) {
    preview_->show_preview(found, found.has_problem() ? describe(found.problem()) : "");
  });
}

void ProfileTabs::show_distribution(const api::Dataset::Distribution& distribution) {
  distribution_->reset_zoom();
  distribution_->set_axes(distribution_axis(distribution.x_label(), distribution.x()),
                          distribution_axis(distribution.y_label(), distribution.y()));
  distribution_->show_curve(curve_of(distribution.x(), distribution.y()));
}

void ProfileTabs::show_classes(const Repeated<api::Dataset::Class>& classes) {
  const auto size_of = [](const api::Dataset::Class& one) {
    return static_cast<double>(one.train_rows() + one.validation_rows());
  };
  double total = 0;
  double largest = 1;
  for (const api::Dataset::Class& one : classes) {
    total += size_of(one);
    largest = std::max(largest, size_of(one));
  }
  std::vector<Row> rows;
  rows.reserve(classes.size());
  for (const api::Dataset::Class& one : classes) {
    Cell share = share_cell(size_of(one) / std::max(total, 1.0));
    share.bar = size_of(one) / largest;
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(one.name())}, share, integer_cell(one.train_rows()), integer_cell(one.validation_rows())}});
  }
  classes_->set_rows(rows);
}

}  // namespace ty::ui
