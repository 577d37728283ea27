#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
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

}  // namespace ty
