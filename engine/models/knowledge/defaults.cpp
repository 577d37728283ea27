// The automatic settings, and the presets.

#include <bit>
#include <cmath>

#include "engine/family/refit.h"
#include "engine/family/validation_share.h"
#include "engine/models/knowledge/recipe.h"
#include "engine/models/knowledge/settings.pb.h"

namespace ty::knowledge {
namespace {

using Knowledge = proto::KnowledgeSettings;

/// With more entities than this, scoring all of them in each step costs more than it gains.
constexpr int64_t kMostForFullSoftmax = 100'000;

double usual_rate(Scoring scoring, const Knowledge& settings) {
  const Knowledge::Optimizer optimizer = settings.optimizer();
  const bool adapts = optimizer != Knowledge::SGD && optimizer != Knowledge::MOMENTUM;
  if (!measures_distance(scoring)) return optimizer == Knowledge::ADAGRAD ? 0.1 : adapts ? 0.003 : 0.03;
  const double share = optimizer == Knowledge::ADAGRAD ? 0.5 : adapts ? 0.06 : 0.02;
  return std::max(1.0, std::round(share * initial_range(scoring, settings) * 1e6)) / 1e6;
}

double usual_share_held_out(int64_t triples) { return triples > 5'000'000 ? 0.0002 : triples > 100'000 ? 0.002 : 0.02; }

void resolve_loss(Scoring scoring, int64_t entities, Knowledge& settings) {
  const bool distance = measures_distance(scoring);
  if (!settings.has_loss()) settings.set_loss(distance ? Knowledge::ADVERSARIAL : Knowledge::SOFTMAX);
  const bool softmax = settings.loss() == Knowledge::SOFTMAX;
  if (!settings.has_negatives()) {
    const bool all = entities <= (softmax && !distance ? kMostForFullSoftmax : 256);
    settings.set_negatives(all ? 0 : distance ? 256 : 2048);
  }
  if (!settings.has_reciprocal()) settings.set_reciprocal(softmax && !distance);
  if (!settings.has_favour_rare()) settings.set_favour_rare(!softmax);
  if (!settings.has_n3()) settings.set_n3(distance ? 0 : !softmax ? 0.001 : entities < 1000 ? 0.01 : 0.05);
}

std::vector<std::string> freebase_settings(Scoring scoring) {
  if (scoring == Scoring::transe) return {"dim=1024", "epochs=30", "learning_rate=0.0003"};
  if (scoring == Scoring::rotate) return {"dim=2048", "epochs=25", "learning_rate=0.0003"};
  if (scoring == Scoring::complex)
    return {"dim=4096", "epochs=40", "batch_size=1024", "n3=0.05", "schedule=linear", "learning_rate=0.2"};
  return {"dim=1024", "epochs=16", "batch_size=1024", "n3=0.05", "schedule=linear"};
}

std::vector<std::string> wordnet_settings(Scoring scoring) {
  if (!measures_distance(scoring))
    return {"dim=1024", "epochs=30", "batch_size=512", "n3=0.1", "schedule=linear", "learning_rate=0.4"};
  const bool rotates = scoring == Scoring::rotate;
  return {rotates ? "dim=1024" : "dim=512",
          rotates ? "epochs=40" : "epochs=100",
          "batch_size=512",
          "negatives=1024",
          "margin=6",
          "adversarial_sharpness=0.5",
          "learning_rate=0.0007"};
}

}  // namespace

void resolve_settings(RunSpec& spec, const TripleSizes& data, int64_t start_dim) {
  auto& settings = spec.settings.as<Knowledge>();
  const Scoring scoring = scoring_of(spec.model);
  const int64_t triples = data.triples;
  if (!settings.has_dim()) settings.set_dim(start_dim > 0 ? static_cast<int>(start_dim) : 256);
  if (const int parts = with_scoring(scoring, []<class Model>(Model) { return Model::kParts; });
      settings.dim() % parts != 0) {
    throw InputError(TY_TEXT("{0} needs a multiple of {1} dimensions, and dim is {2}. Set it to {3}."), spec.model,
                     parts, settings.dim(), (settings.dim() / parts + 1) * parts);
  }
  resolve_loss(scoring, data.entities, settings);
  if (!settings.has_batch_size())
    settings.set_batch_size(static_cast<int>(std::clamp<uint64_t>(std::bit_floor<uint64_t>(triples / 64), 16, 512)));
  if (!settings.has_epochs()) {
    const int64_t enough_steps = 4000;
    settings.set_epochs(std::clamp<int64_t>(enough_steps * settings.batch_size() / triples, 25, 500));
  }
  if (!settings.has_optimizer())
    settings.set_optimizer(measures_distance(scoring) ? Knowledge::ADAM : Knowledge::ADAGRAD);
  if (!settings.has_learning_rate()) settings.set_learning_rate(usual_rate(scoring, settings));
  if (!settings.has_schedule())
    settings.set_schedule(settings.optimizer() == Knowledge::ADAGRAD ? Knowledge::CONSTANT : Knowledge::LINEAR);
  const bool has_split = data.test_triples + data.validation_triples > 0;
  if (!settings.has_holdout()) settings.set_holdout(has_split || triples < 1000 ? 0 : usual_share_held_out(triples));
  settings.set_refit(settings.holdout() > 0 &&
                     (settings.has_refit() ? settings.refit() : is_worth_refitting(settings.holdout())));
  if (settings.holdout() > 0 && data.test_triples > 0 && data.validation_triples > 0)
    throw InputError(
        TY_TEXT("This dataset has test and validation triples of its own, so none are held out. Set holdout to 0."));
}

void hold_out_for_choosing(RunSpec& spec, const TripleSizes& data) {
  auto& settings = spec.settings.as<Knowledge>();
  if (settings.has_holdout() || data.test_triples == 0 || data.validation_triples > 0) return;
  settings.set_holdout(share_to_choose_on(data.triples, usual_share_held_out(data.triples)));
}

std::vector<Preset> presets_of(Scoring scoring) {
  return {
      {"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the number of triples and entities."), {}},
      {"quick", TY_TEXT("Quick look"), TY_TEXT("Short vectors and a short run."), {"dim=64", "epochs=10"}},
      {"fb15k-237", TY_TEXT("FB15k-237"), TY_TEXT("Long vectors for a dense graph of many relations. It wants a GPU."),
       freebase_settings(scoring)},
      {"wn18rr", TY_TEXT("WN18RR"), TY_TEXT("Long vectors for a sparse graph of few relations. It wants a GPU."),
       wordnet_settings(scoring)}};
}

}  // namespace ty::knowledge
