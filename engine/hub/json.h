#pragma once

#include <nlohmann/json.hpp>

#include "engine/core/error.h"

namespace ty::hub {

using Json = nlohmann::json;

/// Throws InputError, with the line, if the text is not JSON or is nested deeper than 64.
Json parse_json(std::string_view text, const std::filesystem::path& file);
/// Throws what parse_json() would, without building the values.
void check_json(std::string_view text, const std::filesystem::path& file);

/// Returns the object's value for the key, or null if there is none.
const Json& member(const Json& object, const std::string& key);

/// A null counts as absent. Throws Json::exception if the value has another type.
template <class T>
T member_or(const Json& object, const std::string& key, const T& absent) {
  const Json& value = member(object, key);
  return value.is_null() ? absent : value.get<T>();
}

}  // namespace ty::hub
