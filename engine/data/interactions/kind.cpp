#include "engine/data/interactions/kind.h"

#include <algorithm>
#include <cmath>

#include "engine/data/array_cache.h"
#include "engine/data/dispatch.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/profile.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/interactions/rows.h"
#include "engine/data/sizes.h"

namespace ty::data {
namespace {

constexpr std::string_view kInteractionsMark = "TYINTER\n";

/// The same rows are also a graph's and a table's, so only an option of this kind claims them.
bool claims_interactions(const fs::path& /*source*/, const Settings& options) {
  return std::ranges::any_of(std::array{"user_column", "item_column", "value_column", "values_are"},
                             [&](const char* key) { return given_option(options, key).has_value(); });
}

ValueKind value_kind_of(const InteractionRows& rows, const Settings& options) {
  const std::optional<std::string> given = given_option(options, "values_are");
  if (!given) return likely_value_kind(rows);
  return given == "ratings" ? ValueKind::ratings : ValueKind::counts;
}

void fill_interactions_preview(const fs::path& source, const Settings& settings, Preview& preview) {
  constexpr size_t kStartBytes = size_t{1} << 19, kRows = 50, kColumns = 32;
  const InteractionOptions options(settings);
  std::vector<Text> ignored;
  const std::vector<fs::path> files = graph_files(source, {}, ignored).train;
  Source start;
  for (size_t part = 0; part < files.size() && start.text.empty(); ++part)
    start = open_interactions(files[part], options.read, {}, kStartBytes);
  if (files.size() > 1) start.whole = false;

  const EdgeLayout shown = outline(start, edge_options(start.file, options.read));
  const size_t width = shown.header.empty() ? std::min(shown.width, kColumns) : shown.width;
  preview.column_names = shown.header;
  while (preview.column_names.size() < width)
    preview.column_names.push_back(std::to_string(preview.column_names.size() + 1));
  preview.column_roles.resize(width);
  for (size_t row = 0; row < std::min(kRows, shown.body.size()); ++row)
    preview.rows.emplace_back(shown.body[row].fields).resize(width);
  write_options({.separator = shown.separator, .header = !shown.header.empty()}, preview.detected);

  const InteractionRows rows = read_interaction_rows(source, {&start, 1}, options, {});
  const EdgeLayout& layout = rows.layout;
  if (layout.body.empty()) {
    for (size_t column = 0; column < width; ++column)
      preview.column_roles[column] = column == 0 ? TY_TEXT("User") : TY_TEXT("Item");
    preview.detected.set("format", "adjacency_list");
    return;
  }
  const auto give_role = [&](const char* key, std::optional<size_t> column, const Text& role) {
    if (column && *column < width) preview.column_roles[*column] = role;
    preview.detected.set(key, layout.headings(start).option_for(column));
  };
  const bool are_ratings = value_kind_of(rows, settings) == ValueKind::ratings;
  give_role("user_column", layout.source, TY_TEXT("User"));
  give_role("item_column", layout.target, TY_TEXT("Item"));
  give_role("value_column", layout.weight, are_ratings ? TY_TEXT("Rating") : TY_TEXT("Count"));
  give_role("time_column", layout.time, role_label(Role::time));
  if (layout.weight) preview.detected.set("values_are", are_ratings ? "ratings" : "counts");
}

Preview preview_interactions(const fs::path& source, const Settings& options) {
  Preview preview{.kind = std::string(InteractionSizes::kKind), .detected = options};
  try {
    fill_interactions_preview(source, options, preview);
  } catch (const InputError& problem) {
    preview.set_problem(problem);
  }
  return preview;
}

Distribution spread_of_histories(const Interactions& data) {
  std::vector<int64_t> users_of_length;
  for (int64_t user = 0; user < data.user_count(); ++user) {
    const size_t length = data.offsets[user + 1] - data.offsets[user];
    users_of_length.resize(std::max(users_of_length.size(), length + 1));
    ++users_of_length[length];
  }
  Distribution spread = degree_distribution(users_of_length);
  spread.x_label = TY_TEXT("Items of a user");
  spread.y_label = TY_TEXT("Users");
  return spread;
}

DatasetProfile import_interactions(const fs::path& source, const Settings& options, const fs::path& cache,
                                   const Progress& progress) {
  DatasetProfile profile;
  const GraphFiles files = graph_files(source, {}, profile.warnings);
  for (const std::vector<fs::path>* split : {&files.validation, &files.test}) {
    if (!split->empty())
      profile.warnings.emplace_back(TY_TEXT("The split in {0} is not trained on."), split->front().filename());
  }
  InteractionRows rows = read_interaction_files(source, files.train, InteractionOptions(options), progress);
  warn_of_odd_names(rows.graph);
  profile.format = rows.layout.body.empty() ? "adjacency_list" : "delimited";
  profile.warnings.insert(profile.warnings.end(), rows.graph.warnings.begin(), rows.graph.warnings.end());
  int64_t written = 0;
  for (const EdgeBlock& block : rows.graph.blocks) written += std::ssize(block.edges);
  const ValueKind kind = value_kind_of(rows, options);
  const Interactions data = gather_interactions(std::move(rows), kind, progress);

  profile.set_sizes(InteractionSizes{.interactions = std::ssize(data.items),
                                     .users = data.user_count(),
                                     .items = data.item_count(),
                                     .duplicates = written - std::ssize(data.items),
                                     .name_bytes = std::ssize(data.names.text),
                                     .values = data.value_kind,
                                     .timed = !data.ages.empty()});
  profile.distribution = spread_of_histories(data);
  for (const std::span<const uint64_t> offsets :
       {data.names.offsets.first(data.offsets.size()), data.names.offsets.subspan(data.user_count())}) {
    if (const auto alike = find_look_alikes({offsets, data.names.text}))
      profile.warnings.emplace_back(
          TY_TEXT("\"{0}\" and \"{1}\" count as different names. If they are one, spell them alike."), alike->first,
          alike->second);
  }
  profile.fingerprint =
      write_array_cache(kInteractionsMark,
                        {.variant = static_cast<uint32_t>(data.value_kind),
                         .arrays = {as_bytes(data.names.offsets), as_bytes(data.names.text), as_bytes(data.offsets),
                                    as_bytes(data.items), as_bytes(data.values), as_bytes(data.ages)}},
                        cache, progress);
  return profile;
}

DatasetContents load_interactions(const fs::path& cache) {
  const CachedArrays cached = map_array_cache(kInteractionsMark, cache);
  return std::make_shared<const Interactions>(Interactions{.names = {cached.at<uint64_t>(0), cached.at<char>(1)},
                                                           .offsets = cached.at<uint64_t>(2),
                                                           .items = cached.at<uint32_t>(3),
                                                           .value_kind = static_cast<ValueKind>(cached.variant),
                                                           .values = cached.at<float>(4),
                                                           .ages = cached.at<uint32_t>(5),
                                                           .owner = cached.owner});
}

}  // namespace

const DataKind& interactions_kind() {
  static constexpr DataKind kInteractions = {InteractionSizes::kKind, kInteractionsMark,   claims_interactions,
                                             preview_interactions,    import_interactions, load_interactions};
  return kInteractions;
}

}  // namespace ty::data
