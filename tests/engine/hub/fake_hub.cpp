#include "tests/engine/hub/fake_hub.h"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <QCryptographicHash>
#include <array>
#include <sstream>
#include <utility>

#include "engine/core/text.h"

namespace ty::testing {
namespace {

WebRequest receive_request(int connection) {
  std::string text;
  std::array<char, 4096> piece{};
  while (text.find("\r\n\r\n") == std::string::npos) {
    const ssize_t size = ::recv(connection, piece.data(), piece.size(), 0);
    if (size <= 0) break;
    text.append(piece.data(), size);
  }
  WebRequest request;
  std::istringstream lines(text);
  lines >> request.method >> request.path;
  for (std::string line; std::getline(lines, line);) {
    if (const size_t colon = line.find(':'); colon != std::string::npos)
      request.headers[lower_case(line.substr(0, colon))] = trimmed(std::string_view(line).substr(colon + 1));
  }
  return request;
}

WebReply hub_error(int status, const std::string& code) { return {status, {{"X-Error-Code", code}}, "No."}; }

}  // namespace

LoopbackServer::LoopbackServer(Handler handler)
    : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)), handler_(std::move(handler)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* plain = reinterpret_cast<sockaddr*>(&address);
  if (::bind(socket_, plain, size) != 0 || ::getsockname(socket_, plain, &size) != 0)
    throw std::runtime_error("The loopback address has no free port.");
  url_ = "http://127.0.0.1:" + std::to_string(ntohs(address.sin_port));
  if (!handler_) return;
  ::listen(socket_, 16);
  thread_ = std::thread([this] {
    for (int connection = 0; (connection = ::accept(socket_, nullptr, nullptr)) >= 0; ::close(connection))
      answer(connection);
  });
}

LoopbackServer::~LoopbackServer() {
  ::shutdown(socket_, SHUT_RDWR);
  if (thread_.joinable()) thread_.join();
  ::close(socket_);
}

std::vector<WebRequest> LoopbackServer::take_requests() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(requests_, {});
}

void LoopbackServer::set_handler(Handler handler) {
  const std::scoped_lock lock(mutex_);
  handler_ = std::move(handler);
}

void LoopbackServer::answer(int connection) {
  const WebRequest request = receive_request(connection);
  std::unique_lock lock(mutex_);
  requests_.push_back(request);
  WebReply reply = handler_(request);
  lock.unlock();

  reply.headers.emplace("Content-Length", std::to_string(reply.body.size()));
  std::string text = "HTTP/1.1 " + std::to_string(reply.status) + " Status\r\nConnection: close\r\n";
  for (const auto& [name, value] : reply.headers) text.append(name).append(": ").append(value).append("\r\n");
  text += "\r\n" + reply.body.substr(0, request.method == "HEAD" ? 0 : reply.sent_bytes);
  ::send(connection, text.data(), text.size(), MSG_NOSIGNAL);
  if (reply.hangs) receive_request(connection);
}

std::string hub_hash(const std::string& name, const std::string& contents) {
  const bool is_large = name.ends_with(".safetensors");
  const std::string hashed = is_large ? contents : "blob " + std::to_string(contents.size()) + '\0' + contents;
  const auto algorithm = is_large ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1;
  return QCryptographicHash::hash(QByteArray::fromStdString(hashed), algorithm).toHex().toStdString();
}

WebReply file_reply(const WebRequest& request, const std::string& contents) {
  if (!request.headers.contains("range")) return {.body = contents};
  const std::string range = request.headers.at("range").substr(std::size("bytes"));
  const size_t first = std::stoul(range), last = std::stoul(range.substr(range.find('-') + 1));
  return {206,
          {{"Content-Range", "bytes " + range + '/' + std::to_string(contents.size())}},
          contents.substr(first, last + 1 - first)};
}

WebReply FakeModel::hub_reply(const WebRequest& request) const {
  const std::string resolve = "/acme/tiny/resolve/", small = "/api/resolve-cache/";
  if (request.path.starts_with(small)) {
    const std::string name = request.path.substr(small.size());
    WebReply reply = file_reply(request, files.at(name));
    reply.headers["ETag"] = "W/\"" + hub_hash(name, files.at(name)) + '"';
    return reply;
  }
  if (!request.path.starts_with(resolve)) return {.status = 401};
  const size_t slash = request.path.find('/', resolve.size());
  const std::string revision = request.path.substr(resolve.size(), slash - resolve.size());
  const std::string name = request.path.substr(slash + 1);
  if (revision != "main" && revision != "refs%2Fpr%2F1" && revision != kFakeCommit)
    return hub_error(404, "RevisionNotFound");
  if (!files.contains(name)) return hub_error(404, "EntryNotFound");
  if (!name.ends_with(".safetensors"))
    return {307, {{"X-Repo-Commit", kFakeCommit}, {"Location", small + name}}, "Moved."};
  return {302,
          {{"X-Repo-Commit", kFakeCommit},
           {"X-Linked-ETag", '"' + hub_hash(name, files.at(name)) + '"'},
           {"X-Linked-Size", std::to_string(files.at(name).size())},
           {"Location", store + '/' + name}},
          "Moved."};
}

WebReply FakeModel::store_reply(const WebRequest& request) const {
  return file_reply(request, files.at(request.path.substr(1)));
}

}  // namespace ty::testing
