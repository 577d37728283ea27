#include "engine/remote/client/path_map.h"

#include "engine/data/dataset.h"
#include "engine/remote/client/build_parts.h"
#include "engine/remote/client/ssh.h"
#include "engine/schema/values.h"
#include "engine/service/internal/content_hash.h"
#include "engine/service/internal/find_data.h"

namespace ty::remote {

fs::path settled_locally(const std::string& typed) {
  const fs::path whole = std::get<std::string>(parse_setting({.type = FieldType::path}, typed));
  const fs::path named = whole.has_filename() ? whole : whole.parent_path();
  std::error_code failure;
  const fs::path settled = fs::is_directory(named, failure)
                               ? fs::canonical(named, failure)
                               : fs::weakly_canonical(named.parent_path(), failure) / named.filename();
  return failure ? named : settled;
}

PathMap::PathMap(std::string address, wire::Welcome server)
    : address_(std::move(address)), name_(host_name_in(address_)), server_(std::move(server)) {}

std::optional<fs::path> PathMap::named_on_server(const std::string& typed) const {
  for (const std::string& host : {address_, name_}) {
    // A form or a run file may have put a folder before it, taking it for a relative path.
    const size_t at = ('/' + typed).find('/' + host + ':');
    if (at == std::string::npos || (at > 0 && path_exists(typed))) continue;
    const std::string path = typed.substr(at + host.size() + 1);
    return fs::path(server_.home()) / (path == "~" ? "" : path.substr(path.starts_with("~/") ? 2 : 0));
  }
  return std::nullopt;
}

std::optional<fs::path> PathMap::original_of(const std::string& on_server) const {
  if (!on_server.starts_with(server_.mirror() + '/') || on_server.find('\0') != std::string::npos) return std::nullopt;
  const fs::path local = on_server.substr(server_.mirror().size());
  return local.lexically_normal() == local ? std::optional(local) : std::nullopt;
}

std::string PathMap::spelled(const std::string& on_server) const {
  if (on_server.empty()) return {};
  const std::optional<fs::path> local = original_of(on_server);
  return local && was_sent(*local) ? local->native() : prefixed(on_server);
}

std::string PathMap::with_originals(std::string text) const {
  for (size_t at = 0; (at = text.find(server_.mirror() + '/', at)) != std::string::npos; ++at)
    text.erase(at, server_.mirror().size());
  return text;
}

fs::path PathMap::note_of(const fs::path& source) const {
  return user_cache_folder() / "sent" / hash_of_text(name_ + '\0' + copy_of(source).native());
}

void PathMap::note_sent(const fs::path& source, const std::string& stamp) const {
  FileSystem::real().create_folders(note_of(source).parent_path());
  write_file(note_of(source), stamp, Durability::cached);
}

bool PathMap::was_sent(fs::path local) const {
  for (std::error_code absent; local.has_relative_path(); local = local.parent_path()) {
    if (fs::exists(note_of(local), absent)) return true;
  }
  return false;
}

bool PathMap::has_changed_since_sent(const fs::path& source) const {
  if (std::error_code absent; !fs::exists(note_of(source), absent)) return false;
  const std::optional<std::string> now = source_stamp(source);
  return now && *now != read_file(note_of(source));
}

}  // namespace ty::remote
