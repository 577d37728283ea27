#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/text_format.h>

#include <algorithm>

#include "engine/data/dataset.h"
#include "engine/data/profile.pb.h"

namespace ty {
namespace {

constexpr int kProfileVersion = 1;
using Stored = proto::StoredProfile;

struct QuietErrors : google::protobuf::io::ErrorCollector {
  void AddError(int /*line*/, int /*column*/, const std::string& /*message*/) override {}
};

void store(const Text& text, Stored::Sentence* stored) { store_text(text, *stored); }

void store(const Count& count, Stored::Figure* stored) {
  stored->set_key(count.key);
  store(count.label, stored->mutable_label());
  stored->set_value(count.value);
}

void store(const ClassCount& count, Stored::Class* stored) {
  stored->set_name(count.name);
  stored->set_train_rows(count.train_rows);
  stored->set_validation_rows(count.validation_rows);
}

void store(const ColumnProfile& column, Stored::Column* stored) {
  stored->set_name(column.name);
  stored->set_type(column.type);
  stored->set_missing(column.missing);
  stored->set_distinct(column.distinct);
  stored->set_whole_numbers(column.whole_numbers);
  if (column.role != Role::none) stored->set_role(std::string(kRoleNames.at(static_cast<size_t>(column.role))));
  if (column.month_first) stored->set_month_first(*column.month_first);
  if (column.scored_rows > 0) stored->set_scored_rows(column.scored_rows);
  if (column.sorted) stored->set_sorted(true);
  if (column.ordinal) stored->set_ordinal(true);
  if (column.names_series) stored->set_names_series(true);
  if (column.mean_bytes > 0) stored->set_mean_bytes(column.mean_bytes);
  if (column.mean_words > 0) stored->set_mean_words(column.mean_words);
  if (column.decimal_comma) stored->set_decimal_comma(true);
  const ColumnHistogram& histogram = column.histogram;
  stored->mutable_counts()->Add(histogram.counts.begin(), histogram.counts.end());
  for (const std::string& category : histogram.categories) stored->add_categories(category);
  if (histogram.bin_width == 0) return;
  stored->set_low(histogram.low);
  stored->set_high(histogram.high);
  stored->set_bin_width(histogram.bin_width);
}

Text restore(const Stored::Sentence& stored) { return load_text(stored); }

ColumnProfile restore(const Stored::Column& stored) {
  ColumnHistogram histogram{std::vector(stored.counts().begin(), stored.counts().end()),
                            std::vector(stored.categories().begin(), stored.categories().end()), stored.low(),
                            stored.high(), stored.bin_width()};
  if (!histogram.categories.empty()) histogram.counts.resize(histogram.categories.size());
  return {.name = stored.name(),
          .type = stored.type(),
          .missing = stored.missing(),
          .distinct = stored.distinct(),
          .whole_numbers = stored.whole_numbers(),
          .histogram = histogram,
          .role = static_cast<Role>((std::ranges::find(kRoleNames, stored.role()) - kRoleNames.begin()) %
                                    kRoleNames.size()),
          .month_first = stored.has_month_first() ? std::optional(stored.month_first()) : std::nullopt,
          .decimal_comma = stored.decimal_comma(),
          .scored_rows = stored.scored_rows(),
          .sorted = stored.sorted(),
          .ordinal = stored.ordinal(),
          .names_series = stored.names_series(),
          .mean_bytes = stored.mean_bytes(),
          .mean_words = stored.mean_words()};
}

Count restore(const Stored::Figure& stored) { return {stored.key(), restore(stored.label()), stored.value()}; }

}  // namespace

std::string serialize_profile(const DatasetProfile& profile) {
  Stored stored;
  stored.set_version(kProfileVersion);
  stored.set_kind(profile.kind);
  stored.set_format(profile.format);
  stored.set_fingerprint(profile.fingerprint);
  for (const Count& count : profile.counts) store(count, stored.add_counts());
  for (const Count& size : profile.hidden_counts) store(size, stored.add_sizes());
  for (const Text& warning : profile.warnings) store(warning, stored.add_warnings());
  store(profile.distribution.x_label, stored.mutable_x_label());
  store(profile.distribution.y_label, stored.mutable_y_label());
  for (const double x : profile.distribution.x) stored.add_x(x);
  for (const double y : profile.distribution.y) stored.add_y(y);
  for (const ClassCount& count : profile.classes) store(count, stored.add_classes());
  for (const Text& cause : profile.unreadable) store(cause, stored.add_unreadable());
  for (const ColumnProfile& column : profile.columns) store(column, stored.add_columns());
  for (const std::string& name : profile.dimension_names) stored.add_dimension_names(name);
  std::string text;
  google::protobuf::TextFormat::PrintToString(stored, &text);
  return text;
}

DatasetProfile parse_profile(std::string_view stored_text) {
  Stored stored;
  QuietErrors errors;
  google::protobuf::TextFormat::Parser parser;
  parser.RecordErrorsTo(&errors);
  parser.AllowUnknownField(true);
  if (!parser.ParseFromString(std::string(stored_text), &stored) || stored.version() != kProfileVersion ||
      stored.x_size() != stored.y_size()) {
    throw Error(TY_TEXT("A dataset's stored profile is damaged, or from a newer Trainyard. Import the dataset again."));
  }
  DatasetProfile profile{.kind = stored.kind(), .format = stored.format(), .fingerprint = stored.fingerprint()};
  for (const auto& count : stored.counts()) profile.counts.push_back(restore(count));
  for (const auto& size : stored.sizes()) profile.hidden_counts.push_back(restore(size));
  for (const auto& warning : stored.warnings()) profile.warnings.push_back(restore(warning));
  profile.distribution = {restore(stored.x_label()), restore(stored.y_label()),
                          std::vector(stored.x().begin(), stored.x().end()),
                          std::vector(stored.y().begin(), stored.y().end())};
  for (const auto& count : stored.classes())
    profile.classes.push_back({count.name(), count.train_rows(), count.validation_rows()});
  for (const auto& cause : stored.unreadable()) profile.unreadable.push_back(restore(cause));
  profile.dimension_names.assign(stored.dimension_names().begin(), stored.dimension_names().end());
  for (const auto& column : stored.columns()) profile.columns.push_back(restore(column));
  return profile;
}

}  // namespace ty
