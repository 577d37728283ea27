#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.h"

namespace google::protobuf {
class Message;
}

namespace ty {

enum class FieldType { integer, real, boolean, choice, text, path };

/// One setting, as its .proto file describes it.
struct Field {
  std::string key;
  Text label;
  Text help;
  FieldType type = FieldType::text;
  std::optional<double> min;
  std::optional<double> max;
  std::vector<std::string> choices;  ///< An enum's values in lower case.
  bool advanced = false;
  bool changeable = false;  ///< A resumed run may change it.
  bool read_once = false;   ///< It names a file that a run needs only when it starts.
  bool code = false;        ///< It holds text of many lines.
  bool column = false;      ///< It names a column of the dataset.
  bool run = false;         ///< The name of another run.
  /// It is absent for an automatic setting, whose value follows from the data.
  std::optional<std::string> default_value;
  /// It is set if run files of version 1 lacked the setting. Their runs trained as with this value.
  std::optional<std::string> in_version_1;
};

/// Typed values in protobuf messages, read and written by key. It is a value: copies are independent.
class Settings {
 public:
  Settings();
  /// Starts from copies of the messages, whose keys must differ. Only the fields that `model` has are offered.
  explicit Settings(const std::vector<const google::protobuf::Message*>& messages, std::string_view model = {});
  Settings(const Settings& other);
  Settings& operator=(const Settings& other);
  Settings(Settings&& other) noexcept;
  Settings& operator=(Settings&& other) noexcept;
  ~Settings();

  /// Lists the settings in the order of the messages and of their fields.
  const std::vector<Field>& fields() const;
  /// Throws InputError for an unknown key, naming the nearest and listing the known.
  const Field& field(std::string_view key) const;

  /// Returns the value that was set, else the default, else nothing.
  std::optional<std::string> get(std::string_view key) const;
  bool is_set(std::string_view key) const;
  /// "auto" unsets an automatic setting. Throws InputError for a value of the wrong type or out of range.
  void set(std::string_view key, std::string_view value);
  /// Does what set() does, given "key=value".
  void assign(std::string_view assignment);
  void unset(std::string_view key);
  /// Writes every default into the messages, so that a later release's defaults cannot change a stored run.
  void pin_defaults();

  /// Returns the messages in protobuf's text format. parse() reads that back, and throws InputError on bad text.
  std::string serialize() const;
  void parse(std::string_view text);

  /// Returns the message of that generated type.
  template <class Message>
  const Message& as() const {
    return static_cast<const Message&>(message_like(Message::default_instance()));
  }
  template <class Message>
  Message& as() {
    return static_cast<Message&>(message_like(Message::default_instance()));
  }

 private:
  google::protobuf::Message& message_like(const google::protobuf::Message& prototype) const;

  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ty
