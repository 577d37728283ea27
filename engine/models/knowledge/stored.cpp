#include "engine/models/knowledge/stored.h"

namespace ty::knowledge {
namespace {

constexpr std::array<std::pair<const char*, std::span<const Triple> Triples::*>, 3> kSplits = {
    {{"train_triples", &Triples::train},
     {"validation_triples", &Triples::validation},
     {"test_triples", &Triples::test}}};

}  // namespace

State tensors_of(const Triples& data) {
  State state;
  add_names(state, "entity", data.entities, data.owner);
  add_names(state, "relation", data.relations, data.owner);
  for (const auto& [name, split] : kSplits)
    state.push_back({name, ElementType::uint32, {std::ssize(data.*split), 3}, std::as_bytes(data.*split), data.owner});
  return state;
}

Triples triples_in(const State& state) {
  Triples data{names_in(state, "entity"), names_in(state, "relation")};
  for (const auto& [name, split] : kSplits) {
    const std::span<const uint32_t> numbers = find_tensor(state, name).values<uint32_t>();
    data.*split = {reinterpret_cast<const Triple*>(numbers.data()), numbers.size() / 3};
    require_fit(std::ranges::all_of(data.*split, [&](const Triple& one) {
      return std::max(one.head, one.tail) < data.entities.size() && one.relation < data.relations.size();
    }));
  }
  return data;
}

OwnedNames relation_names(const Names& relations, bool reciprocal) {
  OwnedNames names;
  for (int64_t row = 0; row < relations.size(); ++row) names.add(relations[row]);
  for (int64_t row = 0; reciprocal && row < relations.size(); ++row) names.add(std::string(relations[row]) + "^-1");
  return names;
}

void relation_to_vector(const Shape& shape, const float* parameters, float* row) {
  if (shape.scoring == Scoring::rotate) {
    for (int64_t at = 0; at < shape.dim / 2; ++at) {
      row[at] = std::cos(shape.relation_scale * parameters[at]);
      row[shape.dim / 2 + at] = std::sin(shape.relation_scale * parameters[at]);
    }
    return;
  }
  std::copy_n(parameters, shape.dim, row);
  for (int64_t at = 0, part_dim = shape.dim / 4; shape.scoring == Scoring::quate && at < part_dim; ++at) {
    const std::array<float, 4> quaternion = {row[at], row[part_dim + at], row[2 * part_dim + at],
                                             row[3 * part_dim + at]};
    std::array<float, 4> unit = {};
    QuatE::to_unit(quaternion.data(), false, unit.data());
    for (int part = 0; part < 4; ++part) row[part * part_dim + at] = unit.at(part);
  }
}

void vector_to_relation(const Shape& shape, const float* row, float* parameters) {
  for (int64_t at = 0; at < shape.relation_dim(); ++at)
    parameters[at] = shape.scoring == Scoring::rotate
                         ? std::atan2(row[shape.dim / 2 + at], row[at]) / shape.relation_scale
                         : row[at];
}

}  // namespace ty::knowledge
