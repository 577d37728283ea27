#include "engine/hub/environment.h"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "engine/core/error.h"

namespace ty::hub {
namespace {

constexpr int kLeastStallSeconds = 30;
constexpr size_t kMostTokenBytes = 1 << 14;

/// Returns the first of the variables that is not empty, or "".
std::string first_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return value;
  }
  return {};
}

bool is_switched_on(std::initializer_list<const char*> names) {
  const std::string value = lower_case(first_set(names));
  return value == "1" || value == "on" || value == "yes" || value == "true";
}

std::string home_folder() {
  if (std::string home = first_set({"HOME"}); !home.empty()) return home;
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  ::getpwuid_r(::getuid(), &entry, strings.data(), strings.size(), &found);
  if (found == nullptr) throw InputError(TY_TEXT("There is no home folder for pretrained models. Set HF_HOME."));
  return found->pw_dir;
}

/// Returns the path that the variables name, or else `name` in the folder that `parent` returns.
fs::path path_from(std::initializer_list<const char*> names, fs::path (*parent)(), const char* name) {
  const std::string value = first_set(names);
  if (value.empty()) return parent() / name;
  return fs::absolute(value == "~" || value.starts_with("~/") ? home_folder() + value.substr(1) : value);
}

fs::path user_cache() {
  return path_from({"XDG_CACHE_HOME"}, [] { return fs::path(home_folder()); }, ".cache");
}
fs::path hub_home() { return path_from({"HF_HOME"}, user_cache, "huggingface"); }

std::string read_token() {
  if (is_switched_on({"HF_HUB_DISABLE_IMPLICIT_TOKEN"})) return {};
  std::string token(trimmed(first_set({"HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"})));
  Location where;
  if (token.empty()) {
    where.file = path_from({"HF_TOKEN_PATH"}, hub_home, "token");
    // In a home that several people share, the token may be readable by its owner alone.
    if (::access(where.file.c_str(), R_OK) != 0) return {};
    token = trimmed(read_file(where.file, kMostTokenBytes));
  }
  if (std::ranges::any_of(token, [](unsigned char letter) { return letter <= ' ' || letter > '~'; }))
    throw InputError(where,
                     TY_TEXT("The hub's token holds a blank or an odd character. Set HF_TOKEN to the token alone."));
  return token;
}

}  // namespace

Environment read_environment() {
  std::string endpoint = first_set({"HF_ENDPOINT"});
  if (endpoint.empty()) endpoint = "https://huggingface.co";
  endpoint.erase(endpoint.find_last_not_of('/') + 1);
  if (!endpoint.starts_with("https://") && !endpoint.starts_with("http://"))
    throw InputError(TY_TEXT("HF_ENDPOINT must begin with https:// or http://."));
  const std::string timeout = first_set({"HF_HUB_DOWNLOAD_TIMEOUT"});
  int stall_seconds = 0;
  std::from_chars(timeout.data(), timeout.data() + timeout.size(), stall_seconds);
  return {.endpoint = endpoint,
          .cache = path_from({"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"}, hub_home, "hub"),
          .token = read_token(),
          .offline = is_switched_on({"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"}),
          .stall_seconds = std::max(stall_seconds, kLeastStallSeconds)};
}

}  // namespace ty::hub
