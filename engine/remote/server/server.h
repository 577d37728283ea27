#pragma once

#include "engine/remote/server/session.h"

namespace ty::remote {

/// Serves one workspace to clients that come and go. Any thread may call it.
class Server {
 public:
  explicit Server(Services& services) : services_(services), scheduler_(services.scheduler) {}

  /// Returns when the link has ended. The session that it belongs to stays.
  void serve(const std::shared_ptr<Link>& link);
  /// Drops the sessions that are over. Returns whether any session or run is left.
  bool tend();

 private:
  Services& services_;
  SchedulerLog scheduler_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Session>> sessions_;
};

}  // namespace ty::remote
