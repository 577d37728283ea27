#include "engine/run/spec.h"

#include <algorithm>
#include <charconv>

#include "engine/core/error.h"
#include "engine/schema/sizes.h"
#include "engine/schema/values.h"

namespace ty {

void assign_to_spec(RunSpec& spec, std::string_view assignment) {
  assignment = assignment.substr(std::min(assignment.size(), assignment.find_first_not_of(' ')));
  const std::string key = canonical_name(assignment.substr(0, assignment.find('=')));
  const auto has_key = [&](const Settings& settings) {
    return std::ranges::count(settings.fields(), key, &Field::key) > 0;
  };
  if (key.starts_with(kImportPrefix)) return spec.dataset.options.assign(assignment.substr(kImportPrefix.size()));
  (!has_key(spec.settings) && has_key(spec.dataset.options) ? spec.dataset.options : spec.settings).assign(assignment);
}

void check_spares_inputs(const RunSpec& spec, const fs::path& output, const fs::path& other_input) {
  std::vector<fs::path> inputs = {spec.dataset.source, other_input};
  for (const Field& field : spec.settings.fields()) {
    if (field.type == FieldType::path) inputs.emplace_back(spec.settings.get(field.key).value_or(""));
  }
  for (const fs::path& input : inputs) {
    if (std::error_code absent; fs::equivalent(input, output, absent)) {
      throw InputError({output},
                       TY_TEXT("This file is an input, and the output would replace it. Choose another name."));
    }
  }
}

uint64_t parse_seed(std::string_view text) {
  text = trimmed(text);
  uint64_t seed = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (failure == std::errc() && end == text.data() + text.size()) return seed;
  throw InputError(TY_TEXT("The seed \"{0}\" is not a whole number from 0 to {1}."), text, UINT64_MAX);
}

int64_t parse_gpu_memory(std::string_view text) {
  const int64_t bytes = parse_bytes(text);
  if (bytes <= 0) throw InputError(TY_TEXT("\"{0}\" leaves no GPU memory. Give a size such as 16GiB."), text);
  return bytes;
}

}  // namespace ty
