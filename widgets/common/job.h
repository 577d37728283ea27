#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

#include "engine/core/progress.h"

namespace ty::ui {

/// Does blocking work off the GUI thread, which alone calls this object.
///
/// `work(progress)` runs on a spare thread and may outlive the job, so it captures values only. `done(result)` runs on
/// the GUI thread, unless the work threw, was cancelled or replaced, or the job is gone. The result is moved, never
/// copied.
class Job : public QObject {
  Q_OBJECT
 public:
  using QObject::QObject;
  ~Job() override;

  /// Runs beside whatever is under way.
  template <class Work, class Done>
  void add(Work work, Done done) {
    start([work = std::move(work), done = std::move(done)](const Progress& progress) -> std::function<void()> {
      if constexpr (std::is_void_v<decltype(work(progress))>) {
        work(progress);
        return done;
      } else {
        return [result = work(progress), done]() mutable { done(std::move(result)); };
      }
    });
  }

  /// The newest request wins.
  template <class Work, class Done>
  void replace(Work work, Done done) {
    cancel();
    add(std::move(work), std::move(done));
  }

  void cancel();
  bool busy() const { return pending_ > 0; }

  /// Blocks until no work of any job is left: for the end of the program or of a test.
  static void wait_for_all();

 signals:
  void busy_changed(bool busy);
  void progressed(const QString& stage, double fraction);
  void failed(const QString& message);

 private:
  /// The task returns what is to be done on the GUI thread.
  void start(std::function<std::function<void()>(const Progress&)> task);
  void set_pending(int pending);

  std::stop_source stop_;
  int pending_ = 0;
};

/// Lets go of it on a spare thread. Freeing ten thousand records would hold the GUI thread up for 20 ms.
void release_elsewhere(std::shared_ptr<const void> owner);

template <class Value>
void free_elsewhere(Value value) {
  release_elsewhere(std::make_shared<Value>(std::move(value)));
}

}  // namespace ty::ui
