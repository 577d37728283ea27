#include "engine/data/vectors/builder.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engine/core/parallel.h"
#include "engine/data/label_case.h"

namespace ty::data {
namespace {

/// Squares of distances must stay finite as floats.
bool is_usable(double value) { return std::abs(value) <= 1e15; }

void require_usable(std::string_view name, std::span<const double> values, const std::function<Location()>& where) {
  if (const auto bad = std::ranges::find_if_not(values, is_usable); bad != values.end()) {
    throw InputError(where(),
                     TY_TEXT("\"{0}\" holds {1}, which is not a finite number of a usable size. Correct or remove it."),
                     excerpt(name), *bad);
  }
}

void narrow(std::span<const double> values, float* to) {
  std::ranges::transform(values, to, [](double value) { return static_cast<float>(value); });
}

}  // namespace

void VectorBuilder::add(std::string_view name, std::span<const double> values, std::string_view label,
                        const std::function<Location()>& where) {
  const std::string own = name.empty() ? std::to_string(names_.size() + 1) : std::string(name);
  check_length(own, std::ssize(values), where);
  add_name(own, where);
  require_usable(own, values, where);
  narrow(values, values_.extend(values.size()).data());
  add_label(label);
}

void VectorBuilder::add_all(const Block& block, const Location& where) {
  const auto at_file = [&] { return where; };
  const int64_t first = names_.size();
  check_length({}, block.dim, at_file);
  for (int64_t row = 0; row < block.rows; ++row) {
    const bool named = !block.names.empty() && !block.names[row].empty();
    const std::string name = named ? block.names[row] : std::to_string(first + row + 1);
    block.names.empty() ? static_cast<void>(names_.append(name)) : add_name(name, at_file);
    add_label(block.labels.empty() ? std::string_view() : block.labels[row]);
  }
  const std::span<float> to = values_.extend(block.rows * dim_);
  std::mutex mutex;
  int64_t usable = block.rows;
  parallel_for(block.rows, 1 + (1 << 17) / dim_, [&](int64_t begin, int64_t end) {
    std::vector<double> values;
    for (int64_t row = begin; row < end; ++row) {
      block.read(row, values);
      if (!std::ranges::all_of(values, is_usable)) {
        const std::scoped_lock lock(mutex);
        usable = std::min(usable, row);
        return;
      }
      narrow(values, &to[row * dim_]);
    }
  });
  if (usable == block.rows) return;
  values_.drop_last((block.rows - usable) * dim_);
  std::vector<double> values;
  block.read(usable, values);
  require_usable(names_.names()[first + usable], values, at_file);
}

void VectorBuilder::check_length(std::string_view name, int64_t dim, const std::function<Location()>& where) {
  if (names_.size() == 0) dim_ = dim;
  if (dim_ < 1 || dim_ > Vectors::kMaxDim)
    throw InputError(where(), TY_TEXT("A vector has from 1 to {0} numbers, and these have {1}. Check the separator."),
                     Vectors::kMaxDim, dim_);
  if (dim != dim_) {
    throw InputError(where(), TY_TEXT("\"{0}\" has {1} numbers where the others have {2}. Correct or remove it."),
                     excerpt(name), dim, dim_);
  }
}

void VectorBuilder::add_name(const std::string& name, const std::function<Location()>& where) {
  if (name.find_first_of("\r\n") != std::string::npos)
    throw InputError(where(), TY_TEXT("The name \"{0}\" runs over several lines. Check its quotes."), excerpt(name));
  if (const int64_t row = names_.size(); names_.intern(name) != row) {
    throw InputError(where(),
                     TY_TEXT("A second vector is named \"{0}\". Rename it or, in a table, set name_column to none."),
                     excerpt(name));
  }
}

void VectorBuilder::add_label(std::string_view label) {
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
