#include "engine/models/recommender/stored.h"

namespace ty::recommender {

State tensors_of(const Interactions& data) {
  State state;
  add_names(state, "name", data.names, data.owner);
  const auto add = [&](const char* name, auto values) {
    state.push_back(Tensor::view(name, {std::ssize(values)}, values, data.owner));
  };
  add("user_offsets", data.offsets);
  add("items", data.items);
  add("values", data.values);
  add("ages", data.ages);
  state.push_back(Tensor::of("value_kind", {1}, std::vector{static_cast<uint8_t>(data.value_kind)}));
  return state;
}

Tensor tensor_of(const Choice& choice) {
  return Tensor::of<float>("choice", {6},
                           {static_cast<float>(choice.method), choice.regularization, choice.unobserved_weight,
                            choice.weight_decay, choice.emphasis.value, choice.emphasis.recency});
}

Interactions interactions_in(const State& state) {
  const std::span<const uint8_t> kind = find_tensor(state, "value_kind").values<uint8_t>();
  require_fit(kind.size() == 1 && kind[0] <= static_cast<uint8_t>(ValueKind::counts));
  Interactions data{.names = names_in(state, "name"),
                    .offsets = find_tensor(state, "user_offsets").values<uint64_t>(),
                    .items = find_tensor(state, "items").values<uint32_t>(),
                    .value_kind = static_cast<ValueKind>(kind[0]),
                    .values = find_tensor(state, "values").values<float>(),
                    .ages = find_tensor(state, "ages").values<uint32_t>()};
  const size_t entries = data.items.size();
  require_fit(data.user_count() > 0 && entries > 0 && data.offsets[0] == 0 && data.offsets.back() == entries &&
              std::ranges::is_sorted(data.offsets) && std::ranges::max(data.items) < data.item_count() &&
              data.values.size() == (data.value_kind == ValueKind::none ? 0 : entries) &&
              (data.ages.empty() || data.ages.size() == entries));
  return data;
}

Choice choice_in(const State& state) {
  const std::span<const float> stored = find_tensor(state, "choice").values<float>();
  require_fit(stored.size() == 6);
  return {.method = stored[0] == 0 ? Method::als : Method::softmax,
          .regularization = stored[1],
          .unobserved_weight = stored[2],
          .weight_decay = stored[3],
          .emphasis = {stored[4], stored[5]}};
}

}  // namespace ty::recommender
