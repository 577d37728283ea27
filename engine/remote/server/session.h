#pragma once

#include <future>
#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "engine/core/units.h"
#include "engine/remote/link.h"
#include "engine/remote/server/held_views.h"
#include "engine/remote/server/mirror.h"
#include "engine/remote/server/scheduler_log.h"

namespace ty::remote {

/// One client's requests and views, which outlast its links. Each request runs on a thread of its own, and its reply
/// is kept until the client has it. Any thread may call it.
class Session {
 public:
  /// Without a computer, the client is on this machine and sends no files.
  Session(Services& services, SchedulerLog& scheduler, const std::optional<std::string>& computer = {});
  /// Cancels the requests, and waits for them.
  ~Session();

  /// Closes any earlier link, and welcomes the client if it has said hello.
  void attach(const std::shared_ptr<Link>& link, const wire::Hello* hello = nullptr);
  /// A frame from any but the latest link is ignored.
  void take(const wire::Frame& frame, const Link& from);
  void detach(const Link& link);
  /// Whether nothing is under way, and the client has left or is not expected back.
  bool is_over();

 private:
  struct Work {
    std::stop_source stop;
    bool trains = false;
    bool repeatable = false;
    std::vector<wire::Frame> notices;
    std::optional<wire::Frame> reply;
  };

  // These four are called with the mutex held.
  void send(const wire::Frame& frame) const;
  /// Returns null if the request is known, and then sends again what the client has missed.
  std::shared_ptr<Work> admit(const wire::Request& request);
  void forget(uint64_t id);
  void forget_all_but(const google::protobuf::RepeatedField<uint64_t>& ids);

  void carry_out(const wire::Request& request, Work& work);

  const std::string token_ = random_id();
  const std::string workspace_;
  Router router_;
  HeldViews views_;
  std::optional<Mirror> mirror_;

  std::mutex mutex_;
  std::shared_ptr<Link> link_;
  bool has_left_ = false;
  Stopwatch since_link_;
  std::map<uint64_t, std::shared_ptr<Work>> requests_;
  /// It also cancels the requests that have been forgotten.
  std::stop_source closing_;
  std::list<std::future<void>> threads_;
};

}  // namespace ty::remote
