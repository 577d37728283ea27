#include "engine/data/vectors/builder.h"

#include <algorithm>
#include <cmath>

#include "engine/data/label_case.h"

namespace ty::data {

void VectorBuilder::add(std::string_view name, std::span<const double> values, std::string_view label,
                        const std::function<Location()>& where) {
  // Squares of distances must stay finite as floats.
  constexpr double kLargest = 1e15;
  const int64_t row = names_.size();
  const std::string own = name.empty() ? std::to_string(row + 1) : std::string(name);
  if (row == 0) dim_ = std::ssize(values);
  if (dim_ < 1 || dim_ > Vectors::kMaxDim)
    throw InputError(where(), TY_TEXT("A vector has from 1 to {0} numbers, and these have {1}. Check the separator."),
                     Vectors::kMaxDim, dim_);
  if (std::ssize(values) != dim_) {
    throw InputError(where(), TY_TEXT("\"{0}\" has {1} numbers where the others have {2}. Correct or remove it."),
                     excerpt(own), values.size(), dim_);
  }
  if (own.find_first_of("\r\n") != std::string::npos)
    throw InputError(where(), TY_TEXT("The name \"{0}\" runs over several lines. Check its quotes."), excerpt(own));
  if (names_.intern(own) != row) {
    throw InputError(where(),
                     TY_TEXT("A second vector is named \"{0}\". Rename it or, in a table, set name_column to none."),
                     excerpt(own));
  }
  for (const double value : values) {
    if (!(std::abs(value) <= kLargest)) {
      throw InputError(
          where(), TY_TEXT("\"{0}\" holds {1}, which is not a finite number of a usable size. Correct or remove it."),
          excerpt(own), value);
    }
  }
  std::ranges::transform(values, values_.extend(values.size()).begin(),
                         [](double value) { return static_cast<float>(value); });
  make_room(labels_);
  labels_.push_back(label.empty() ? kNoLabel : label_names_.intern(label));
}

void VectorBuilder::expect(double rows, double dim) const {
  // Besides its values, a row has a label, and a name with its offset and its two hash slots.
  constexpr double kBytesPerRow = 29;
  if (!previews()) require_memory(rows * (dim * sizeof(float) + kBytesPerRow));
}

void VectorBuilder::merge_labels_by_case() {
  std::vector<std::string> spellings;
  for (int64_t code = 0; code < label_names_.size(); ++code) {
    make_room(spellings);
    spellings.emplace_back(label_names_.names()[code]);
  }
  std::vector<uint32_t> codes = merge_by_case(spellings, warnings);
  label_names_ = {};
  for (uint32_t& code : codes) code = label_names_.intern(spellings[code]);
  for (uint32_t& label : labels_) label = label == kNoLabel ? label : codes[label];
}

Vectors VectorBuilder::vectors() const {
  return {names_.names(), dim_, values_.view(), std::span(labels_).first(label_names_.size() > 0 ? labels_.size() : 0),
          label_names_.names()};
}

}  // namespace ty::data
