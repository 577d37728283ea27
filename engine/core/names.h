#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>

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

/// Finds a row by its name. The names must outlive it.
class NameIndex {
 public:
  explicit NameIndex(const Names& names);
  std::optional<uint32_t> find(std::string_view name) const;

 private:
  std::unordered_map<std::string_view, uint32_t> rows_;
};

}  // namespace ty
