// Importing a knowledge graph: a file, a folder of parts, or a folder of train, valid and test.

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "engine/core/parallel_sort.h"
#include "engine/data/array_cache.h"
#include "engine/data/dispatch.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/graphs/name_table.h"
#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/graphs/warnings.h"
#include "engine/data/growing_array.h"
#include "engine/data/headings.h"
#include "engine/data/kinds.h"
#include "engine/data/read_options.h"
#include "engine/data/sizes.h"
#include "engine/data/triples/columns.h"

namespace ty::data {
namespace {

constexpr std::string_view kTriplesMark = "TYTRIPL\n";
constexpr size_t kTripleStartBytes = size_t{1} << 19;

enum Split { kTrain, kValidation, kTest };

Source start_of_triples(const fs::path& source, const Settings& options) {
  std::vector<Text> ignored;
  const std::vector<fs::path> files = graph_files(source, options, ignored).train;
  Source start;
  for (size_t part = 0; part < files.size() && start.text.empty(); ++part)
    start = open_edges(files[part], read_options(options), {}, kTripleStartBytes);
  return start;
}

bool claims_triples(const fs::path& source, const Settings& options) {
  for (const char* key : {"head", "relation", "tail", "test"}) {
    if (given_option(options, key)) return true;
  }
  try {
    const Source start = start_of_triples(source, options);
    require_text(start);
    if (is_n_triples(start)) return true;
    TripleLayout layout = outline_triples(start, options);
    if (has_bare_numbers(layout)) return false;
    order_columns(layout, start, options);
    // Rows of several lengths are more likely an adjacency list.
    if (layout.certain && layout.header.empty())
      read_delimited_triples(start, layout, [](const TripleNames&, const Source&, size_t) {});
    return layout.certain;
  } catch (const std::exception&) {
    return false;
  }
}

void fill_triples_preview(const fs::path& source, const Settings& options, Preview& preview) {
  constexpr size_t kRows = 50;
  const std::array<Text, 3> roles = {TY_TEXT("Head"), TY_TEXT("Relation"), TY_TEXT("Tail")};
  const Source start = start_of_triples(source, options);
  require_text(start);
  if (is_n_triples(start)) {
    preview.column_names = {"1", "2", "3"};
    preview.column_roles = {roles.begin(), roles.end()};
    read_n_triples(start, [&](const TripleNames& names, const Source&, size_t) {
      if (preview.rows.size() < kRows) preview.rows.emplace_back(names.begin(), names.end());
    });
    return;
  }
  TripleLayout layout = outline_triples(start, options);
  preview.column_names = layout.header;
  while (preview.column_names.size() < layout.width)
    preview.column_names.push_back(std::to_string(preview.column_names.size() + 1));
  preview.column_roles.resize(layout.width);
  for (size_t row = 0; row < std::min(kRows, layout.body.size()); ++row)
    preview.rows.emplace_back(layout.body[row].fields).resize(layout.width);
  write_options({.separator = layout.separator,
                 .header = layout.has_count_line ? std::nullopt : std::optional(!layout.header.empty())},
                preview.detected);
  order_columns(layout, start, options);
  if (layout.truth) preview.column_roles[*layout.truth] = role_label(Role::label);
  for (size_t role = 0; role < 3 && !layout.body.empty(); ++role) {
    preview.column_roles[layout.order.at(role)] = roles.at(role);
    preview.detected.set(std::array{"head", "relation", "tail"}.at(role), std::to_string(layout.order.at(role) + 1));
  }
  if (!layout.body.empty()) read_delimited_triples(start, layout, [](const TripleNames&, const Source&, size_t) {});
}

Preview preview_triples(const fs::path& source, const Settings& options) {
  Preview preview{.kind = "triples", .detected = options};
  try {
    fill_triples_preview(source, options, preview);
  } catch (const InputError& problem) {
    preview.set_problem(problem);
  }
  return preview;
}

Distribution spread_of_degrees(const std::vector<int64_t>& degrees) {
  // There are twenty bins for each power of ten.
  std::map<int64_t, std::pair<double, double>> bins;
  for (const int64_t degree : degrees) {
    if (degree == 0) continue;
    auto& [sum, count] = bins[std::llround(20 * std::log10(degree))];
    sum += static_cast<double>(degree);
    ++count;
  }
  Distribution spread{TY_TEXT("Training triples of an entity"), TY_TEXT("Entities")};
  for (const auto& [bin, totals] : bins) {
    spread.x.push_back(totals.first / totals.second);
    spread.y.push_back(totals.second);
  }
  return spread;
}

void profile_triples(const Triples& data, DatasetProfile& profile) {
  require_memory(static_cast<double>(data.entities.offsets.size_bytes() + data.train.size_bytes()));
  std::vector<int64_t> degrees(data.entities.size());
  for (const Triple& triple : data.train) {
    ++degrees[triple.head];
    ++degrees[triple.tail];
  }
  std::vector<Triple> distinct(data.train.begin(), data.train.end());
  parallel_sort(std::span(distinct));
  distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
  const int64_t repeats = std::ssize(data.train) - std::ssize(distinct);
  profile.set_sizes(TripleSizes{.triples = std::ssize(data.train),
                                .entities = data.entities.size(),
                                .relations = data.relations.size(),
                                .validation_triples = std::ssize(data.validation),
                                .test_triples = std::ssize(data.test),
                                .duplicates = repeats,
                                .name_bytes = std::ssize(data.entities.text) + std::ssize(data.relations.text)});
  profile.distribution = spread_of_degrees(degrees);
  if (repeats > 0)
    profile.warnings.emplace_back(TY_TEXT("{0} triples repeat an earlier one, and so weigh more in training."),
                                  repeats);
  for (const Names& names : {data.entities, data.relations}) {
    if (const auto alike = find_look_alikes(names))
      profile.warnings.emplace_back(
          TY_TEXT("\"{0}\" and \"{1}\" count as different names. If they are one, spell them alike."), alike->first,
          alike->second);
  }
  const Triple first = data.train.front();
  if (data.train.size() >= 10 && degrees[first.head] == 1 && degrees[first.tail] == 1 &&
      std::ranges::count(data.train, first.relation, &Triple::relation) == 1) {
    profile.warnings.emplace_back(
        TY_TEXT("No other triple has a name of the first: {0}, {1}, {2}. If that is a header, set header to true."),
        data.entities[first.head], data.relations[first.relation], data.entities[first.tail]);
  }
  const auto leaked =
      std::ranges::count_if(data.test, [&](const Triple& one) { return std::ranges::binary_search(distinct, one); });
  if (leaked > 0)
    profile.warnings.emplace_back(TY_TEXT("{0} test triples are also training triples, which flatters the scores."),
                                  leaked);
  if (const auto unseen = std::ranges::count(degrees, 0); unseen > 0)
    profile.warnings.emplace_back(TY_TEXT("{0} entities are in no training triple, so nothing can be learned of them."),
                                  unseen);
}

/// Tries a split that only lies beside the chosen file. Nobody asked for it, so a fault in it does not stop the import.
bool can_join(TripleReader reader, const fs::path& file, std::vector<Text>& warnings, const Progress& progress) {
  try {
    reader.read_unguarded(file, [](const TripleNames&, const Source&, size_t) {}, progress);
    warnings.emplace_back(TY_TEXT("{0} lies beside the training file, and is read as its split."), file.filename());
    return true;
  } catch (const InputError& fault) {
    warnings.emplace_back(TY_TEXT("The split in {0} is left out. {1}"), file.filename(), fault);
    return false;
  }
}

DatasetProfile import_triples(const fs::path& source, const Settings& options, const fs::path& cache,
                              const Progress& progress) {
  DatasetProfile profile;
  const GraphFiles named = graph_files(source, options, profile.warnings);
  const std::array files = {named.train, named.validation, named.test};
  const std::vector<fs::path> beside = splits_beside(source);
  NameTable entities;
  NameTable relations;
  std::array<GrowingArray<Triple>, 3> splits;
  TripleReader reader(options);
  int64_t total = 0;
  for (size_t split = 0; split < splits.size(); ++split) {
    const TakeTriple take = [&](const TripleNames& names, const Source& from, size_t offset) {
      if (++total > Triples::kMaxTriples)
        throw InputError(from.at(offset), TY_TEXT("A knowledge graph has at most {0} triples. Train on a part of it."),
                         Triples::kMaxTriples);
      splits.at(split).push_back({entities.intern(names[0]), relations.intern(names[1]), entities.intern(names[2])});
    };
    for (const fs::path& file : files.at(split)) {
      if (std::ranges::count(beside, file) == 0 || can_join(reader, file, profile.warnings, progress))
        reader.read_unguarded(file, take, progress);
    }
  }
  if (splits[kTrain].size() == 0)
    throw InputError(
        {source}, TY_TEXT("This holds no triples to train on. Each needs a line with a head, a relation and a tail."));

  const std::vector<uint32_t> new_entities = merge_float_names(entities, source, read_options(options));
  const std::vector<uint32_t> new_relations = merge_float_names(relations, source, read_options(options));
  for (GrowingArray<Triple>& split : splits) {
    for (Triple& triple : split.values()) {
      if (!new_entities.empty()) triple = {new_entities[triple.head], triple.relation, new_entities[triple.tail]};
      if (!new_relations.empty()) triple.relation = new_relations[triple.relation];
    }
  }

  const Triples data{entities.names(), relations.names(), splits[kTrain].view(), splits[kValidation].view(),
                     splits[kTest].view()};
  profile.format = reader.format();
  profile.warnings.insert(profile.warnings.end(), reader.warnings().begin(), reader.warnings().end());
  profile_triples(data, profile);
  profile.fingerprint = write_array_cache(
      kTriplesMark,
      {.arrays = {as_bytes(data.entities.offsets), as_bytes(data.entities.text), as_bytes(data.relations.offsets),
                  as_bytes(data.relations.text), as_bytes(data.train), as_bytes(data.validation), as_bytes(data.test)}},
      cache, progress);
  return profile;
}

DatasetContents load_triples(const fs::path& cache) {
  const CachedArrays cached = map_array_cache(kTriplesMark, cache);
  return Triples{{cached.at<uint64_t>(0), cached.at<char>(1)},
                 {cached.at<uint64_t>(2), cached.at<char>(3)},
                 cached.at<Triple>(4),
                 cached.at<Triple>(5),
                 cached.at<Triple>(6),
                 cached.owner};
}

}  // namespace

const DataKind& triples_kind() {
  static constexpr DataKind kTriples = {"triples",       kTriplesMark,   claims_triples,
                                        preview_triples, import_triples, load_triples};
  return kTriples;
}

}  // namespace ty::data
