#include "widgets/window/active_runs.h"

#include <QPainter>
#include <QTimer>

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/runs/run_words.h"
#include "widgets/session/machines.h"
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

  const QString& key() const { return key_; }
  QSize sizeHint() const override { return {0, fontMetrics().height() + 22}; }
  QSize minimumSizeHint() const override { return sizeHint(); }

  void show_run(const QString& key, const api::Run& run) {
    key_ = key;
    run_ = key_text(key);
    fraction_ = progress_of(run);
    colour_ = run_colour(run.number());
    state_ = run.status() == api::Run::PAUSED || run.queued() ? status_text(run) : percent_text(fraction_);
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
  QString key_;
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

void ActiveRuns::follow(const Machines* machines) {
  constexpr int kIntervalMs = 250;
  auto* timer = new QTimer(this);
  connect(timer, &QTimer::timeout, this, [this, machines] { refresh(*machines); });
  machines->follow(this, [this, machines](const Session& session) {
    connect(session.scheduler, &RunScheduler::ended, this, [this, machines] { refresh(*machines); });
  });
  connect(machines, &QObject::destroyed, timer, &QTimer::stop);
  timer->start(kIntervalMs);
}

void ActiveRuns::refresh(const Machines& machines) {
  size_t shown = 0;
  int queued = 0;
  for (const Session* session : machines.all()) {
    const api::SchedulerState state = session->scheduler->state();
    queued += state.queue_size();
    for (const api::Run& run : state.active()) {
      if (shown == lines_.size()) {
        auto* line = new Line;
        connect(line, &QPushButton::clicked, this, [this, line] { emit run_opened(line->key()); });
        static_cast<QBoxLayout*>(layout())->insertWidget(static_cast<int>(lines_.size()), line);
        lines_.push_back(line);
      }
      lines_[shown++]->show_run(session->key_of(run.name()), run);
    }
  }
  for (size_t at = 0; at < lines_.size(); ++at) lines_[at]->setVisible(at < shown);
  show_text(queued_, queued == 0 ? QString() : tr("In the queue: %1").arg(integer_text(queued)));
}

}  // namespace ty::ui
