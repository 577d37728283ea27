#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "engine/core/names.h"
#include "engine/core/text.h"

namespace ty {

/// What the number beside a user and an item means. Caches and snapshots store these values.
enum class ValueKind : uint8_t { none = 0, ratings = 1, counts = 2 };

/// Which user had which item, with one entry for each pair. Read-only; copies share the arrays, which `owner` keeps
/// alive.
struct Interactions {
  static constexpr int64_t kMaxRows = (int64_t{1} << 31) - 1;

  /// The users and then the items, each in order of first appearance, and spelled COLUMN:NAME.
  Names names;
  /// A user's entries are those from offsets[user] to offsets[user + 1]. Every user has one.
  std::span<const uint64_t> offsets;
  /// These count from the first item, and ascend within a user's entries.
  std::span<const uint32_t> items;
  ValueKind value_kind = ValueKind::none;
  /// They are finite. There are none if the kind is none.
  std::span<const float> values;
  /// How many of the user's entries are later than this one. There are none if the data has no times.
  std::span<const uint32_t> ages;
  std::shared_ptr<const void> owner;

  int64_t user_count() const { return std::ssize(offsets) - 1; }
  int64_t item_count() const { return names.size() - user_count(); }
  /// These two leave the column out.
  std::string_view user_name(int64_t user) const { return names[user].substr(names[user].find(':') + 1); }
  std::string_view item_name(int64_t item) const { return user_name(user_count() + item); }
};

/// See sizes.h.
struct InteractionSizes {
  static constexpr std::string_view kKind = "interactions";
  int64_t interactions = 0;  ///< Rows that repeat a pair are not among them.
  int64_t users = 0;
  int64_t items = 0;
  int64_t duplicates = 0;
  int64_t name_bytes = 0;
  ValueKind values = ValueKind::none;
  bool timed = false;

  void for_each(const auto& visit) {
    visit("interactions", TY_TEXT("Interactions"), interactions);
    visit("users", TY_TEXT("Users"), users);
    visit("items", TY_TEXT("Items"), items);
    visit("duplicates", TY_TEXT("Duplicates"), duplicates);
    visit("name_bytes", {}, name_bytes);
    visit("values", {}, values);
    visit("timed", {}, timed);
  }
};

}  // namespace ty
