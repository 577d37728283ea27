#pragma once

// The softmax model. A user's vector is the weighted sum of their items' vectors, over the root of their number. Each
// pass hides half of those items at random, and a softmax over all items is trained to find them from the rest.

#include "engine/device/rows.h"
#include "engine/models/recommender/backend.h"
#include "engine/nn/optimizers.h"

namespace ty::recommender {

/// Says which interactions one pass hides, and how the rest are weighed.
struct Pass {
  uint64_t seed;
  /// With -1, nothing is hidden.
  int64_t number;
  Emphasis emphasis;

  TY_ROW_CODE bool hides(uint32_t user, uint32_t item) const {
    if (number < 0) return false;
    return (RandomStream(seed, kFirstPass + static_cast<uint32_t>(number), uint64_t{user} << 32 | item).next().a & 1) !=
           0;
  }
  TY_ROW_CODE float scale(const Lists& by_user, int64_t user) const {
    return (number < 0 ? 1.0F : 2.0F) / sqrtf(static_cast<float>(by_user.offsets[user + 1] - by_user.offsets[user]));
  }
};

/// Row r is the vector of the user first_user + r * stride.
struct EncodeUsers {
  static constexpr int kLanes = 32;
  Lists by_user;
  Pass pass;
  int64_t first_user;
  int64_t stride;
  const float* items;
  int64_t dim;
  float* to;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const auto user = static_cast<uint32_t>(first_user + row * stride);
    float* own = to + row * dim;
    share(team, dim, [&](int64_t at) { own[at] = 0; });
    for (uint64_t place = by_user.offsets[user]; place < by_user.offsets[user + 1]; ++place) {
      const Entry entry = by_user.entries[place];
      if (pass.hides(user, entry.other)) continue;
      const float factor = entry.weight(pass.emphasis) * pass.scale(by_user, user);
      const float* item = items + entry.other * dim;
      share(team, dim, [&](int64_t at) { own[at] += factor * item[at]; });
    }
  }
};

/// Turns a user's logits into the gradient of the weighted cross-entropy of their hidden items.
struct SoftmaxGradient {
  static constexpr int kLanes = 256;
  Lists by_user;
  Pass pass;
  int64_t first_user;
  int64_t items;
  float* logits;
  /// Each user gets their loss, and the weight of their hidden items.
  float* losses;
  float* weights;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const auto user = static_cast<uint32_t>(first_user + row * kSoftmaxBatches);
    float* own = logits + row * items;
    const auto each_hidden = [&](auto visit) {
      const Entry* entries = by_user.entries + by_user.offsets[user];
      share(team, static_cast<int64_t>(by_user.offsets[user + 1] - by_user.offsets[user]), [&](int64_t at) {
        if (pass.hides(user, entries[at].other)) visit(entries[at]);
      });
    };
    const Emphasis timeless{pass.emphasis.value, 0};
    float weight = 0, hidden_logits = 0, highest = -INFINITY, total = 0;
    each_hidden([&](const Entry& entry) {
      weight += entry.weight(timeless);
      hidden_logits += entry.weight(timeless) * own[entry.other];
    });
    weight = team.sum(weight);
    hidden_logits = team.sum(hidden_logits);
    share(team, items, [&](int64_t at) { highest = own[at] > highest ? own[at] : highest; });
    highest = team.max(highest);
    share(team, items, [&](int64_t at) { total += own[at] = expf(own[at] - highest); });
    total = team.sum(total);
    const float factor = weight / total;
    share(team, items, [&](int64_t at) { own[at] *= factor; });
    team.sync();
    each_hidden([&](const Entry& entry) { own[entry.other] -= entry.weight(timeless); });
    if (team.lane() != 0) return;
    losses[user] = weight * (highest + logf(total)) - hidden_logits;
    weights[user] = weight;
  }
};

/// Adds to an item's gradient what comes through the vectors of its users in the batch, and takes a step of AdamW.
struct UpdateItems {
  static constexpr int kLanes = 32;
  Lists by_item;
  Lists by_user;
  Pass pass;
  /// A batch has the users that leave this remainder by the number of batches.
  uint32_t batch;
  const float* user_gradients;
  int64_t dim;
  float* gradients;
  float* items;
  float* moments;
  float rate;
  float weight_decay;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t item, const Team& team) const {
    float* gradient = gradients + item * dim;
    for (uint64_t place = by_item.offsets[item]; place < by_item.offsets[item + 1]; ++place) {
      const Entry entry = by_item.entries[place];
      if (entry.other % kSoftmaxBatches != batch || pass.hides(entry.other, static_cast<uint32_t>(item))) continue;
      const float factor = entry.weight(pass.emphasis) * pass.scale(by_user, entry.other);
      const float* user = user_gradients + entry.other / kSoftmaxBatches * dim;
      share(team, dim, [&](int64_t at) { gradient[at] += factor * user[at]; });
    }
    float* own = items + item * dim;
    float* means = moments + 2 * item * dim;
    // With these two decays the first step has the size of the rate, so no bias is corrected and no count is kept.
    share(team, dim, [&](int64_t at) {
      const float step = nn::optimizers::adam_step(gradient[at], 1, {0.9F}, {0.99F}, 1e-8F, means[at], means[dim + at]);
      own[at] -= rate * (step + weight_decay * own[at]);
    });
  }
};

}  // namespace ty::recommender
