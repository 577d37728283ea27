#pragma once

#include "engine/core/tensor.h"
#include "engine/models/network/tables/encoding.pb.h"

namespace ty::network {

using Encoding = proto::TableEncoding;

/// Throws Error if the tensor is damaged or from a later version.
Encoding parse_encoding(const Tensor& tensor);

}  // namespace ty::network
