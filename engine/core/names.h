#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ty {

/// A view of the names of a table's rows: name i is text[offsets[i] .. offsets[i + 1]). It owns nothing.
struct Names {
  std::span<const uint64_t> offsets;
  std::span<const char> text;

  int64_t size() const { return offsets.empty() ? 0 : static_cast<int64_t>(offsets.size()) - 1; }
  std::string_view operator[](int64_t row) const {
    return {text.data() + offsets[row], offsets[row + 1] - offsets[row]};
  }
};

/// Names with their own memory.
class OwnedNames {
 public:
  void add(std::string_view name) {
    text_ += name;
    offsets_.push_back(text_.size());
  }
  void clear() {
    text_.clear();
    offsets_.resize(1);
  }
  /// The view is valid until this object changes or moves.
  Names view() const { return {offsets_, text_}; }

 private:
  std::vector<uint64_t> offsets_ = {0};
  std::string text_;
};

/// Finds the first row of a name. The names must outlive it. It is one flat array, since a map that allocates for each
/// name takes seconds to fill and to free with a graph's millions.
class NameIndex {
 public:
  explicit NameIndex(const Names& names);
  const Names& names() const { return names_; }
  std::optional<uint32_t> find(std::string_view name) const;

 private:
  static constexpr uint32_t kFree = UINT32_MAX;
  struct Slot {
    uint32_t row = kFree;
    /// The upper half of the name's hash, which spares most comparisons of text.
    uint32_t tag = 0;
  };

  /// Returns the slot that has the name, or the free one where it belongs.
  size_t place_of(std::string_view name, uint64_t hash) const;

  Names names_;
  std::vector<Slot> slots_;
};

}  // namespace ty
