#pragma once

// What the readers of a tokenizer.json's parts share. They throw InputError without a place, or Json::exception, and
// the Tokenizer adds the file.

#include "engine/hub/json.h"

namespace ty::hub {

/// `what` is spelled as in the file, such as "normalizer Nmt".
[[noreturn]] inline void fail_unsupported(const std::string& what) {
  throw InputError(
      TY_TEXT("This tokenizer uses {0}, which is not supported. Choose a model with the tokenizer of BERT, "
              "MPNet, RoBERTa or XLM-R."),
      what);
}

[[noreturn]] inline void fail_damaged(const std::string& part) {
  throw InputError(TY_TEXT("The tokenizer's \"{0}\" is missing or damaged. Fetch or save the model again."), part);
}

inline int32_t token_id(const Json& number) {
  if (!number.is_number_unsigned() || number.get<uint64_t>() >= INT32_MAX) fail_damaged("id");
  return number.get<int32_t>();
}

/// Lists the steps of a part, which is null, one step, or a Sequence that has its steps under `key`.
inline std::vector<const Json*> steps_of(const Json& part, const std::string& key) {
  constexpr size_t kMostSteps = 64;
  if (part.is_null()) return {};
  if (part.at("type") != "Sequence") return {&part};
  std::vector<const Json*> steps;
  for (const Json& inner : part.at(key)) {
    for (const Json* step : steps_of(inner, key)) steps.push_back(step);
    if (steps.size() > kMostSteps) fail_damaged(key);
  }
  return steps;
}

/// No real tokenizer puts more than this in the place of one character or match.
inline constexpr size_t kMostReplacementBytes = 256;

/// Steps that each lengthen the text would together fill any memory.
inline void check_growth(size_t text_bytes, size_t bytes_now) {
  if (bytes_now > 32 * text_bytes + 4 * kMostReplacementBytes)
    throw InputError(TY_TEXT("The tokenizer makes a text more than 32 times as long. Choose another model."));
}

}  // namespace ty::hub
