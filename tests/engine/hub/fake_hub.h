#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace ty::testing {

struct WebRequest {
  std::string method;
  std::string path;
  std::map<std::string, std::string> headers;  ///< The names are in lower case.
};

struct WebReply {
  int status = 200;
  std::map<std::string, std::string> headers;
  std::string body;
  size_t sent_bytes = SIZE_MAX;  ///< The connection closes after this much of the body.
  bool hangs = false;            ///< The connection instead stays open until the client leaves.
};

/// An HTTP server on a free port of the loopback address, which answers one request at a time on its own thread.
class LoopbackServer {
 public:
  using Handler = std::function<WebReply(const WebRequest&)>;

  /// Without a handler it holds the port, and refuses every connection.
  explicit LoopbackServer(Handler handler = {});
  ~LoopbackServer();

  const std::string& url() const { return url_; }
  /// Returns the requests since the last call.
  std::vector<WebRequest> take_requests();
  void set_handler(Handler handler);

 private:
  void answer(int connection);

  int socket_;
  std::string url_;
  std::mutex mutex_;
  Handler handler_;
  std::vector<WebRequest> requests_;
  std::thread thread_;
};

inline constexpr const char* kFakeCommit = "0123456789abcdef0123456789abcdef01234567";

/// Returns the hash by which the hub knows a file of that name.
std::string hub_hash(const std::string& name, const std::string& contents);
/// Answers with the contents, or with the part that the request asks for.
WebReply file_reply(const WebRequest& request, const std::string& contents);

/// Answers as huggingface.co does for the model "acme/tiny": a small file after a redirect within the site, and a
/// .safetensors file after one to `store`, which is to answer with store_reply().
struct FakeModel {
  std::map<std::string, std::string> files;
  std::string store;

  WebReply hub_reply(const WebRequest& request) const;
  WebReply store_reply(const WebRequest& request) const;
};

}  // namespace ty::testing
