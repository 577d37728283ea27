#pragma once

// The services' replies as JSON. A field that was released stays.

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>

#include "engine/service/messages.h"

namespace ty::cli {

using Json = nlohmann::ordered_json;
/// A field of a nested type is written with that type, as in "Event.label".
using FieldNames = std::initializer_list<std::string_view>;

/// Gives each field but the maps and the `omitted` ones. A text becomes English, an enumeration a word in lower case,
/// and a list of metrics an object. An absent message is left out, and an absent number is null.
Json json_of(const google::protobuf::Message& message, FieldNames omitted = {});

template <class Message>
Json json_of(const Repeated<Message>& messages, FieldNames omitted = {}) {
  Json list = Json::array();
  for (const Message& message : messages) list.push_back(json_of(message, omitted));
  return list;
}

/// Gives a setting's value in its own type, and null for an automatic one.
Json value_json(const api::Setting& setting, const std::optional<std::string>& value);
Json settings_json(const api::Schema& schema, const Values& values);

/// Ends with a line break. No terminal obeys anything in it.
std::string json_text(const Json& json);

}  // namespace ty::cli
