#pragma once

// Finds the places in the services' messages where paths stand.

#include <functional>

#include "engine/schema/settings.h"
#include "engine/service/messages.h"

namespace ty::remote {

/// Calls `visit` for the message and for each within it, at any depth, that is a `Part`.
template <class Part, class Visit>
void for_each_part(google::protobuf::Message& message, const Visit& visit) {
  if (auto* part = dynamic_cast<Part*>(&message)) visit(*part);
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  std::vector<const google::protobuf::FieldDescriptor*> fields;
  reflection.ListFields(message, &fields);
  for (const google::protobuf::FieldDescriptor* field : fields) {
    if (field->message_type() == nullptr || field->is_map()) continue;
    if (!field->is_repeated()) for_each_part<Part>(*reflection.MutableMessage(&message, field), visit);
    for (int at = 0; field->is_repeated() && at < reflection.FieldSize(message, field); ++at)
      for_each_part<Part>(*reflection.MutableRepeatedMessage(&message, field, at), visit);
  }
}

/// Returns what is to stand in place of a path.
using PathChange = std::function<std::string(const std::string&)>;

/// Changes the values of those settings that may name a file or a folder.
void change_paths(Values& values, const Settings& schema, const PathChange& change);
/// Does that for each "key=value". Without a model, a key counts if it names a path for any.
void change_paths(Repeated<std::string>& assignments, const PathChange& change, const std::string& model = {});

}  // namespace ty::remote
