#pragma once

// Converts between protobuf's descriptors and the schema's own types. It is private to this folder.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/schema/values.h"

namespace google::protobuf {
class FieldDescriptor;
}

namespace ty::reflection {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// Returns nothing unless the field is a setting that `model` has. An empty `model` has them all.
std::optional<Field> describe(const FieldDescriptor& descriptor, std::string_view model);

/// Returns the value, or else the default, in a spelling that parse_setting() reads back exactly.
std::string read(const Message& message, const FieldDescriptor& descriptor);

/// Stores a value that parse_setting() gave for this field. Throws InputError if the field's type is too narrow for it.
void write(Message& message, const FieldDescriptor& descriptor, const SettingValue& value);

/// Replaces the messages' contents with one text that holds the fields of them all. Throws InputError.
void parse_text(std::string_view text, const std::vector<std::unique_ptr<Message>>& messages);

}  // namespace ty::reflection
