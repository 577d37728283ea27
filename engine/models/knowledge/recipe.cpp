#include "engine/models/knowledge/recipe.h"

#include <numbers>

#include "engine/core/parallel_sort.h"
#include "engine/device/module.h"
#include "engine/models/knowledge/settings.pb.h"

namespace ty::knowledge {

Scoring scoring_of(std::string_view model) {
  return static_cast<Scoring>(std::ranges::find(kModelNames, model) - kModelNames.begin());
}

double initial_range(Scoring scoring, const proto::KnowledgeSettings& settings) {
  return (settings.margin() + 2) / (scoring == Scoring::rotate ? settings.dim() / 2 : settings.dim());
}

Shape shape_of(const RunSpec& spec, int64_t entities, int64_t relations) {
  const auto& settings = spec.settings.as<proto::KnowledgeSettings>();
  const Scoring scoring = scoring_of(spec.model);
  return {scoring,
          entities,
          relations,
          settings.reciprocal(),
          settings.dim(),
          measures_distance(scoring) ? static_cast<float>(settings.margin()) : 0,
          scoring == Scoring::rotate ? static_cast<float>(std::numbers::pi / initial_range(scoring, settings)) : 1};
}

Recipe recipe_of(const RunSpec& spec, int64_t entities, int64_t relations, int64_t triples) {
  const auto& settings = spec.settings.as<proto::KnowledgeSettings>();
  const Shape shape = shape_of(spec, entities, relations);
  const int64_t questions = 2 * int64_t{settings.batch_size()};
  int64_t chunk = settings.negatives() == 0 ? questions : std::min(questions, 2 * int64_t{settings.chunk_size()});
  while (questions % chunk != 0) --chunk;
  const bool softmax = settings.loss() == proto::KnowledgeSettings::SOFTMAX;
  // AdaGrad's first step is as long as its rate, whatever the gradient, so its vectors can start near zero.
  const double product_range = settings.optimizer() == proto::KnowledgeSettings::ADAGRAD ? 0.0017 : 0.2;
  const auto range =
      static_cast<float>(measures_distance(shape.scoring) ? initial_range(shape.scoring, settings) : product_range);
  return {.shape = shape,
          .seed = spec.seed,
          .questions = questions,
          .chunks = questions / chunk,
          .negatives = settings.negatives(),
          .softmax = softmax,
          .adversarial_temperature = static_cast<float>(settings.adversarial_sharpness()),
          .n3 = static_cast<float>(settings.n3()),
          .l2 = static_cast<float>(settings.l2()),
          .optimizer = static_cast<Optimizer>(settings.optimizer()),
          .learning_rate = static_cast<float>(settings.learning_rate()),
          .rate_falls = settings.schedule() == proto::KnowledgeSettings::LINEAR,
          .total_steps = (settings.epochs() * triples + settings.batch_size() - 1) / settings.batch_size(),
          .entity_range = range,
          .relation_range = shape.scoring == Scoring::quate ? 0.2F : range};
}

int64_t held_out_count(const RunSpec& spec, int64_t triples) {
  return static_cast<int64_t>(spec.settings.as<proto::KnowledgeSettings>().holdout() * static_cast<double>(triples));
}

std::vector<Question> questions_of(std::span<const Triple> triples, int64_t relations) {
  std::vector<Question> questions;
  questions.reserve(2 * triples.size());
  for (const auto& [head, relation, tail] : triples) {
    questions.push_back({head, relation, tail});
    questions.push_back({tail, static_cast<uint32_t>(relation + relations), head});
  }
  const auto key = [](const Question& one) { return std::pair(uint64_t{one.given} << 32 | one.relation, one.answer); };
  parallel_sort(std::span(questions),
                [&](const Question& one, const Question& other) { return key(one) < key(other); });
  return questions;
}

const Module& module_for(const Device& device) {
  return load_module<Module>(device.is_gpu() ? "knowledge-cuda" : "knowledge-cpu");
}

}  // namespace ty::knowledge
