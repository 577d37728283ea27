#include "engine/transformer/text_passes.h"

#include <deque>

namespace ty::transformer {
namespace {

/// An encoding pass has room for as many texts as would fill it at this length.
constexpr int64_t kShortText = 12;

int64_t texts_in_pass(int64_t most_tokens) { return std::max<int64_t>(1, most_tokens / kShortText); }

/// Takes from a stream as many texts at a time as fit an encoding pass.
class ChunkReader {
 public:
  ChunkReader(const std::function<Tokens()>& next, int64_t most_tokens)
      : next_(next), waiting_(next()), room_(most_tokens) {}

  bool ended() const { return waiting_.empty(); }
  int64_t tokens() const { return static_cast<int64_t>(used_); }
  /// The texts stay valid until the next call.
  std::span<const Tokens> read() {
    texts_.clear();
    used_ = 0;
    if (waiting_.size() > room_.size()) throw std::logic_error("A text is longer than its net allows");
    const int64_t most_texts = texts_in_pass(std::ssize(room_));
    for (; !ended() && used_ + waiting_.size() <= room_.size() && std::ssize(texts_) < most_texts; waiting_ = next_()) {
      std::ranges::copy(waiting_, &room_[used_]);
      used_ += texts_.emplace_back(&room_[used_], waiting_.size()).size();
    }
    return texts_;
  }

 private:
  const std::function<Tokens()>& next_;
  Tokens waiting_;
  std::vector<uint32_t> room_;
  size_t used_ = 0;
  std::vector<Tokens> texts_;
};

}  // namespace

std::vector<Chunk> cut_into_chunks(std::span<const Tokens> texts, size_t begin, size_t end, int64_t most_tokens) {
  std::vector<Chunk> chunks = {{begin, begin}};
  for (size_t text = begin; text < end; ++text) {
    if (chunks.back().tokens + std::ssize(texts[text]) > most_tokens) chunks.push_back({text, text});
    chunks.back().end = text + 1;
    chunks.back().tokens += std::ssize(texts[text]);
  }
  return chunks;
}

void write_texts(const StagedSource& source, const nn::Net& net, const TextNetSpec& spec, std::span<const Tokens> texts,
                 const Chunk& chunk, const std::function<size_t(size_t)>& row_of) {
  const std::span starts = source.input<int32_t>(net, "starts");
  const std::span ids = source.input<int32_t>(net, "ids");
  const std::span positions = source.input<int32_t>(net, "positions");
  size_t row = 0;
  int32_t token = 0;
  for (size_t text = chunk.begin; text < chunk.end; ++text) {
    if (std::ssize(texts[text]) > spec.longest) throw std::logic_error("A text is longer than its net allows");
    for (const size_t own = row_of(text); row <= own; ++row) starts[row] = token;
    auto position = static_cast<int32_t>(spec.architecture.first_position);
    for (const uint32_t id : texts[text]) {
      if (id >= spec.architecture.vocabulary) {
        throw InputError(
            TY_TEXT("The tokenizer gave the token {0}, and the model has only {1}. Use the model's own tokenizer."), id,
            spec.architecture.vocabulary);
      }
      ids[token] = static_cast<int32_t>(id);
      positions[token++] = position++;
    }
  }
  std::ranges::fill(starts.subspan(row), token);
  std::ranges::fill(ids.subspan(token), 0);
  std::ranges::fill(positions.subspan(token), 0);
}

PassRecipe encoding_recipe(const TextNetSpec& spec, const Device& device, int64_t most_tokens) {
  // On the CPU, a pass's arrays should stay in the cache.
  most_tokens = std::max(spec.longest, std::min<int64_t>(most_tokens, device.is_gpu() ? 16384 : 1024));
  return {.make_net = [=](int64_t tokens) { return encoding_net(spec, texts_in_pass(most_tokens), tokens); },
          .most_tokens = most_tokens};
}

void encode_texts(Passes& passes, size_t recipe, const TextNetSpec& spec, const TextStream& stream) {
  const size_t width = spec.architecture.width;
  const size_t outputs = spec.objective.has_head() ? spec.objective.outputs : 0;
  ChunkReader reader(stream.next, passes.most_tokens(recipe));
  // The host waits once for each group of passes. As it queues one, it hands on the rows of one from the group before.
  const size_t group = passes.on_gpu() ? 8 : 1, slots = group + 1;
  const size_t slot_floats = texts_in_pass(passes.most_tokens(recipe)) * (width + outputs);
  const std::span<float> staging = passes.result_staging(slots * slot_floats);
  std::deque<std::pair<std::span<float>, std::span<float>>> queued;
  size_t count = 0;
  const auto hand_on = [&] {
    stream.take(queued.front().first, queued.front().second);
    queued.pop_front();
  };
  const auto queue = [&] {
    if (reader.ended()) return;
    const std::span<const Tokens> texts = reader.read();
    const Pass& pass = passes.pass(recipe, reader.tokens());
    write_texts(passes.source(), pass.net, spec, texts, {0, texts.size()}, std::identity());
    passes.source().send(pass.net);
    pass.sequence->run();
    const std::span<float> slot = staging.subspan(count++ % slots * slot_floats);
    const auto [vectors, logits] = queued.emplace_back(slot.first(texts.size() * width),
                                                       slot.subspan(texts.size() * width, texts.size() * outputs));
    nn::Engine& engine = passes.executor().engine();
    engine.queue_download(std::as_writable_bytes(vectors), pass.kept.back());
    if (outputs > 0) engine.queue_download(std::as_writable_bytes(logits), pass.kept.front());
    if (queued.size() > group) hand_on();
  };
  const std::vector<Launch> launches(group, {.queue = queue});
  while (!reader.ended()) passes.run(launches);
  while (!queued.empty()) hand_on();
}

Encoded encode_texts(Passes& passes, size_t recipe, const TextNetSpec& spec, std::span<const Tokens> texts,
                     const Progress& progress) {
  if (texts.empty()) return {};
  Encoded encoded;
  const size_t floats = texts.size() * spec.architecture.width;
  encoded.vectors.reserve(floats);
  const auto report = [&] {
    progress.report(TY_TEXT("Running the net"),
                    static_cast<double>(encoded.vectors.size()) / static_cast<double>(floats));
  };
  const auto take = [&](std::span<const float> vectors, std::span<const float> outputs) {
    encoded.vectors.insert(encoded.vectors.end(), vectors.begin(), vectors.end());
    encoded.outputs.insert(encoded.outputs.end(), outputs.begin(), outputs.end());
    report();
  };
  report();
  size_t given = 0;
  encode_texts(passes, recipe, spec, {[&] { return given < texts.size() ? texts[given++] : Tokens(); }, take});
  return encoded;
}

}  // namespace ty::transformer
