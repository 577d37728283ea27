#include "engine/models/network/own_sets.h"

#include <algorithm>
#include <unordered_set>

#include "engine/family/tables/encoding.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/split.h"

namespace ty::network {
namespace {

/// Returns a sample's class or number, or NaN if it has none or several.
float single_target(const SampleFacts& facts, const SampleSet& set, int64_t row) {
  const bool is_single = facts.targets != TargetKind::several_labels && std::ssize(set.targets()) == set.rows();
  return is_single ? set.targets()[row] : NAN;
}

}  // namespace

std::vector<Samples> list_pictures(const Recipe& recipe, const TrainedData& data, const Samples& pictures,
                                   OwnSamples& own) {
  if (data.facts.targets == TargetKind::one_class) own.classes = data.output_names;
  own.pictures = pictures;
  const RowList held_out = split_samples(recipe).held_out;
  std::vector<Samples> sets;
  std::unordered_set<std::string> seen;
  for (const auto& set : {pictures.train, pictures.validation}) {
    if (!set || set->rows() == 0) continue;
    const bool is_apart = !sets.empty();
    sets.push_back({.facts = pictures.facts, .train = set});
    for (uint32_t row = 0; row < set->rows(); ++row) {
      const SampleSplit split = is_apart ? (held_out.empty() ? SampleSplit::validation : SampleSplit::test)
                                : std::ranges::binary_search(held_out, row) ? SampleSplit::validation
                                                                            : SampleSplit::training;
      // Both splits of a store number their rows from the start.
      const std::string name = set->name(row);
      own.add(seen.insert(name).second ? name : "validation/" + name, split, single_target(pictures.facts, *set, row));
    }
  }
  return sets;
}

std::vector<Samples> list_rows(const Recipe& recipe, const TrainedData& data, const Table& table, OwnSamples& own) {
  if (data.facts.targets == TargetKind::one_class) own.classes = data.output_names;
  const TableEncoding encoding = parse_encoding(*data.table);
  for (const TableEncoding::Column& label : encoding.labels()) own.taken_columns.push_back(label.name());
  const RowList held_out = LabelledRows(*data.table, table).split(recipe).held_out;
  const TargetUnits units = data.units();
  std::vector<Samples> sets;
  const auto add = [&](const Table* whole, std::string_view prefix, SampleSplit usual) {
    if (whole == nullptr) return;
    Table part = *whole;
    part.validation = part.test = nullptr;
    const Samples& set = sets.emplace_back(encode_table(*data.table, part, own.notices));
    RowList rows = LabelledRows(*data.table, part).rows();
    if (rows.empty()) rows = all_rows(part.rows);
    std::vector<float> labels(part.rows, NAN);
    for (size_t at = 0; at < rows.size(); ++at) {
      const float target = single_target(set.facts, *set.train, static_cast<int64_t>(at));
      labels[rows[at]] = units.scale.empty() ? target : target * units.scale[0] + units.offset[0];
    }
    own.add({std::move(part), std::move(rows)}, encoding.id(), prefix, labels, [&](uint32_t row) {
      return whole == &table && std::ranges::binary_search(held_out, row) ? SampleSplit::validation : usual;
    });
  };
  add(&table, "", SampleSplit::training);
  add(if_labelled(table.validation, own.taken_columns[0]), "validation/", SampleSplit::validation);
  add(if_labelled(table.test, own.taken_columns[0]), "test/", SampleSplit::test);
  return sets;
}

}  // namespace ty::network
