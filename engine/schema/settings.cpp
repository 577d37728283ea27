#include "engine/schema/settings.h"

#include <google/protobuf/message.h>
#include <google/protobuf/text_format.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/schema/reflection.h"

namespace ty {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

struct Settings::Parts {
  struct Place {
    Message& message;
    const FieldDescriptor& descriptor;
  };

  std::vector<std::unique_ptr<Message>> messages;
  std::vector<Field> fields;

  void add_copy(const Message& message) { messages.emplace_back(message.New())->CopyFrom(message); }

  Place place_of(const Field& field) const {
    for (const std::unique_ptr<Message>& message : messages) {
      if (const FieldDescriptor* found = message->GetDescriptor()->FindFieldByName(field.key))
        return {*message, *found};
    }
    throw std::logic_error("no message holds the setting " + field.key);
  }
};

Settings::Settings() : parts_(std::make_unique<Parts>()) {}

Settings::Settings(const std::vector<const Message*>& messages, std::string_view model) : Settings() {
  for (const Message* message : messages) {
    const auto& type = *message->GetDescriptor();
    for (int at = 0; at < type.field_count(); ++at) {
      std::optional<Field> field = reflection::describe(*type.field(at), model);
      if (!field) continue;
      if (std::ranges::count(parts_->fields, field->key, &Field::key) > 0) {
        throw std::logic_error("two messages hold the setting " + field->key);
      }
      parts_->fields.push_back(std::move(*field));
    }
    parts_->add_copy(*message);
  }
}

Settings::Settings(const Settings& other) : Settings() {
  parts_->fields = other.parts_->fields;
  for (const std::unique_ptr<Message>& message : other.parts_->messages) parts_->add_copy(*message);
}

Settings& Settings::operator=(const Settings& other) {
  if (this != &other) *this = Settings(other);
  return *this;
}

Settings::Settings(Settings&& other) noexcept : Settings() { parts_.swap(other.parts_); }

Settings& Settings::operator=(Settings&& other) noexcept {
  parts_.swap(other.parts_);
  return *this;
}

Settings::~Settings() = default;

const std::vector<Field>& Settings::fields() const { return parts_->fields; }

const Field& Settings::field(std::string_view key) const {
  const std::string name = canonical_name(key);
  const auto found = std::ranges::find(fields(), name, &Field::key);
  if (found != fields().end()) return *found;
  if (fields().empty()) throw InputError(TY_TEXT("No settings can be given here."));
  for (const std::unique_ptr<Message>& message : parts_->messages) {
    const FieldDescriptor* other = message->GetDescriptor()->FindFieldByName(name);
    if (other == nullptr || !reflection::describe(*other, "")) continue;
    throw InputError(TY_TEXT("The setting \"{0}\" belongs to other models than this one. Leave it out."), name);
  }
  std::vector<std::string> keys;
  keys.reserve(fields().size());
  for (const Field& known : fields()) keys.push_back(known.key);
  throw InputError(TY_TEXT("There is no setting \"{0}\" here. The nearest is \"{1}\". The settings are: {2}."), key,
                   nearest_key(fields(), name), joined(keys));
}

std::optional<std::string> Settings::get(std::string_view key) const {
  if (!is_set(key)) return field(key).default_value;
  const auto [message, descriptor] = parts_->place_of(field(key));
  return reflection::read(message, descriptor);
}

bool Settings::is_set(std::string_view key) const {
  const auto [message, descriptor] = parts_->place_of(field(key));
  return message.GetReflection()->HasField(message, &descriptor);
}

void Settings::set(std::string_view key, std::string_view value) {
  const Field& setting = field(key);
  const bool no_file = setting.type == FieldType::path && trimmed(value).empty();
  if (!setting.default_value && (no_file || canonical_name(value) == "auto")) return unset(key);
  const auto [message, descriptor] = parts_->place_of(setting);
  reflection::write(message, descriptor, parse_setting(setting, value));
}

void Settings::assign(std::string_view assignment) {
  const size_t sign = assignment.find('=');
  if (sign == std::string_view::npos) {
    throw InputError(TY_TEXT("\"{0}\" gives no value. Write a setting as key=value."), assignment);
  }
  set(assignment.substr(0, sign), assignment.substr(sign + 1));
}

void Settings::unset(std::string_view key) {
  const auto [message, descriptor] = parts_->place_of(field(key));
  message.GetReflection()->ClearField(&message, &descriptor);
}

void Settings::pin_defaults() {
  for (const Field& setting : fields()) {
    if (setting.default_value && !is_set(setting.key)) set(setting.key, *setting.default_value);
  }
}

std::string Settings::serialize() const {
  std::string text;
  for (const std::unique_ptr<Message>& message : parts_->messages) {
    std::string part;
    google::protobuf::TextFormat::PrintToString(*message, &part);
    text += part;
  }
  return text;
}

void Settings::parse(std::string_view text) {
  Settings parsed = *this;
  reflection::parse_text(text, parsed.parts_->messages);
  // Protobuf has checked the types, but not the ranges, and it accepts "nan" as a number.
  for (const Field& setting : parsed.fields()) {
    if (parsed.is_set(setting.key)) parse_setting(setting, *parsed.get(setting.key));
  }
  for (size_t at = 0; at < parts_->messages.size(); ++at) parts_->messages[at]->CopyFrom(*parsed.parts_->messages[at]);
}

Message& Settings::message_like(const Message& prototype) const {
  for (const std::unique_ptr<Message>& message : parts_->messages) {
    if (message->GetDescriptor() == prototype.GetDescriptor()) return *message;
  }
  throw std::logic_error("these settings hold no " + prototype.GetTypeName());
}

}  // namespace ty
