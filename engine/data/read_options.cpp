#include "engine/data/read_options.h"

#include <algorithm>
#include <sstream>

#include "engine/data/dispatch.h"
#include "engine/data/import_options.pb.h"

namespace ty {

Settings import_options() { return Settings({&proto::ImportOptions::default_instance()}); }

Settings import_options(std::string_view kind) { return Settings({&proto::ImportOptions::default_instance()}, kind); }

std::optional<std::string> given_option(const Settings& options, std::string_view key) {
  if (std::ranges::count(options.fields(), key, &Field::key) == 0) return std::nullopt;
  return options.get(key);
}

namespace data {
namespace {

/// The letters are in the order of ImportOptions.Separator.
constexpr std::string_view kSeparatorLetters = " \t,;|:";

std::optional<std::string> column_option(const std::string& value) {
  if (trimmed(value).empty()) return std::nullopt;
  return std::string(trimmed(value));
}

}  // namespace

ReadOptions read_options(const Settings& settings) {
  if (settings.fields().empty()) return {};
  const auto& message = settings.as<proto::ImportOptions>();
  ReadOptions options{.format = given_option(settings, "format"),
                      .source = column_option(message.source()),
                      .target = column_option(message.target()),
                      .weight = column_option(message.weight())};
  if (message.has_separator()) options.separator = kSeparatorLetters[message.separator()];
  if (message.has_header()) options.header = message.header();
  if (message.has_node_kinds()) options.two_node_kinds = message.node_kinds() == proto::ImportOptions::TWO;
  if (message.has_merge_numbers()) options.merge_numbers = message.merge_numbers();
  if (message.has_decimal_comma()) options.decimal_comma = message.decimal_comma();
  if (message.has_date_order()) options.month_first = message.date_order() == proto::ImportOptions::MONTH_FIRST;
  options.encoding = trimmed(message.encoding());
  options.sheet = trimmed(message.sheet());
  for (size_t role = 1; role < kRoleNames.size(); ++role) {
    const std::string key = std::string(kRoleNames.at(role)) + "_column";
    if (const auto column = column_option(given_option(settings, key).value_or("")))
      options.role_columns[static_cast<Role>(role)] = *column;
  }
  options.keep_label_case = message.keep_label_case();
  options.categories = message.categories();
  options.numbers = message.numbers();
  options.dates = trimmed(message.dates());
  std::istringstream spellings(message.missing_values());
  for (std::string spelling; std::getline(spellings, spelling, ',');) {
    if (!trimmed(spelling).empty()) options.missing_values.emplace_back(trimmed(spelling));
  }
  options.skip_bad_rows = message.skip_bad_rows();
  options.word_window = message.word_window();
  options.min_count = message.min_count();
  options.words_as_written = message.words_as_written();
  return options;
}

void write_options(const ReadOptions& options, Settings& settings) {
  if (options.format) settings.set("format", *options.format);
  auto& message = settings.as<proto::ImportOptions>();
  if (options.separator) {
    message.set_separator(static_cast<proto::ImportOptions::Separator>(kSeparatorLetters.find(*options.separator)));
  }
  if (options.header) message.set_header(*options.header);
  if (options.source) message.set_source(*options.source);
  if (options.target) message.set_target(*options.target);
  if (options.weight) message.set_weight(*options.weight);
  if (options.decimal_comma) message.set_decimal_comma(*options.decimal_comma);
}

}  // namespace data
}  // namespace ty
