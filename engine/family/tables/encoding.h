#pragma once

#include <array>

#include "engine/core/tensor.h"
#include "engine/family/tables/encoding.pb.h"

namespace ty {

using TableEncoding = proto::TableEncoding;

/// Throws Error if the tensor is damaged or from a later version.
TableEncoding parse_encoding(const Tensor& tensor);

/// A value far outside those of training must not overflow inside the network.
inline constexpr float kMostDeviations = 1e6;

/// Returns the lengths in days of the cycles on which the column's values are placed, as a sine and a cosine each.
inline std::span<const double> periods_of(const TableEncoding::Column& column) {
  static constexpr std::array kDays = {365.2425, 7.0, 1.0};
  return std::span(kDays).first(column.kind() != TableEncoding::DATE ? 0 : column.with_hour() ? 3 : 2);
}

}  // namespace ty
