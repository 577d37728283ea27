#include "engine/models/network/vision/defaults.h"

#include <bit>
#include <cmath>

#include "engine/data/sizes.h"
#include "engine/family/refit.h"
#include "engine/models/network/defaults.h"
#include "engine/models/network/vision/preprocessing.h"
#include "engine/models/network/vision/recipe.h"

namespace ty::network::vision {
namespace {

constexpr std::array kKeysOfFullTuning = {"epochs",          "learning_rate", "warmup",         "layer_decay",
                                          "head_rate",       "weight_decay",  "clip_gradients", "iter_size",
                                          "label_smoothing", "flip",          "check_flip",     "min_crop_area",
                                          "mixup",           "patience",      "keep_best",      "freeze_statistics"};

/// With fewer pictures, tuning all layers gains little over a head, and can undo what the model knows.
bool has_enough_to_tune(const SampleFacts& data) {
  constexpr int64_t kFewestRows = 2000, kFewestAnOutput = 20;
  return data.train_rows >= std::max(kFewestRows, kFewestAnOutput * data.outputs);
}

void resolve_tuning(Settings& all, const SampleFacts& data, bool on_gpu) {
  auto& settings = all.as<VisionSettings>();
  const auto* full_key = std::ranges::find_if(kKeysOfFullTuning, [&](const char* key) { return all.is_set(key); });
  const bool asks_for_full = full_key != kKeysOfFullTuning.end(), asks_for_head = settings.penalty() > 0;
  TY_UNLESS_SET(tuning, asks_for_full || (!asks_for_head && on_gpu && has_enough_to_tune(data)) ? VisionSettings::FULL
                                                                                                : VisionSettings::HEAD);
  if (fits_head_only(settings) ? !asks_for_full : !asks_for_head) return;
  throw InputError(TY_TEXT("The setting \"{0}\" has no effect with tuning={1}. Leave it out, or change tuning."),
                   fits_head_only(settings) ? *full_key : "penalty", *all.get("tuning"));
}

void resolve_full_tuning(const SampleFacts& data, bool on_gpu, VisionSettings& settings) {
  constexpr double kUsualBatch = 64, kHeadRate = 5e-4;
  const int64_t rows = data.train_rows;
  const auto eighth = static_cast<int>(std::bit_floor<uint64_t>(std::clamp<int64_t>(rows / 8, 4, 1024)));
  TY_UNLESS_SET(batch_size, std::min(eighth, !on_gpu || rows < 1000 ? 16 : rows < 5000 ? 32 : 64));
  TY_UNLESS_SET(iter_size, 1);
  TY_UNLESS_SET(epochs, rows > 200'000 ? 3 : rows > 20'000 ? 5 : 10);

  // The rates are for the usual batch. Features that were learned without labels are the most easily undone.
  const PictureArchitecture::Kind kind = architecture_of(settings).kind;
  const double rate = kind == PictureArchitecture::Kind::resnet ? 5e-4
                      : kind == PictureArchitecture::Kind::vit  ? 1e-4
                                                                : 5e-5;
  const double step_rows = static_cast<double>(settings.batch_size()) * settings.iter_size();
  TY_UNLESS_SET(learning_rate, std::round(1e6 * rate * std::sqrt(step_rows / kUsualBatch)) / 1e6);
  TY_UNLESS_SET(head_rate, std::round(kHeadRate / rate));
  TY_UNLESS_SET(layer_decay, 0.8);
  TY_UNLESS_SET(warmup, 0.1);
  TY_UNLESS_SET(weight_decay, 0.05);
  TY_UNLESS_SET(clip_gradients, 1);
  // The statistics of few pictures, or of small batches, are worse than those that the model has.
  TY_UNLESS_SET(freeze_statistics,
                kind == PictureArchitecture::Kind::resnet && (!has_enough_to_tune(data) || settings.batch_size() < 32));

  // A crop may cut off what one of several labels names, and a number may be a count or a place.
  const bool has_classes = data.targets == TargetKind::one_class, has_numbers = data.targets == TargetKind::numbers;
  TY_UNLESS_SET(check_flip, !has_numbers && !settings.has_flip());
  TY_UNLESS_SET(flip, !has_numbers);
  TY_UNLESS_SET(min_crop_area, has_classes ? 0.4 : has_numbers ? 1 : 0.7);
  TY_UNLESS_SET(label_smoothing, has_classes ? 0.1 : 0);
  TY_UNLESS_SET(mixup, 0);
  TY_UNLESS_SET(patience, 0);
  TY_UNLESS_SET(keep_best, settings.holdout() > 0);
}

}  // namespace

void resolve_vision_split(RunSpec& spec, const DatasetProfile& profile) {
  auto& settings = spec.settings.as<VisionSettings>();
  const SampleFacts data = profile.sizes<ImageSizes>().facts;
  require_pictures(data);
  if (data.targets == TargetKind::none || data.outputs < 1)
    throw InputError(TY_TEXT("These pictures have no labels to learn. Add some, or use embed to get their vectors."));
  resolve_tuning(spec.settings, data, spec.devices != "cpu");
  const bool head_only = fits_head_only(settings);
  // A head is refitted in a moment, so a larger share costs nothing, and makes the score surer.
  TY_UNLESS_SET(holdout, usual_picture_holdout(data, settings.test_only(), head_only ? 0.2 : 0.1));
  const bool holds_out = settings.holdout() > 0 && (data.validation_rows == 0 || settings.test_only());
  settings.set_refit(holds_out && (settings.has_refit() ? settings.refit() : head_only));
}

void resolve_vision(RunSpec& spec, const DatasetProfile& profile) {
  resolve_vision_split(spec, profile);
  auto& settings = spec.settings.as<VisionSettings>();
  const bool on_gpu = spec.devices != "cpu";
  resolve_base(settings);
  TY_UNLESS_SET(array_order, is_caffe_store(profile) ? VisionSettings::BGR : VisionSettings::RGB);
  if (!fits_head_only(settings)) return resolve_full_tuning(profile.sizes<ImageSizes>().facts, on_gpu, settings);
  TY_UNLESS_SET(batch_size, encoding_batch_size(on_gpu));
}

}  // namespace ty::network::vision
