#include "engine/models/text/batches.h"

#include <numeric>

#include "engine/core/shuffle.h"
#include "engine/models/text/recipe.h"

namespace ty::text {

BatchMaker::BatchMaker(const TextSettings& settings, uint64_t seed, int64_t total_steps, const Examples& examples,
                       const RowList& train, std::span<const uint32_t> mined, const TokenTable& tokens)
    : settings_(settings),
      seed_(seed),
      total_steps_(total_steps),
      examples_(examples),
      train_(train),
      mined_(mined),
      tokens_(tokens),
      order_(train.size()) {
  if (settings.task() != TextSettings::PAIRS) return;
  for (const uint32_t row : train) {
    const uint64_t query = examples.key_of_text(examples.text_of(row, 0));
    const uint64_t document = examples.key_of_text(examples.text_of(row, 1));
    known_pairs_.insert(known_pairs_.end(), {{query, document}, {document, query}, {query, query}});
  }
  std::ranges::sort(known_pairs_);
  known_pairs_.erase(std::unique(known_pairs_.begin(), known_pairs_.end()), known_pairs_.end());
}

uint32_t BatchMaker::sample_at(int64_t from_end) {
  constexpr uint32_t kShuffleDraw = 0x7478;
  if (const int64_t epoch = from_end / std::ssize(order_); epoch != shuffled_epoch_) {
    shuffled_epoch_ = epoch;
    std::iota(order_.begin(), order_.end(), 0);
    shuffle(order_, RandomStream(seed_, kShuffleDraw, epoch));
  }
  return order_[from_end % std::ssize(order_)];
}

transformer::TextBatch BatchMaker::at(int64_t step) {
  const Task& task = examples_.task();
  const size_t samples = std::min<size_t>(settings_.batch_size(), train_.size());
  const size_t given = task.width(), mined = mined_.size() / train_.size();
  transformer::TextBatch batch{.step = step, .rate = rate_at(step, total_steps_, settings_)};
  TextIds texts(samples * (given + mined));
  for (size_t at = 0; at < samples; ++at) {
    const uint32_t sample = sample_at(static_cast<int64_t>((total_steps_ - step) * samples - 1 - at));
    const uint32_t row = train_[sample];
    for (size_t place = 0; place < given + mined; ++place) {
      const uint32_t text = place < given ? examples_.text_of(row, place) : mined_[sample * mined + place - given];
      // In place of a missing negative stands the sample's own document, which is then left out as a false one.
      texts[place * samples + at] = text == Examples::kEmptyText ? examples_.text_of(row, 1) : text;
    }
    if (task.kind != TextSettings::PAIRS)
      batch.targets.push_back((examples_.labels()[row] - task.mean) / task.deviation);
  }
  for (size_t at = 0; at < texts.size(); ++at) batch.texts.push_back(tokens_.of(texts[at], at / samples));
  if (task.kind == TextSettings::PAIRS) mark_false_negatives(texts, samples, batch);
  return batch;
}

void BatchMaker::mark_false_negatives(const TextIds& texts, size_t samples, transformer::TextBatch& batch) const {
  // The device waits for this, and looking up each query with each text would take as long as a step.
  std::vector<std::pair<uint64_t, size_t>> others;
  for (size_t at = samples; at < texts.size(); ++at) others.emplace_back(examples_.key_of_text(texts[at]), at);
  std::ranges::sort(others);
  const auto with_key = [](const auto& pairs, uint64_t key) {
    return std::ranges::equal_range(pairs, key, {}, [](const auto& pair) { return pair.first; });
  };
  for (size_t sample = 0; sample < samples; ++sample) {
    const auto mark = [&](size_t other) {
      if (other != samples + sample) batch.false_negatives.emplace_back(sample, other);
    };
    const uint64_t query = examples_.key_of_text(texts[sample]);
    const auto known = with_key(known_pairs_, query);
    if (known.size() > others.size()) {
      for (const auto& [key, other] : others) {
        if (std::ranges::binary_search(known, std::pair(query, key))) mark(other);
      }
      continue;
    }
    for (const auto& pair : known) {
      for (const auto& other : with_key(others, pair.second)) mark(other.second);
    }
  }
}

void share_batches(Communicator& ranks, std::vector<transformer::TextBatch>& batches,
                   std::vector<std::vector<uint32_t>>& storage) {
  batches.resize(ranks.from_first(batches.size()));
  storage.assign(batches.size(), {});
  for (size_t at = 0; at < batches.size(); ++at) {
    transformer::TextBatch& batch = batches[at];
    // Each text's tokens follow their count.
    std::vector<uint32_t>& packed = storage[at];
    for (const transformer::Tokens text : batch.texts) {
      packed.push_back(static_cast<uint32_t>(text.size()));
      packed.insert(packed.end(), text.begin(), text.end());
    }
    ranks.share(packed);
    ranks.share(batch.targets);
    ranks.share(batch.false_negatives);
    batch.step = ranks.from_first(batch.step);
    batch.rate = ranks.from_first(batch.rate);
    batch.texts.clear();
    for (size_t next = 0; next < packed.size(); next += 1 + packed[next])
      batch.texts.emplace_back(&packed[next + 1], packed[next]);
  }
}

}  // namespace ty::text
