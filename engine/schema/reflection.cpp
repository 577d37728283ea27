#include "engine/schema/reflection.h"

#include <fmt/format.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "engine/core/error.h"
#include "engine/schema/options.pb.h"

namespace ty::reflection {
namespace {

FieldType type_of(const FieldDescriptor& descriptor, const proto::Setting& setting) {
  switch (descriptor.cpp_type()) {
    case FieldDescriptor::CPPTYPE_FLOAT:
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return FieldType::real;
    case FieldDescriptor::CPPTYPE_BOOL:
      return FieldType::boolean;
    case FieldDescriptor::CPPTYPE_ENUM:
      return FieldType::choice;
    case FieldDescriptor::CPPTYPE_STRING:
      return setting.path() ? FieldType::path : FieldType::text;
    default:
      return FieldType::integer;
  }
}

template <class Narrow, class Wide>
Narrow narrowed(const FieldDescriptor& descriptor, const SettingValue& value) {
  const Wide wide = std::get<Wide>(value);
  const auto exact = static_cast<long double>(wide);
  if (exact < std::numeric_limits<Narrow>::lowest() || exact > std::numeric_limits<Narrow>::max()) {
    throw InputError(TY_TEXT("{0} cannot hold the number {1}."), descriptor.name(), wide);
  }
  return static_cast<Narrow>(wide);
}

/// Keeps the parser's first error. Each message warns of the keys that it does not have, so a key that all of them warn
/// of is unknown, and counts as an error.
class FirstError : public google::protobuf::io::ErrorCollector {
 public:
  explicit FirstError(size_t messages) : messages_(messages) {}

  void AddError(int line, int /*column*/, const std::string& words) override {
    if (first_.empty()) first_ = Text(TY_TEXT("The settings cannot be read at their line {0}: {1}"), line + 1, words);
  }
  void AddWarning(int line, int column, const std::string& words) override {
    if (++warnings_[{line, column}] == messages_) AddError(line, column, words);
  }
  const Text& first() const { return first_; }

 private:
  size_t messages_;
  std::map<std::pair<int, int>, size_t> warnings_;
  Text first_;
};

}  // namespace

std::optional<Field> describe(const FieldDescriptor& descriptor, std::string_view model) {
  if (!descriptor.options().HasExtension(proto::setting)) return std::nullopt;
  if (descriptor.is_repeated() || descriptor.message_type() != nullptr) {
    throw std::logic_error(descriptor.full_name() + " is a setting, so it must hold a single plain value");
  }
  const proto::Setting& setting = descriptor.options().GetExtension(proto::setting);
  const auto& models = setting.models();
  if (!model.empty() && !models.empty() && std::find(models.begin(), models.end(), model) == models.end()) {
    return std::nullopt;
  }
  Field field{.key = descriptor.name(),
              .label = Pattern{setting.label()},
              .help = Pattern{setting.help()},
              .type = type_of(descriptor, setting),
              .advanced = setting.advanced(),
              .changeable = setting.changeable(),
              .read_once = setting.read_once(),
              .code = setting.code(),
              .column = setting.column(),
              .run = setting.run()};
  if (setting.has_in_version_1()) field.in_version_1 = setting.in_version_1();
  if (setting.has_min()) field.min = setting.min();
  if (setting.has_max()) field.max = setting.max();
  if (const auto* choices = descriptor.enum_type()) {
    for (int at = 0; at < choices->value_count(); ++at) field.choices.push_back(lower_case(choices->value(at)->name()));
  }
  if (descriptor.has_default_value()) {
    auto* factory = google::protobuf::MessageFactory::generated_factory();
    field.default_value = read(*factory->GetPrototype(descriptor.containing_type()), descriptor);
  }
  return field;
}

std::string read(const Message& message, const FieldDescriptor& descriptor) {
  const auto& fields = *message.GetReflection();
  switch (descriptor.cpp_type()) {
    case FieldDescriptor::CPPTYPE_FLOAT:
      return fmt::format("{}", fields.GetFloat(message, &descriptor));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return fmt::format("{}", fields.GetDouble(message, &descriptor));
    case FieldDescriptor::CPPTYPE_STRING:
      return fields.GetString(message, &descriptor);
    default:
      std::string text;
      google::protobuf::TextFormat::PrintFieldValueToString(message, &descriptor, -1, &text);
      return lower_case(text);
  }
}

void write(Message& message, const FieldDescriptor& descriptor, const SettingValue& value) {
  const auto& fields = *message.GetReflection();
  switch (descriptor.cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return fields.SetInt32(&message, &descriptor, narrowed<int32_t, int64_t>(descriptor, value));
    case FieldDescriptor::CPPTYPE_UINT32:
      return fields.SetUInt32(&message, &descriptor, narrowed<uint32_t, int64_t>(descriptor, value));
    case FieldDescriptor::CPPTYPE_INT64:
      return fields.SetInt64(&message, &descriptor, std::get<int64_t>(value));
    case FieldDescriptor::CPPTYPE_UINT64:
      return fields.SetUInt64(&message, &descriptor, narrowed<uint64_t, int64_t>(descriptor, value));
    case FieldDescriptor::CPPTYPE_FLOAT:
      return fields.SetFloat(&message, &descriptor, narrowed<float, double>(descriptor, value));
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return fields.SetDouble(&message, &descriptor, std::get<double>(value));
    case FieldDescriptor::CPPTYPE_BOOL:
      return fields.SetBool(&message, &descriptor, std::get<bool>(value));
    case FieldDescriptor::CPPTYPE_ENUM:
      return fields.SetEnum(&message, &descriptor,
                            descriptor.enum_type()->value(narrowed<int, int64_t>(descriptor, value)));
    default:
      return fields.SetString(&message, &descriptor, std::get<std::string>(value));
  }
}

void parse_text(std::string_view text, const std::vector<std::unique_ptr<Message>>& messages) {
  if (messages.empty() && !trimmed(text).empty()) throw InputError(TY_TEXT("No settings can be given here."));
  FirstError errors(messages.size());
  for (const std::unique_ptr<Message>& message : messages) {
    google::protobuf::TextFormat::Parser parser;
    parser.AllowUnknownField(true);
    parser.SetRecursionLimit(16);
    parser.RecordErrorsTo(&errors);
    parser.ParseFromString(std::string(text), message.get());
  }
  if (!errors.first().empty()) throw InputError(errors.first());
}

}  // namespace ty::reflection
