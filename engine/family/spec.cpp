#include "engine/family/spec.h"

#include <algorithm>
#include <charconv>

#include "engine/core/error.h"
#include "engine/schema/sizes.h"
#include "engine/schema/values.h"

namespace ty {

void assign_to_spec(RunSpec& spec, std::string_view assignment) {
  assign_either(spec.settings, spec.dataset.options, assignment);
}

void assign_either(Settings& settings, Settings& options, std::string_view assignment) {
  assignment = assignment.substr(std::min(assignment.size(), assignment.find_first_not_of(' ')));
  const std::string key = canonical_name(assignment.substr(0, assignment.find('=')));
  const auto has_key = [&](const Settings& some) { return std::ranges::count(some.fields(), key, &Field::key) > 0; };
  if (key.starts_with(kImportPrefix)) return options.assign(assignment.substr(kImportPrefix.size()));
  (!has_key(settings) && has_key(options) ? options : settings).assign(assignment);
}

void check_named_files(const Settings& settings, bool begun) {
  for (const Field& field : settings.fields()) {
    const fs::path file = field.type == FieldType::path ? settings.get(field.key).value_or("") : "";
    if (!file.empty() && !(begun && field.read_once) && !fs::exists(file)) {
      throw InputError(
          {file},
          TY_TEXT("The setting \"{0}\" names this file, which does not exist. Set it to another path, or to nothing."),
          field.key);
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
