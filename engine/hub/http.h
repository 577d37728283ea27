#pragma once

// What the engine asks of trainyard-curl.so. libcurl brings thirty libraries, which would slow every start.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace ty::hub {

struct HttpResponse {
  int status = 0;
  std::map<std::string, std::string> headers;  ///< The names are in lower case.
  std::string redirect;                        ///< It is a whole URL, or empty.
  std::string failure;                         ///< It says why the exchange broke off, or is empty.

  std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

/// Takes the next piece of a body whose status is 200 or 206, and returns whether it wants more. It may throw.
using BodySink = std::function<bool(const HttpResponse& response, std::string_view piece)>;

struct HttpRequest {
  std::string url;
  std::vector<std::string> headers;
  BodySink sink;  ///< Without one, the request is a HEAD.
  std::stop_token stop;
  int stall_seconds = 0;
};

/// Keeps connections open between requests. It follows no redirect, and takes proxies from the environment.
class HttpSession {
 public:
  virtual ~HttpSession() = default;
  /// Throws Cancelled, and what the sink throws.
  virtual HttpResponse send(const HttpRequest& request) = 0;
};

class HttpModule {
 public:
  virtual ~HttpModule() = default;
  virtual std::unique_ptr<HttpSession> open() const = 0;
};

}  // namespace ty::hub
