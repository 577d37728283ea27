// Below compute capability 8.0, cuDNN has no engine for bf16.

#include <cudnn_graph.h>

#include "tests/cards/card.h"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

decltype(cudnnBackendSetAttribute) TY_REAL(cudnnBackendSetAttribute);

cudnnStatus_t TY_WRAP(cudnnBackendSetAttribute)(cudnnBackendDescriptor_t descriptor, cudnnBackendAttributeName_t name,
                                                cudnnBackendAttributeType_t type, int64_t count, const void* values) {
  if (type == CUDNN_TYPE_DATA_TYPE && *static_cast<const cudnnDataType_t*>(values) == CUDNN_DATA_BFLOAT16 &&
      !ty::testing::kCard.has_bf16()) {
    return CUDNN_STATUS_NOT_SUPPORTED;
  }
  return TY_REAL(cudnnBackendSetAttribute)(descriptor, name, type, count, values);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
