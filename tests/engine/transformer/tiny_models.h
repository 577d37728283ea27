#pragma once

// The tiny models and the texts of record.py, and what transformers computed from them.

#include <nlohmann/json.hpp>

#include "engine/transformer/checkpoint.h"
#include "engine/transformer/text_passes.h"
#include "tests/support/on_device.h"

namespace ty::testing {

const nlohmann::json& recorded_transformers();

/// Returns seeded numbers from -1 to 1.
std::vector<float> hashed_noise(uint32_t key, int64_t count);
Tensor tiny_tensor(const std::string& name, const std::vector<int64_t>& shape);
State tiny_checkpoint(const std::string& kind);
transformer::TextNetSpec tiny_spec(const std::string& kind);
/// The tokens last as long as the program.
transformer::Tokens tiny_text(int number, int length);

/// Adds the rows of the precisions, as the column `bf16`.
void add_precision_rows(const char* column, const std::vector<const char*>& values);
/// Returns the largest difference, as a share of the largest expected number or of 1. A NaN makes it infinite.
double largest_error(std::span<const float> found, std::span<const float> expected);

}  // namespace ty::testing

#define TY_VERIFY_BELOW(value, limit)                                    \
  do {                                                                   \
    const double measured = (value);                                     \
    QVERIFY2(measured < (limit), qPrintable(QString::number(measured))); \
  } while (false)
