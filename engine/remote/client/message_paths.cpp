#include "engine/remote/client/message_paths.h"

#include "engine/remote/client/base_relay.h"
#include "engine/schema/values.h"
#include "engine/service/internal/uploads.h"

namespace ty::remote {
namespace {

bool may_name_path(const Settings& schema, std::string_view key) {
  const auto field = std::ranges::find(schema.fields(), key, &Field::key);
  return field != schema.fields().end() && ty::may_name_path(*field);
}

}  // namespace

void change_paths(Values& values, const Settings& schema, const PathChange& change) {
  for (auto& entry : values) {
    if (may_name_path(schema, entry.first) && !entry.second.empty()) entry.second = change(entry.second);
  }
}

void change_paths(Repeated<std::string>& assignments, const PathChange& change, const std::string& model) {
  for (std::string& assignment : assignments) {
    const size_t sign = assignment.find('=');
    if (sign == std::string::npos || sign + 1 == assignment.size()) continue;
    std::string key = canonical_name(trimmed(assignment.substr(0, sign)));
    if (key.starts_with(kImportPrefix)) key.erase(0, kImportPrefix.size());
    const auto has_it = [&](const ModelInfo& info) {
      return (model.empty() || info.name == model) && may_name_path(own_models().blank_spec(info.name).settings, key);
    };
    if (may_name_path(import_options(), key) || std::ranges::any_of(own_models().models(), has_it))
      assignment = assignment.substr(0, sign + 1) + change(assignment.substr(sign + 1));
  }
}

}  // namespace ty::remote
