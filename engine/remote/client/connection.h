#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "engine/core/files.h"
#include "engine/remote/host.h"
#include "engine/remote/link.h"
#include "engine/remote/methods.h"

namespace ty::remote {

class BuildParts;

/// Carries requests to a server and replies back, over as many links as it takes. A request that has no reply is sent
/// again on each new link, and the server carries it out once. Any thread may call it.
class Connection {
 public:
  /// A request that is under way. Destroying it cancels one that has no reply yet.
  class Pending {
   public:
    Pending(Connection& connection, std::string_view method, const google::protobuf::Message& request, unsigned traits,
            bool wants_notices = false);
    ~Pending();
    Pending(const Pending&) = delete;
    Pending& operator=(const Pending&) = delete;

    /// Throws the server's failure, Cancelled, or Error if the server cannot be reached.
    void wait(google::protobuf::Message& reply, const Call& call);

   private:
    Connection& connection_;
    uint64_t id_;
  };

  explicit Connection(Host::Options options) : options_(std::move(options)) {}
  ~Connection();

  template <class Reply>
  Reply ask(std::string_view method, const google::protobuf::Message& request, const Call& call,
            unsigned traits = kRepeatable) {
    Reply reply;
    Pending(*this, method, request, traits, call.on_notice != nullptr).wait(reply, call);
    return reply;
  }

  const std::string& address() const { return options_.address; }
  Host::Status status() const;
  /// Returns nothing until the server has answered once.
  std::optional<wire::Welcome> last_welcome() const;
  /// Waits for that.
  wire::Welcome welcome(const Call& call);
  /// Waits for a link, and tries again after a failure.
  void connect(const Call& call);
  void release(uint64_t view);
  void close();

 private:
  using State = Host::Status::State;

  struct Exchange {
    wire::Frame request;
    bool was_sent = false;
    bool is_cancelled = false;
    std::vector<Text> notices;
    std::optional<wire::Report> progress;
    std::optional<wire::Reply> reply;
  };

  // These are called with the mutex held.
  void begin();
  /// Waits a moment, and shows the caller why there is no link. Throws if there will be none.
  void await_news(std::unique_lock<std::mutex>& lock, const Call& call, const std::stop_token& stop);
  void send(Exchange& exchange);
  void send(const std::function<void(wire::Frame&)>& fill);

  // These are the thread's.
  void keep_linked(const std::stop_token& closing);
  /// Returns when a link that had been made is lost.
  void use_one_link(const BuildParts& build, int failures, const std::stop_token& closing);
  void resume(const std::shared_ptr<Link>& link, const wire::Welcome& welcome);
  void take(const wire::Frame& frame);
  void set_status(Host::Status status);

  const Host::Options options_;
  const std::string session_ = random_id();
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  int64_t changes_ = 0;
  Host::Status status_;
  bool is_closed_ = false;
  /// Ssh has got through before, so a failure of the network is expected to pass.
  bool has_reached_server_ = false;
  std::optional<wire::Welcome> welcome_;
  std::shared_ptr<Link> link_;
  std::map<uint64_t, Exchange> exchanges_;
  uint64_t last_id_ = 0;
  std::jthread thread_;
};

}  // namespace ty::remote
