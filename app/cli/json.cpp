#include "app/cli/json.h"

#include <fmt/format.h>
#include <google/protobuf/reflection.h>

#include <algorithm>

namespace ty::cli {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// `at` is the place in a repeated field, or -1 for any other.
Json field_json(const Message& message, const FieldDescriptor* field, int at, FieldNames omitted) {
  const google::protobuf::Reflection& read = *message.GetReflection();
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return at < 0 ? read.GetInt32(message, field) : read.GetRepeatedInt32(message, field, at);
    case FieldDescriptor::CPPTYPE_INT64:
      return at < 0 ? read.GetInt64(message, field) : read.GetRepeatedInt64(message, field, at);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return at < 0 ? read.GetDouble(message, field) : read.GetRepeatedDouble(message, field, at);
    case FieldDescriptor::CPPTYPE_BOOL:
      return at < 0 ? read.GetBool(message, field) : read.GetRepeatedBool(message, field, at);
    case FieldDescriptor::CPPTYPE_STRING:
      return at < 0 ? read.GetString(message, field) : read.GetRepeatedString(message, field, at);
    case FieldDescriptor::CPPTYPE_ENUM:
      return lower_case((at < 0 ? read.GetEnum(message, field) : read.GetRepeatedEnum(message, field, at))->name());
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return json_of(at < 0 ? read.GetMessage(message, field) : read.GetRepeatedMessage(message, field, at), omitted);
    default:
      throw std::logic_error("no JSON form for " + field->full_name());
  }
}

}  // namespace

Json json_of(const Message& message, FieldNames omitted) {
  if (const auto* text = dynamic_cast<const api::Text*>(&message)) return english(*text);
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  const google::protobuf::Reflection& read = *message.GetReflection();
  Json json = Json::object();
  for (int number = 0; number < type.field_count(); ++number) {
    const FieldDescriptor* field = type.field(number);
    const bool is_nested = type.containing_type() != nullptr;
    if (field->is_map() ||
        std::ranges::count(omitted, is_nested ? type.name() + "." + field->name() : field->name()) > 0)
      continue;
    if (field->message_type() == api::Metric::descriptor()) {
      Json& metrics = json[field->name()] = Json::object();
      for (const api::Metric& metric : read.GetRepeatedFieldRef<api::Metric>(message, field))
        metrics[metric.name()] = metric.value();
    } else if (field->is_repeated()) {
      Json& list = json[field->name()] = Json::array();
      for (int at = 0; at < read.FieldSize(message, field); ++at)
        list.push_back(field_json(message, field, at, omitted));
    } else if (!field->has_presence() || read.HasField(message, field)) {
      json[field->name()] = field_json(message, field, -1, omitted);
    } else if (field->message_type() == nullptr) {
      json[field->name()] = nullptr;
    }
  }
  return json;
}

Json value_json(const api::Setting& setting, const std::optional<std::string>& value) {
  if (!value) return {};
  // A service spells numbers and truth values as JSON does.
  if (setting.type() == api::Setting::REAL) return Json::parse(*value).get<double>();
  return setting.type() == api::Setting::INTEGER || setting.type() == api::Setting::BOOLEAN ? Json::parse(*value)
                                                                                            : Json(*value);
}

Json settings_json(const api::Schema& schema, const Values& values) {
  Json json = Json::object();
  for (const api::Setting& setting : schema.settings())
    json[setting.key()] = value_json(setting, setting_value(setting, values));
  return json;
}

std::string json_text(const Json& json) {
  // A name from a person's file need not be UTF-8.
  const std::string dumped = json.dump(2, ' ', false, Json::error_handler_t::replace);
  std::string text;
  // The library leaves DEL and the control characters above ASCII as they are.
  for (size_t at = 0; at < dumped.size(); ++at) {
    const bool is_control = dumped[at] == '\xC2' && static_cast<unsigned char>(dumped[at + 1]) < 0xA0;
    if (is_control) ++at;
    text += is_control || dumped[at] == '\x7F' ? fmt::format("\\u{:04x}", static_cast<unsigned char>(dumped[at]))
                                               : std::string(1, dumped[at]);
  }
  return text + "\n";
}

}  // namespace ty::cli
