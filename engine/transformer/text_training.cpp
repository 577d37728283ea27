// A batch that fits the device is one program. Any other takes three, by gradient caching (Gao et al. 2021): each chunk
// is encoded into a cache, the loss gives the gradient of that cache, and each chunk is encoded again, with the same
// dropout, to pass its part of the gradient back. Ranks take the same way, with a share of the chunks each.

#include "engine/transformer/text_training.h"

#include <numeric>
#include <utility>

#include "engine/nn/compiler/lowering.h"
#include "engine/nn/counting_engine.h"

namespace ty::transformer {
namespace {

enum Recipe : size_t { kWholeStep, kEncodeChunk, kCachedLoss, kChunkGradient, kEncode };

constexpr nn::kernels::OptimizerRule kAdamW = {.optimizer = nn::kernels::Optimizer::adamw, .momentum = 0.9F};

/// Gives the cached vectors, and adds their gradient to its own cache.
struct ReadCache {
  nn::Shape shape;
  float* vectors;
  float* gradient;

  void infer(nn::LayerDraft& layer) const { layer.add_output(shape); }
  void lower(nn::Lowering& layer) const {
    layer.set_output(layer.to.external(shape, nn::Layout::row_major, {vectors}, true, {gradient}));
  }
};

/// Stands in for the loss, and gives its input the cached gradient.
struct CachedGradient {
  static constexpr nn::OpRole kRole = nn::OpRole::loss;
  float* gradient;

  static void infer(nn::LayerDraft& layer) { layer.add_output(nn::Shape{}); }
  void lower(nn::Lowering& layer) const {
    layer.to.on_backward([this, &to = layer.to, pooled = layer.input()] {
      to.add_gradient(pooled, to.external(to.shape(pooled), nn::Layout::row_major, {gradient}), true);
    });
  }
};

/// Passes the labels on, and has the softmax loss weigh their classes.
struct WeighClasses {
  const float* weights;

  static void infer(nn::LayerDraft& layer) { layer.add_output_like_input(); }
  void lower(nn::Lowering& layer) const {
    layer.soft_labels = {.labels = layer->outputs[0], .class_weights = weights};
    layer.set_output(layer.input());
  }
};

int64_t count_tokens(std::span<const Tokens> texts) {
  return std::accumulate(texts.begin(), texts.end(), int64_t{0},
                         [](int64_t sum, const Tokens& text) { return sum + std::ssize(text); });
}

/// In a batch that is not full, each sample's second text still lies a whole batch after its first.
auto rows_of_texts(size_t samples, size_t batch_size) {
  return [=](size_t text) { return text / samples * batch_size + text % samples; };
}

}  // namespace

TextTraining::TextTraining(std::unique_ptr<nn::Engine> engine, const TextNetSpec& spec,
                           const TextTrainingOptions& options, int rank, int ranks)
    : spec_(spec),
      options_(options),
      rank_(rank),
      ranks_(ranks),
      engine_(std::move(engine)),
      cache_([&] {
        const int64_t count = options.batch_size * spec.objective.texts_a_sample * spec.architecture.width;
        return Cache{static_cast<size_t>(count), engine_->allocate_array<float>("cached vectors", count),
                     engine_->allocate_array<float>("cached gradient", count)};
      }()),
      class_weights_(options.class_weights.empty()
                         ? nullptr
                         : engine_->allocate_array<float>("class weights", std::ssize(options.class_weights))),
      passes_(*engine_, training_net(kWholeStep, 1), options.compute, options.seed, recipes()),
      arrays_(passes_.executor(), [&] {
        nn::TrainingOptions training{.optimizer = kAdamW, .clip_norm = options.clip_norm};
        training.optimizer.weight_decay = options.weight_decay;
        return training;
      }()) {
  passes_.bind(arrays_.weights, arrays_.gradients);
}

TextTraining::TextTraining(const TextNetSpec& spec, const TextTrainingOptions& options, Communicator* ranks)
    : TextTraining(nn::open_engine(options.compute.engine()), spec, options, ranks != nullptr ? ranks->rank() : 0,
                   ranks != nullptr ? ranks->size() : 1) {
  if (class_weights_ != nullptr) engine_->upload(class_weights_, std::as_bytes(std::span(options_.class_weights)));
  update_ =
      engine_->prepare(nn::update_kernels(arrays_, passes_.executor().layout().size(), passes_.executor().state()));
  if (ranks != nullptr) link_ = open_link(*ranks, options.compute.device, engine_->stream());
}

int64_t TextTraining::device_bytes(const TextNetSpec& spec, const TextTrainingOptions& options, int ranks) {
  return TextTraining(std::make_unique<nn::CountingEngine>(options.compute.engine()), spec, options, 0, ranks)
      .held_bytes();
}

int64_t TextTraining::held_bytes() const { return engine_->held_bytes(); }

nn::Net TextTraining::training_net(size_t recipe, int64_t tokens) const {
  const int64_t texts = options_.batch_size * spec_.objective.texts_a_sample;
  nn::NetBuilder builder("encoder");
  // The chunks' nets have these layers too, since a layer's number seeds its dropout.
  const nn::ValueId targets = builder.add("weighed", WeighClasses{class_weights_},
                                          {add_targets(builder, spec_.objective, options_.batch_size)});
  const nn::ValueId pooled =
      recipe == kCachedLoss
          ? builder.add("pooled", ReadCache{{texts, spec_.architecture.width}, cache_.vectors, cache_.gradient}, {})
          : add_text_encoder(builder, spec_, texts, tokens);
  if (recipe == kEncodeChunk) builder.output("pooled", pooled);
  if (recipe == kChunkGradient) builder.add("loss", CachedGradient{cache_.gradient}, {pooled});
  if (recipe == kWholeStep || recipe == kCachedLoss) add_loss(builder, spec_.objective, pooled, targets);
  for (nn::Parameter& parameter : builder.net().parameters) {
    if (parameter.shape.size() == 1) parameter.decay_factor = 0;
    // Every rank computes the whole loss, so only the first adds the head's gradient to their sum.
    if (parameter.name.starts_with("head."))
      parameter.rate_factor = recipe == kCachedLoss && rank_ > 0 ? 0 : options_.head_rate_factor;
  }
  return std::move(builder.net());
}

std::vector<PassRecipe> TextTraining::recipes() const {
  using Work = nn::ProgramSpec::Work;
  const auto net_of = [this](size_t recipe) {
    return [=, this](int64_t tokens) { return training_net(recipe, tokens); };
  };
  const auto then_update = [this](nn::Program& program) {
    std::ranges::copy(nn::update_kernels(arrays_, passes_.executor().layout().size(), passes_.executor().state()),
                      std::back_inserter(program.kernels));
  };
  const auto then_cache = [this](nn::Program& program) {
    program.kernels.emplace_back(nn::kernels::Copy{
        static_cast<uint32_t>(cache_.count), {const_cast<float*>(program.kept[0])}, {{cache_.vectors}, true}});
  };
  const int64_t most = options_.most_tokens;
  return {{.make_net = net_of(kWholeStep),
           .work = Work::train,
           .most_tokens = most,
           .finish = then_update,
           .label_smoothing = options_.label_smoothing},
          {net_of(kEncodeChunk), Work::predict, most, then_cache},
          {.make_net = net_of(kCachedLoss), .work = Work::train, .label_smoothing = options_.label_smoothing},
          {net_of(kChunkGradient), Work::train, most},
          encoding_recipe(spec_, options_.compute.device, 8 * most)};
}

float* TextTraining::address_of(Array array) const {
  return array == Array::weights ? arrays_.weights.full : arrays_.history.at(array == Array::first_moment ? 0 : 1);
}

void TextTraining::upload(Array array, std::span<const float> values) {
  passes_.executor().upload(array == Array::weights ? arrays_.weights : nn::WeightArrays{address_of(array)}, values);
}

std::vector<float> TextTraining::download(Array array) const { return passes_.executor().download(address_of(array)); }

void TextTraining::write_targets(const nn::Net& net, const TextBatch& batch) const {
  const Objective& objective = spec_.objective;
  const std::span targets = passes_.source().input<float>(net, "targets");
  const size_t samples = batch.texts.size() / objective.texts_a_sample;
  if (objective.kind != Objective::Kind::in_batch_negatives) {
    const auto is_class = [&](float label) { return label >= 0 && label < static_cast<float>(objective.outputs); };
    if (batch.targets.size() != samples ||
        (objective.kind == Objective::Kind::classes && !std::ranges::all_of(batch.targets, is_class)))
      throw std::logic_error("A batch's targets do not fit its objective");
    std::fill(std::ranges::copy(batch.targets, targets.begin()).out, targets.end(), 0.0F);
    return;
  }
  std::iota(targets.begin(), targets.end(), 0.0F);
  const std::span bits = passes_.source().input<uint32_t>(net, "left_out");
  const size_t size = options_.batch_size;
  const auto leave_out = [&](size_t sample, size_t row) {
    bits[sample * (bits.size() / size) + (row - size) / 32] |= 1U << ((row - size) % 32);
  };
  std::ranges::fill(bits, 0);
  const auto row_of = rows_of_texts(samples, size);
  for (const auto& [sample, text] : batch.false_negatives) {
    if (text >= samples && text != samples + sample) leave_out(sample, row_of(text));
  }
  for (size_t row = size; row < size * objective.texts_a_sample; ++row) {
    for (size_t sample = 0; row % size >= samples && sample < samples; ++sample) leave_out(sample, row);
  }
}

void TextTraining::sum_over_ranks(float* values, size_t count) const {
  if (!link_) return;
  link_->start_all_reduce({values, count});
  link_->join();
}

void TextTraining::add_chunked_launches(const TextBatch& batch, const nn::kernels::BatchInfo& info,
                                        std::vector<Launch>& launches) {
  // Each rank gets about as many tokens.
  const std::span<const Tokens> texts = batch.texts;
  const int64_t tokens = count_tokens(texts);
  const auto first_of_rank = [&](int rank) {
    size_t text = 0;
    for (int64_t before = 0; text < texts.size() && before * ranks_ < tokens * rank; ++text)
      before += std::ssize(texts[text]);
    return text;
  };
  const std::vector<Chunk> chunks =
      cut_into_chunks(texts, first_of_rank(rank_), first_of_rank(rank_ + 1), options_.most_tokens);
  for (const size_t recipe : {kEncodeChunk, kChunkGradient}) {
    for (const Chunk& chunk : chunks) {
      nn::kernels::BatchInfo of_chunk = info;
      of_chunk.first_token = count_tokens(texts.first(chunk.begin));
      launches.push_back({of_chunk, [=, this, first = &chunk == &chunks.front(), last = &chunk == &chunks.back()] {
                            const Pass& pass = passes_.pass(recipe, chunk.tokens);
                            if (recipe == kEncodeChunk && first) engine_->clear(cache_.vectors, 4 * cache_.count);
                            write_texts(passes_.source(), pass.net, spec_, texts, chunk,
                                        rows_of_texts(info.rows, options_.batch_size));
                            passes_.source().send(pass.net);
                            pass.sequence->run();
                            if (recipe == kEncodeChunk || !last) return;
                            sum_over_ranks(arrays_.gradients.full, passes_.executor().layout().size());
                            update_->run();
                          }});
    }
    if (recipe == kChunkGradient) break;
    launches.push_back({info, [this, &batch] {
                          const Pass& pass = passes_.pass(kCachedLoss, 1);
                          sum_over_ranks(cache_.vectors, cache_.count);
                          engine_->clear(cache_.gradient, 4 * cache_.count);
                          write_targets(pass.net, batch);
                          passes_.source().send(pass.net);
                          pass.sequence->run();
                        }});
  }
}

void TextTraining::add_launches(const TextBatch& batch, std::vector<Launch>& launches) {
  const size_t samples = batch.texts.size() / spec_.objective.texts_a_sample;
  if (samples == 0 || std::cmp_greater(samples, options_.batch_size))
    throw std::logic_error("A batch does not fit its net");
  const double correction =
      nn::optimizers::adam_bias_correction(kAdamW.momentum, kAdamW.momentum2, static_cast<double>(batch.step + 1));
  const nn::kernels::BatchInfo info{.number = static_cast<uint64_t>(batch.step),
                                    .rows = static_cast<uint32_t>(samples),
                                    .rate = batch.rate,
                                    .bias_correction = static_cast<float>(correction)};
  const Chunk whole = {0, batch.texts.size(), count_tokens(batch.texts)};
  if (ranks_ > 1 || whole.tokens > options_.most_tokens) return add_chunked_launches(batch, info, launches);
  launches.push_back({info, [=, this, &batch] {
                        const Pass& pass = passes_.pass(kWholeStep, whole.tokens);
                        write_targets(pass.net, batch);
                        write_texts(passes_.source(), pass.net, spec_, batch.texts, whole,
                                    rows_of_texts(samples, options_.batch_size));
                        passes_.source().send(pass.net);
                        pass.sequence->run();
                      }});
}

double TextTraining::train(std::span<const TextBatch> batches) {
  std::vector<Launch> launches;
  size_t texts = 0;
  for (const TextBatch& batch : batches) {
    add_launches(batch, launches);
    texts += batch.texts.size();
  }
  return passes_.run(launches) * spec_.objective.texts_a_sample / static_cast<double>(texts);
}

Encoded TextTraining::encode(std::span<const Tokens> texts, const Progress& progress) {
  return encode_texts(passes_, kEncode, spec_, texts, progress);
}

}  // namespace ty::transformer
