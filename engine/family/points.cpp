#include "engine/family/points.h"

#include <cmath>
#include <map>
#include <mutex>
#include <numeric>
#include <unordered_set>

#include "engine/core/parallel_sort.h"
#include "engine/data/node_files.h"
#include "engine/data/text/folding.h"
#include "engine/family/map/nearness.h"
#include "engine/schema/values.h"

namespace ty {

Points points_of(const Embedding& embedding, std::shared_ptr<const void> owner) {
  return {embedding, {std::move(owner)}};
}

Points points_of(const Vectors& vectors) {
  return points_of({vectors.names, vectors.dim, vectors.values, vectors.labels, vectors.label_names}, vectors.owner);
}

Vectors vectors_of(const Points& points) {
  return {points.names,  points.dim,         points.values,
          points.labels, points.label_names, std::make_shared<decltype(points.owners)>(points.owners)};
}

Points subset_of(const Points& points, std::span<const uint32_t> rows) {
  struct Copy {
    OwnedNames names;
    std::vector<float> values;
    std::vector<uint32_t> labels;
  };
  const auto copy = std::make_shared<Copy>();
  for (const uint32_t row : rows) {
    copy->names.add(points.names[row]);
    std::ranges::copy(points.vector(row), std::back_inserter(copy->values));
    if (!points.labels.empty()) copy->labels.push_back(points.labels[row]);
  }
  Points subset{
      {copy->names.view(), points.dim, copy->values, copy->labels, points.label_names}, points.owners, points.is_map};
  subset.owners.push_back(copy);
  return subset;
}

NameLabels labels_by_name(const Names& names, const fs::path& file) {
  const NodeIndex index(names);
  NameLabels found{std::vector(names.size(), kNoLabel)};
  std::map<std::string, uint32_t> numbers;
  for (const NodeLabel& given : read_node_labels(file, index).rows) {
    const std::optional<uint32_t> row = index.find(given.node);
    if (!row || found.rows[*row] != kNoLabel) continue;
    const auto [number, is_new] = numbers.emplace(given.label, numbers.size());
    if (is_new) found.labels.add(given.label);
    found.rows[*row] = number->second;
  }
  if (numbers.empty())
    throw InputError({file}, TY_TEXT("No name in this file is in the data. Its first column must hold the names."));
  return found;
}

void label_if_possible(Points& points, const fs::path& file) {
  if (file.empty()) return;
  try {
    const auto found = std::make_shared<NameLabels>(labels_by_name(points.names, file));
    points.labels = found->rows;
    points.label_names = found->labels.view();
    points.owners.push_back(found);
  } catch (const Error& failure) {
    points.notices.emplace_back(TY_TEXT("The labels are left out. {0}"), failure);
  }
}

namespace {

bool may_repeat(const Names& names) {
  std::vector<size_t> hashes(names.size());
  for (int64_t row = 0; row < names.size(); ++row) hashes[row] = std::hash<std::string_view>()(names[row]);
  parallel_sort(std::span(hashes));
  return std::ranges::adjacent_find(hashes) != hashes.end();
}

OwnedNames with_repeats_marked(const Names& names) {
  std::unordered_set<std::string_view> seen;
  OwnedNames marked;
  for (int64_t row = 0; row < names.size(); ++row)
    marked.add((seen.insert(names[row]).second ? "" : "validation/") + std::string(names[row]));
  return marked;
}

}  // namespace

Points sample_points(const Samples& samples, std::span<const float> values, std::shared_ptr<const void> owner) {
  struct Copy {
    OwnedNames names;
    std::vector<uint32_t> labels;
    OwnedNames label_names;
  };
  const auto copy = std::make_shared<Copy>();
  for (const auto& split : {samples.train, samples.validation}) {
    for (int64_t row = 0; split && row < split->rows(); ++row) {
      copy->names.add(split->name(row));
      if (samples.facts.targets == TargetKind::one_class && row < std::ssize(split->targets()))
        copy->labels.push_back(static_cast<uint32_t>(split->targets()[row]));
    }
  }
  // Both splits of a store number their rows from the start.
  if (may_repeat(copy->names.view())) copy->names = with_repeats_marked(copy->names.view());
  const Names names = copy->names.view();
  if (std::ssize(copy->labels) != names.size()) copy->labels.clear();
  for (const std::string& name : samples.output_names) copy->label_names.add(name);
  Points points{{names, std::ssize(values) / names.size(), values, copy->labels, copy->label_names.view()},
                {copy, std::move(owner)}};
  points.picture = pictures_of(samples);
  return points;
}

std::function<Thumbnail(int64_t)> pictures_of(const Samples& samples) {
  constexpr int kLongestSide = 128;
  SampleShape shape = samples.facts.shape;
  if (samples.facts.floats || shape.height == 1 || (shape.channels != 1 && shape.channels != 3)) return {};
  if (const int longer = std::max(shape.height, shape.width); longer > kLongestSide)
    shape = {shape.channels, std::max(shape.height * kLongestSide / longer, 1),
             std::max(shape.width * kLongestSide / longer, 1)};
  return [train = samples.train, validation = samples.validation, shape](int64_t row) {
    const bool first = row < train->rows();
    Thumbnail picture{{}, shape.width, shape.height, shape.channels, std::vector<uint8_t>(shape.size())};
    (first ? train : validation)
        ->read(first ? row : row - train->rows(), shape, Fit::cover, std::as_writable_bytes(std::span(picture.pixels)));
    return picture;
  };
}

ExportResult export_vectors(const Model& model, const fs::path& file, const ExportOptions& options,
                            const Progress& progress) {
  const std::optional<Embedding> plain = embedding_of(model);
  const std::optional<Embedding> relations = embedding_of(model, VectorRole::relation);
  if (plain && lower_case(file.extension().string()) != ".tsv")
    return export_embedding(*plain, file, options, progress, relations);
  const Points points = points_of(model, progress);
  return export_embedding(points, file, options, progress, relations) += {{}, points.notices};
}

std::vector<uint32_t> search_names(const Names& names, std::string_view text, size_t most) {
  const std::string wanted = data::folded(text);
  std::vector<std::tuple<bool, size_t, size_t, uint32_t>> found;
  std::mutex mutex;
  parallel_for(names.size(), 1 << 14, [&](int64_t begin, int64_t end) {
    decltype(found) own;
    for (int64_t row = begin; row < end; ++row) {
      if (const size_t at = data::folded(names[row]).find(wanted); at != std::string::npos)
        own.emplace_back(names[row] != text, at, names[row].size(), row);
    }
    const std::scoped_lock lock(mutex);
    found.insert(found.end(), own.begin(), own.end());
  });
  std::vector<uint32_t> rows(std::min(most, found.size()));
  std::ranges::partial_sort(found, found.begin() + std::ssize(rows));
  for (size_t at = 0; at < rows.size(); ++at) rows[at] = std::get<uint32_t>(found[at]);
  return rows;
}

uint32_t require_name(const Names& names, std::string_view name) {
  for (int64_t row = 0; row < names.size(); ++row) {
    if (names[row] == name) return row;
  }
  if (!node_kinds(names).empty()) {
    if (const std::optional<uint32_t> row = NodeIndex(names).find_node(name)) return *row;
  }
  std::vector<std::string> close;
  for (const uint32_t row : search_names(names, trimmed(name), 5)) close.emplace_back(names[row]);
  if (!close.empty())
    throw InputError(TY_TEXT("The run has no name \"{0}\". These come close: {1}."), name, joined(close));
  throw InputError(TY_TEXT("The run has no name \"{0}\". Write it as the data does, as in \"{1}\"."), name,
                   names.size() > 0 ? names[0] : "");
}

std::vector<int64_t> highest_rows(std::span<const float> scores, int64_t count) {
  std::vector<int64_t> rows(scores.size());
  std::iota(rows.begin(), rows.end(), 0);
  count = std::min(count, std::ssize(rows));
  std::ranges::partial_sort(rows, rows.begin() + count, {}, [&](int64_t row) {
    return std::pair(std::isnan(scores[row]) ? INFINITY : -scores[row], row);
  });
  rows.resize(count);
  return rows;
}

std::vector<Neighbour> neighbours_of(const Points& points, int64_t row, int64_t count) {
  const std::vector<float> scores = nearness_to(points, points.vector(row));
  std::vector<Neighbour> found;
  for (const int64_t other : highest_rows(scores, count + 1)) {
    if (other != row && std::ssize(found) < count)
      found.push_back({other, points.is_map ? std::abs(scores[other]) : scores[other]});
  }
  return found;
}

}  // namespace ty
