#include "widgets/common/job.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QPointer>
#include <QThreadPool>

#include "engine/service/messages.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

/// Jobs mostly wait on the disk, and some last for minutes, so none may have to wait for a free thread.
constexpr int kMostThreads = 1024;
constexpr int kReportEveryMs = 40;

QThreadPool& job_pool() {
  static QThreadPool* const pool = [] {
    auto* threads = new QThreadPool(QCoreApplication::instance());
    threads->setMaxThreadCount(kMostThreads);
    qAddPostRoutine(&Job::wait_for_all);
    return threads;
  }();
  return *pool;
}

/// Lets a worker post calls to its job on the GUI thread. They are dropped if the job was cancelled or is gone.
struct JobHandle {
  QPointer<Job> job;
  std::stop_token stop;

  void post(std::function<void(Job&)> call) const {
    if (stop.stop_requested()) return;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [*this, call = std::move(call)] {
          if (job && !stop.stop_requested()) call(*job);
        },
        Qt::QueuedConnection);
  }
};

Progress progress_through(const JobHandle& handle) {
  return {handle.stop, [handle, since = QElapsedTimer()](const Text& stage, double fraction) mutable {
            if (since.isValid() && since.elapsed() < kReportEveryMs) return;
            since.start();
            handle.post([stage, fraction](Job& job) { emit job.progressed(translated(stage), fraction); });
          }};
}

}  // namespace

Job::~Job() { stop_.request_stop(); }

void Job::cancel() {
  stop_.request_stop();
  stop_ = {};
  set_pending(0);
}

void Job::wait_for_all() { job_pool().waitForDone(); }

void Job::start(std::function<std::function<void()>(const Progress&)> task) {
  set_pending(pending_ + 1);
  job_pool().start([task = std::move(task), handle = JobHandle{this, stop_.get_token()}] {
    std::function<void()> done;
    api::Failure problem;
    try {
      done = task(progress_through(handle));
    } catch (const std::exception&) {
      problem = failure_of(std::current_exception());
    }
    handle.post([done = std::move(done), problem](Job& job) {
      job.set_pending(job.pending_ - 1);
      if (done) {
        done();
      } else {
        emit job.failed(describe(problem), problem);
      }
    });
  });
}

void Job::set_pending(int pending) {
  const bool was_busy = busy();
  pending_ = pending;
  if (busy() != was_busy) emit busy_changed(busy());
}

void release_elsewhere(std::shared_ptr<const void> owner) {
  job_pool().start([owner = std::move(owner)]() mutable { owner.reset(); });
}

}  // namespace ty::ui
