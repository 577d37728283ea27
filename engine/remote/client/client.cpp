#include "engine/remote/client/client.h"

#include "engine/remote/client/inbound.h"
#include "engine/remote/client/ssh.h"

namespace ty::remote {

Client::Client(Host::Options options) : connection(std::move(options)), name_(host_name_in(connection.address())) {}

void Client::exchange(std::string_view method, google::protobuf::Message& request, google::protobuf::Message& reply,
                      const Call& call, unsigned traits, const Preparation& prepare) {
  const PathMap map = paths(call);
  if ((traits & kNeedsBase) != 0)
    for_each_part<api::RunSpec>(request, [&](const api::RunSpec& spec) { bases.relay(map, spec, call); });
  const Outbound outbound{.connection = connection,
                          .uploader = uploader,
                          .downloader = downloader,
                          .paths = map,
                          .call = call,
                          .traits = traits};
  if (prepare) prepare(outbound);
  outbound.rewrite(request);

  Call heard = call;
  if (call.on_notice) {
    heard.on_notice = [&](const Text& notice) {
      api::Text text = to_message(notice);
      rewrite_reply(text, map, downloader);
      call.notify(text_of(text));
    };
  }
  try {
    Connection::Pending(connection, method, request, traits, call.on_notice != nullptr).wait(reply, heard);
  } catch (const Error&) {
    api::Failure failure = failure_of(std::current_exception());
    rewrite_reply(failure, map, downloader);
    rethrow(failure);
  }
  rewrite_reply(reply, map, downloader);
  // A run's end is news even if its export cannot be written here.
  for_each_part<api::SchedulerEvent>(reply, [&](api::SchedulerEvent& event) {
    try {
      downloader.fetch(map, *event.mutable_exported(), call);
    } catch (const Error&) {
      *event.mutable_failure() = failure_of(std::current_exception());
    }
    event.clear_exported();
  });
  for_each_part<api::Files>(reply, [&](api::Files& files) { downloader.fetch(map, files, call); });
}

}  // namespace ty::remote
