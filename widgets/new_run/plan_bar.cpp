#include "widgets/new_run/plan_bar.h"

#include "engine/service/plans.pb.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {

PlanBar::PlanBar() : summary_(named("plan", new ElidedLabel)), memory_(new Meter) {
  setLayout(with_margins({0, 0, 8, 0}, column(4, {summary_, memory_})));
  setFixedWidth(384);
}

void PlanBar::show_plan(const api::Plan& plan) {
  const QString needed = bytes_text(plan.bytes_per_device());
  const QString free = bytes_text(plan.available_bytes());
  const QString available = plan.devices().size() > 1 ? tr("%1 on each").arg(free) : free;
  if (!plan.fits()) {
    summary_->setText(tr("Does not fit: needs %1 of %2").arg(needed, available));
  } else if (plan.estimated_seconds() < 0.5) {
    summary_->setText(tr("Needs %1 of %2, under a second").arg(needed, available));
  } else {
    summary_->setText(tr("Needs %1 of %2, about %3").arg(needed, available, seconds_text(plan.estimated_seconds())));
  }
  set_tone(summary_, plan.fits() ? Tone::plain : Tone::bad);
  memory_->show_fraction(
      static_cast<double>(plan.bytes_per_device()) / static_cast<double>(std::max<int64_t>(plan.available_bytes(), 1)),
      plan.fits() ? Tone::accent : Tone::bad);
}

void PlanBar::show_reason(const QString& reason, double fraction) {
  summary_->setText(reason);
  set_tone(summary_, Tone::quiet);
  memory_->show_fraction(fraction);
}

}  // namespace ty::ui
