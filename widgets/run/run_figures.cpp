#include "widgets/run/run_figures.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"
#include "widgets/runs/run_words.h"

namespace ty::ui {

RunFigures::RunFigures()
    : loss_(new Figure(tr("Loss"))),
      speed_(new Figure(tr("Speed"))),
      time_(new Figure(tr("Time left"))),
      memory_(new Figure(tr("Memory"))),
      progress_(new Meter),
      steps_(new ElidedLabel(Tone::quiet, TextSize::small)) {
  set_look(this, "card");
  steps_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  steps_->setFixedWidth(232);
  setLayout(with_margins({16, 12, 16, 8}, column(4, {row(16, {{loss_, 1}, {speed_, 1}, {time_, 1}, {memory_, 1}}),
                                                     row(16, {{progress_, 1}, steps_})})));
}

void RunFigures::show_update(const api::RunUpdate& update) {
  const api::Run& run = update.run();
  const bool live = is_live(run.status());
  loss_->show_value(metric_text(run.metrics(), "loss"));

  const double mean_speed = run.train_seconds() > 0 ? static_cast<double>(run.samples()) / run.train_seconds() : 0;
  const bool running = run.status() == api::Run::RUNNING;
  const double speed = running ? update.samples_per_second() : mean_speed;
  speed_->set_caption(running ? tr("Speed") : tr("Mean speed"));
  speed_->show_value(speed > 0 ? count_text(speed) : no_value(), speed > 0 && !run.sample_unit().pattern().empty()
                                                                     ? tr("%1/s").arg(translated(run.sample_unit()))
                                                                     : QString());

  time_->set_caption(live ? tr("Time left") : tr("Trained for"));
  if (live) {
    time_->show_value(update.has_seconds_left() ? seconds_text(update.seconds_left()) : no_value(),
                      tr("%1 so far").arg(seconds_text(run.train_seconds())));
  } else {
    time_->show_value(seconds_text(run.train_seconds()));
  }

  const int64_t held = live ? update.held_bytes() : run.peak_bytes();
  memory_->set_caption(on_cpu(run) ? (live ? tr("Memory") : tr("Peak memory"))
                                   : (live ? tr("GPU memory") : tr("Peak GPU memory")));
  memory_->show_value(held > 0 ? bytes_text(held) : no_value());

  progress_->set_colour(run_colour(run.number()));
  progress_->show_fraction(progress_of(run));
  steps_->setText(dotted({tr("Step %1 of %2").arg(integer_text(run.step()), integer_text(run.total_steps())),
                          percent_text(progress_of(run))}));
}

}  // namespace ty::ui
