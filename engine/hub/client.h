#pragma once

#include <optional>

#include "engine/core/error.h"
#include "engine/hub/environment.h"
#include "engine/hub/http.h"

namespace ty::hub {

/// The hub did not answer, or broke off. Another try may succeed.
class Unreachable : public Error {
  using Error::Error;
};

/// What the hub says of a file. The hashes have been checked to be hexadecimal, so they are safe as paths.
struct RemoteFile {
  std::string commit;
  std::string hash;
  int64_t bytes = 0;
};

/// Asks the hub for one model's files. Every call throws InputError, Unreachable or Cancelled.
class Client {
 public:
  Client(Environment environment, std::string model, std::stop_token stop);

  /// Returns nothing if the hub answers that there is no such file.
  std::optional<RemoteFile> head(const std::string& revision, const std::string& name);
  /// Returns what the hub says of config.json, which every model has.
  RemoteFile head_config(const std::string& revision);
  /// Gives `take` the file's bytes from `begin` to before `end`, in order.
  void get(const std::string& commit, const std::string& name, int64_t begin, int64_t end,
           const std::function<void(std::string_view)>& take);

 private:
  HttpResponse request(const std::string& revision, const std::string& name, const std::string& range,
                       const BodySink& sink);
  [[noreturn]] void fail(const HttpResponse& response, const std::string& revision) const;
  [[noreturn]] void fail_protocol(const std::string& part) const;

  Environment environment_;
  std::string model_;
  std::stop_token stop_;
  std::string site_;  ///< It is the endpoint's scheme, host and port, with a slash.
  std::string host_;  ///< It is for messages, and so has no password.
  std::unique_ptr<HttpSession> session_;
};

}  // namespace ty::hub
