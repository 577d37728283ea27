#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <stop_token>
#include <type_traits>

#include "engine/service/call.h"
#include "engine/service/common.pb.h"

namespace ty::ui {

/// Does blocking work off the GUI thread, which alone calls this object.
///
/// `work(call)` runs on a spare thread and may outlive the job, so it captures values only. `done(result)` runs on the
/// GUI thread, unless the work threw, was cancelled or replaced, or the job is gone. The result is moved, never copied.
/// `done` may also take no parameter, or the call's notices as its last.
class Job : public QObject {
  Q_OBJECT
 public:
  using QObject::QObject;
  ~Job() override;

  /// Runs beside whatever is under way.
  template <class Work, class Done>
  void add(Work work, Done done) {
    start([work = std::move(work), done = std::move(done)](const Progress& progress) -> std::function<void()> {
      std::vector<Text> notices;
      Call call(progress);
      using Result = decltype(work(call));
      // A service skips the work of finding notices for a call that does not listen to them.
      if constexpr (kTakesNotices<Done, Result>)
        call.on_notice = [&](const Text& notice) { notices.push_back(notice); };
      if constexpr (std::is_void_v<Result>) {
        work(call);
        return [done, notices] { finish(done, notices); };
      } else {
        auto result = work(call);
        return [result = std::move(result), done, notices]() mutable { finish(done, notices, std::move(result)); };
      }
    });
  }

  /// Cancels whatever is under way, so that only the newest request is answered.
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
  void failed(const QString& message, const ty::api::Failure& failure);

 private:
  template <class Done, class Result>
  static constexpr bool kTakesNotices =
      std::conditional_t<std::is_void_v<Result>, std::is_invocable<Done, std::vector<Text>>,
                         std::is_invocable<Done, Result, std::vector<Text>>>::value;

  template <class Done, class... Result>
  static void finish(const Done& done, const std::vector<Text>& notices, Result&&... result) {
    if constexpr (std::is_invocable_v<Done, Result..., const std::vector<Text>&>) {
      done(std::forward<Result>(result)..., notices);
    } else if constexpr (std::is_invocable_v<Done, Result...>) {
      done(std::forward<Result>(result)...);
    } else {
      done();
    }
  }

  /// The task returns what is to be done on the GUI thread.
  void start(std::function<std::function<void()>(const Progress&)> task);
  void set_pending(int pending);

  std::stop_source stop_;
  int pending_ = 0;
};

/// Drops the reference on a spare thread. Freeing ten thousand records would hold the GUI thread up for 20 ms.
void release_elsewhere(std::shared_ptr<const void> owner);

template <class Value>
void free_elsewhere(Value value) {
  release_elsewhere(std::make_shared<Value>(std::move(value)));
}

}  // namespace ty::ui
