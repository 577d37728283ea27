#pragma once

#include "engine/remote/client/base_relay.h"
#include "engine/remote/client/outbound.h"

namespace ty::remote {

/// Makes whole requests of a server: it uploads what they name, waits for the reply, downloads what was written, and
/// spells the paths on both ways. Any thread may call it.
class Client {
 public:
  explicit Client(Host::Options options);

  /// Changes those paths of a request that only its method knows of.
  using Preparation = std::function<void(const Outbound&)>;

  template <class Reply, class Request>
  Reply ask(std::string_view method, Request request, const Call& call, unsigned traits = kRepeatable) {
    std::conditional_t<std::is_void_v<Reply>, wire::Nothing, Reply> reply;
    exchange(method, request, reply, call, traits);
    if constexpr (!std::is_void_v<Reply>) return reply;
  }
  /// `prepare` may change `request`, and runs first.
  void exchange(std::string_view method, google::protobuf::Message& request, google::protobuf::Message& reply,
                const Call& call, unsigned traits, const Preparation& prepare = {});

  const std::string& name() const { return name_; }
  /// Waits until the server has answered once.
  PathMap paths(const Call& call) { return {connection.address(), connection.welcome(call)}; }

  Connection connection;
  Uploader uploader{connection};
  Downloader downloader{connection};
  BaseRelay bases{connection, uploader};

 private:
  std::string name_;
};

/// A view that the server holds until the last copy of this is gone.
class HeldView {
 public:
  HeldView(std::shared_ptr<Client> client, uint64_t number) : client(std::move(client)), number(number) {}
  ~HeldView() { client->connection.release(number); }
  HeldView(const HeldView&) = delete;
  HeldView& operator=(const HeldView&) = delete;

  const std::shared_ptr<Client> client;
  const uint64_t number;
};

}  // namespace ty::remote
