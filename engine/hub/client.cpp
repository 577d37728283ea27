#include "engine/hub/client.h"

#include <fmt/core.h>

#include <charconv>

#include "engine/device/module.h"
#include "engine/hub/hashes.h"

namespace ty::hub {
namespace {

constexpr int kMostRedirects = 10;
constexpr int64_t kMostFileBytes = int64_t{1} << 40;

std::string percent_encoded(std::string_view text, std::string_view kept) {
  std::string encoded;
  for (const char letter : text) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                       (letter >= '0' && letter <= '9') || kept.find(letter) != std::string_view::npos;
    encoded += plain ? std::string(1, letter) : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return encoded;
}

/// Returns the number at the text's start, or -1.
int64_t leading_count(std::string_view text) {
  int64_t count = -1;
  std::from_chars(text.data(), text.data() + text.size(), count);
  return count;
}

std::string hash_in(std::string etag) {
  if (etag.starts_with("W/")) etag.erase(0, 2);
  std::erase(etag, '"');
  return etag;
}

/// The hub describes a large file in the redirect to its store, whose own ETag is no hash of the file.
bool describes_file(const HttpResponse& response) {
  return response.headers.contains("x-linked-etag") && response.headers.contains("x-linked-size");
}

std::unique_ptr<HttpSession> open_session() {
  try {
    return load_module<HttpModule>("curl").open();
  } catch (const DeviceError& failure) {
    // No device has failed, so nothing should try to recover from that.
    throw Unreachable(failure.text());
  }
}

}  // namespace

Client::Client(Environment environment, std::string model, std::stop_token stop)
    : environment_(std::move(environment)), model_(std::move(model)), stop_(std::move(stop)) {
  const std::string& endpoint = environment_.endpoint;
  const std::string site = endpoint.substr(0, endpoint.find('/', endpoint.find("://") + 3));
  site_ = site + '/';
  host_ = site.substr(site.find_last_of("/@") + 1);
}

std::optional<RemoteFile> Client::head(const std::string& revision, const std::string& name) {
  const HttpResponse response = request(revision, name, {}, {});
  const std::string code = response.header("x-error-code");
  if (response.status == 404 && (code.empty() || code == "EntryNotFound")) return std::nullopt;
  if (response.status != 200 && (response.redirect.empty() || !describes_file(response))) fail(response, revision);

  const auto either = [&](const std::string& first, const std::string& second) {
    return response.header(response.headers.contains(first) ? first : second);
  };
  RemoteFile file{response.header("x-repo-commit"), hash_in(either("x-linked-etag", "etag")),
                  leading_count(either("x-linked-size", "content-length"))};
  if (!is_commit(file.commit) || (is_commit(revision) && file.commit != revision)) fail_protocol("X-Repo-Commit");
  if (!is_file_hash(file.hash)) fail_protocol("ETag");
  if (file.bytes < 0 || file.bytes > kMostFileBytes) fail_protocol("Content-Length");
  return file;
}

RemoteFile Client::head_config(const std::string& revision) {
  if (std::optional<RemoteFile> file = head(revision, "config.json")) return *file;
  throw InputError(TY_TEXT("\"{0}\" is no folder, and {1} has no config.json for it at the revision \"{2}\". Check the "
                           "name, or choose a model for transformers or timm."),
                   model_, host_, revision);
}

void Client::get(const std::string& commit, const std::string& name, int64_t begin, int64_t end,
                 const std::function<void(std::string_view)>& take) {
  if (begin >= end) return;
  int64_t position = -1;
  const auto sink = [&](const HttpResponse& response, std::string_view piece) {
    if (position < 0) {
      // A server may ignore the range, and send the file from its start.
      const std::string range = response.header("content-range");
      position = response.status == 200 ? 0 : leading_count(range.substr(range.find(' ') + 1));
      if (position < 0 || position > begin) fail_protocol("Content-Range");
    }
    const int64_t first = std::max(position, begin);
    const int64_t last = std::min(position + std::ssize(piece), end);
    if (first < last) take(piece.substr(first - position, last - first));
    position += std::ssize(piece);
    return position <= end;
  };
  const HttpResponse response = request(commit, name, fmt::format("Range: bytes={}-{}", begin, end - 1), sink);
  if (response.status != 200 && response.status != 206) fail(response, commit);
  if (position < end) throw Unreachable(TY_TEXT("{0} sent only a part of the file. Try again."), host_);
}

HttpResponse Client::request(const std::string& revision, const std::string& name, const std::string& range,
                             const BodySink& sink) {
  if (environment_.offline) {
    throw Unreachable(TY_TEXT("{0} of the model {1} is not in the cache {2}, and HF_HUB_OFFLINE forbids fetching it. "
                              "Unset that, or name a folder with the model."),
                      name, model_, environment_.cache);
  }
  if (!session_) session_ = open_session();
  std::string url = fmt::format("{}/{}/resolve/{}/{}", environment_.endpoint, model_, percent_encoded(revision, "._-"),
                                percent_encoded(name, "._-/"));
  std::map<std::string, std::string> from_hub;
  bool at_hub = true;
  for (int redirects = 0; redirects <= kMostRedirects; ++redirects) {
    if (stop_.stop_requested()) throw Cancelled();
    HttpRequest request{.url = url, .sink = sink, .stop = stop_, .stall_seconds = environment_.stall_seconds};
    if (!range.empty()) request.headers.push_back(range);
    // Once a redirect has left the hub, another host chooses the address, even if that leads back.
    at_hub = at_hub && url.starts_with(site_);
    if (at_hub && !environment_.token.empty()) request.headers.push_back("Authorization: Bearer " + environment_.token);

    HttpResponse response = session_->send(request);
    if (!response.failure.empty()) {
      throw Unreachable(TY_TEXT("The model {0} cannot be fetched from {1}: {2}. Check the network and the proxy, or "
                                "name a folder with the model."),
                        model_, host_, response.failure);
    }
    for (const char* header : {"x-repo-commit", "x-linked-etag", "x-linked-size"}) {
      if (response.headers.contains(header)) from_hub.emplace(header, response.header(header));
    }
    for (const auto& [header, value] : from_hub) response.headers[header] = value;
    if (response.redirect.empty() || (!sink && describes_file(response))) return response;
    const bool is_plain = url.starts_with("http://") && response.redirect.starts_with("http://");
    if (!is_plain && !response.redirect.starts_with("https://")) break;
    url = response.redirect;
  }
  fail_protocol("Location");
}

void Client::fail(const HttpResponse& response, const std::string& revision) const {
  const std::string code = response.header("x-error-code");
  if (code == "GatedRepo") {
    throw InputError(TY_TEXT("The model {0} is gated. Accept its terms on its page at {1}, and set HF_TOKEN to a token "
                             "of that account."),
                     model_, host_);
  }
  if (code == "RevisionNotFound")
    throw InputError(TY_TEXT("The model {0} has no revision \"{1}\". Name a branch, a tag or a commit."), model_,
                     revision);
  // The hub answers alike for a model that does not exist and for one that is private.
  if (code == "RepoNotFound" || response.status == 401) {
    throw InputError(TY_TEXT("\"{0}\" is no folder, and {1} shows no such model. Check the name. For a private model, "
                             "set HF_TOKEN to a valid token."),
                     model_, host_);
  }
  if (response.status == 403) {
    throw InputError(
        TY_TEXT("{0} refuses access to the model {1}. Check the name and HF_TOKEN, or choose another model."), host_,
        model_);
  }
  throw Unreachable(TY_TEXT("{0} answered with the HTTP status {1} for the model {2}. Try again later."), host_,
                    response.status, model_);
}

void Client::fail_protocol(const std::string& part) const {
  throw Unreachable(TY_TEXT("{0} does not answer as a model hub does: its header {1} is missing or wrong. Check "
                            "HF_ENDPOINT and the proxy."),
                    host_, part);
}

}  // namespace ty::hub
