#include "widgets/window/active_runs.h"

#include <QPainter>
#include <QTimer>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {

/// A run's name and percentage, over a bar in its colour.
class ActiveRuns::Line : public QPushButton {
 public:
  Line() {
    setObjectName("active_run");
    set_look(this, "navigation");
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFont(font_of(TextSize::small));
  }

  const QString& run() const { return run_; }
  QSize sizeHint() const override { return {0, fontMetrics().height() + 22}; }
  QSize minimumSizeHint() const override { return sizeHint(); }

  void show_run(const api::Run& run) {
    run_ = to_qt(run.name());
    fraction_ = progress_of(run);
    colour_ = run_colour(run.number());
    state_ = run.status() == api::Run::PAUSED ? status_text(run) : percent_text(fraction_);
    setAccessibleName(run_);
    setAccessibleDescription(state_);
    setToolTip(plain_tooltip(run_));
    update();
  }

 protected:
  void paintEvent(QPaintEvent* event) override {
    QPushButton::paintEvent(event);
    QPainter painter(this);
    const QRect words(8, 5, width() - 16, fontMetrics().height());
    painter.setPen(tokens().quiet);
    painter.drawText(words, Qt::AlignRight, state_);
    painter.setPen(tokens().text);
    const int room = words.width() - fontMetrics().horizontalAdvance(state_) - 8;
    painter.drawText(words, Qt::AlignLeft, fontMetrics().elidedText(run_, Qt::ElideMiddle, room));
    draw_bar(painter, QRectF(words.left(), words.bottom() + 5, words.width(), 6), fraction_, colour_);
  }

 private:
  QString run_;
  QString state_;
  double fraction_ = 0;
  QColor colour_;
};

ActiveRuns::ActiveRuns() : queued_(make_note()) {
  queued_->setContentsMargins(8, 0, 8, 0);
  queued_->hide();
  setLayout(column(4, {queued_}));
}

void ActiveRuns::follow(const RunScheduler* scheduler) {
  constexpr int kIntervalMs = 250;
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this, scheduler] { refresh(*scheduler); });
  connect(scheduler, &RunScheduler::ended, this, [this, scheduler] { refresh(*scheduler); });
  connect(scheduler, &QObject::destroyed, timer, &QTimer::stop);
  timer->start(kIntervalMs);
}

void ActiveRuns::refresh(const RunScheduler& scheduler) {
  const api::SchedulerState state = scheduler.state();
  while (std::ssize(lines_) < state.active_size()) {
    auto* line = new Line;
    connect(line, &QPushButton::clicked, this, [this, line] { emit run_opened(line->run()); });
    static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(lines_.size()), line);
    lines_.push_back(line);
  }
  for (int at = 0; Line * line : lines_) {
    if (at < state.active_size()) line->show_run(state.active(at));
    line->setVisible(at++ < state.active_size());
  }
  show_text(queued_, state.queue().empty() ? QString() : tr("In the queue: %1").arg(integer_text(state.queue_size())));
}

}  // namespace ty::ui
