#include "engine/schema/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "engine/core/error.h"

namespace ty {
namespace {

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

void check_range(const Field& field, double value, std::string_view text) {
  if (value >= field.min.value_or(value) && value <= field.max.value_or(value)) return;
  const std::string min = fmt::format("{}", field.min.value_or(0));
  const std::string max = fmt::format("{}", field.max.value_or(0));
  if (!field.max) throw InputError(TY_TEXT("{0} must be at least {1}, not {2}."), field.key, min, text);
  if (!field.min) throw InputError(TY_TEXT("{0} must be at most {1}, not {2}."), field.key, max, text);
  throw InputError(TY_TEXT("{0} must be from {1} to {2}, not {3}."), field.key, min, max, text);
}

double real_setting(const Field& field, std::string_view text) {
  const std::optional<double> value = parse_real(text);
  if (!value && text.find(',') != std::string_view::npos) {
    throw InputError(TY_TEXT("{0} cannot be \"{1}\". Write numbers without commas, like 10000 or 0.5."), field.key,
                     text);
  }
  if (!value) throw InputError(TY_TEXT("{0} must be a number, not \"{1}\"."), field.key, text);
  check_range(field, *value, trimmed(text));
  return *value;
}

int64_t integer_setting(const Field& field, std::string_view text) {
  if (const std::string_view digits = trimmed(text); digits.ends_with(".000") && parse_real(digits)) {
    const std::string_view whole = digits.substr(0, digits.size() - 4);
    throw InputError(TY_TEXT("{0} cannot be \"{1}\", which can be read two ways. Write {2}000 or {2}."), field.key,
                     digits, whole);
  }
  const double size = std::abs(real_setting(field, text));
  if (const std::optional<int64_t> value = parse_integer(text)) return *value;
  if (size > 0x1p53) throw InputError(TY_TEXT("{0} cannot hold the number {1}."), field.key, text);
  throw InputError(TY_TEXT("{0} must be a whole number, not \"{1}\"."), field.key, text);
}

bool boolean_setting(const Field& field, std::string_view text) {
  if (const std::optional<bool> value = parse_boolean(text)) return *value;
  throw InputError(TY_TEXT("{0} must be true or false, not \"{1}\"."), field.key, text);
}

int64_t choice_setting(const Field& field, std::string_view text) {
  const auto found = std::ranges::find(field.choices, canonical_name(text));
  if (found != field.choices.end()) return found - field.choices.begin();
  throw InputError(TY_TEXT("{0} cannot be \"{1}\". Choose one of: {2}."), field.key, text, joined(field.choices));
}

std::string path_setting(std::string_view text) {
  if (trimmed(text).empty()) return {};
  // The tilde is expanded here, because no shell sees a form's text, and not every shell expands it after "key=".
  const char* home = text.starts_with("~/") ? std::getenv("HOME") : nullptr;
  const std::filesystem::path path = home != nullptr ? home + std::string(text.substr(1)) : std::string(text);
  return std::filesystem::absolute(path).lexically_normal();
}

size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    size_t diagonal = row[0]++;
    for (size_t at = 1; at < row.size(); ++at) {
      const size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  return std::nullopt;
}

std::optional<double> parse_real(std::string_view text) {
  const std::optional<double> number = parse_whole_text<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<int64_t> parse_integer(std::string_view text) {
  if (const std::optional<int64_t> exact = parse_whole_text<int64_t>(text)) return exact;
  const std::optional<double> number = parse_real(text);
  if (!number || *number != std::trunc(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<int64_t>(*number);
}

std::string canonical_name(std::string_view name) {
  std::string result = lower_case(trimmed(name));
  std::ranges::replace(result, '-', '_');
  return result;
}

SettingValue parse_setting(const Field& field, std::string_view text) {
  switch (field.type) {
    case FieldType::integer:
      return integer_setting(field, text);
    case FieldType::real:
      return real_setting(field, text);
    case FieldType::boolean:
      return boolean_setting(field, text);
    case FieldType::choice:
      return choice_setting(field, text);
    case FieldType::path:
      return path_setting(text);
    case FieldType::text:
      break;
  }
  return std::string(text);
}

const std::string& nearest_key(const std::vector<Field>& fields, std::string_view key) {
  // These are the names in scikit-learn, XGBoost, LightGBM, umap-learn and gensim.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kElsewhere = {{
      {"n_estimators", "epochs"},
      {"num_boost_round", "epochs"},
      {"iterations", "epochs"},
      {"max_iter", "epochs"},
      {"n_epochs", "epochs"},
      {"eta", "learning_rate"},
      {"lr", "learning_rate"},
      {"early_stopping_rounds", "patience"},
      {"n_components", "dim"},
      {"vector_size", "dim"},
      {"y", "label"},
  }};
  for (const auto& [theirs, ours] : kElsewhere) {
    if (const auto found = std::ranges::find(fields, ours, &Field::key); theirs == key && found != fields.end())
      return found->key;
  }
  // If one key contains the other, as "dimension" contains "dim", that counts as a single edit.
  const auto distance = [key](const Field& field) {
    const bool part = key.size() > 2 && (field.key.find(key) != std::string::npos || key.starts_with(field.key));
    return part ? 1 : edit_distance(key, field.key);
  };
  return std::ranges::min_element(fields, {}, distance)->key;
}

}  // namespace ty
