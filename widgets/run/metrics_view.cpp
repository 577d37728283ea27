#include "widgets/run/metrics_view.h"

#include <QGridLayout>

#include "engine/service/messages.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {

MetricsView::MetricsView(const api::ModelList& models, int figures_in_a_row)
    : models_(models), figures_in_a_row_(figures_in_a_row), grid_(new QGridLayout(this)) {
  grid_->setContentsMargins({});
  grid_->setSpacing(16);
  for (int at = 0; at < figures_in_a_row; ++at) grid_->setColumnStretch(at, 1);
}

void MetricsView::show_metrics(const std::map<std::string, double>& metrics) {
  setHidden(metrics.empty());
  if (std::exchange(shown_, metrics) == metrics) return;
  clear_layout(grid_);
  // A number at the end of a key counts by its value: hits_at_3 comes before hits_at_10.
  std::vector<std::pair<std::string, double>> sorted(metrics.begin(), metrics.end());
  std::ranges::stable_sort(sorted, {}, [](const auto& one) {
    return std::pair(one.first.substr(0, one.first.find_last_not_of("0123456789") + 1), one.first.size());
  });
  for (int at = 0; const auto& [key, value] : sorted) {
    const api::MetricInfo info = metric_info(models_, key);
    auto* figure = named("metric_" + to_qt(key), new Figure(translated(info.label())));
    figure->show_value(info.format() == api::MetricInfo::PERCENTAGE ? share_text(value)
                       : info.format() == api::MetricInfo::INTEGER  ? integer_text(static_cast<int64_t>(value))
                                                                    : number_text(value));
    figure->setMinimumWidth(figure->minimumSizeHint().width());
    grid_->addWidget(figure, at / figures_in_a_row_, at % figures_in_a_row_);
    ++at;
  }
}

}  // namespace ty::ui
