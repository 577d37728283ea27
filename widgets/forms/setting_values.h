#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "engine/service/messages.h"

namespace ty::ui {

/// The values of settings or options, by key. Unlike a message's map, it is sorted and can be compared.
using SettingValues = std::map<std::string, std::string>;

inline SettingValues values_of(const Values& values) { return {values.begin(), values.end()}; }

/// Takes strings of the form "key=value".
inline SettingValues values_of(const Repeated<std::string>& assignments) {
  SettingValues values;
  for (const std::string& one : assignments) values[one.substr(0, one.find('='))] = one.substr(one.find('=') + 1);
  return values;
}

/// Appends "key=value" for each.
inline void add_assignments(Repeated<std::string>* assignments, const SettingValues& values) {
  for (const auto& [key, value] : values) assignments->Add()->append(key).append("=").append(value);
}

/// Returns null if the schema has no setting with that key.
inline const api::Setting* find_setting(const api::Schema& schema, const std::string& key) {
  const auto found = std::ranges::find(schema.settings(), key, &api::Setting::key);
  return found == schema.settings().end() ? nullptr : &*found;
}

}  // namespace ty::ui
