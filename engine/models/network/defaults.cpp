#include "engine/models/network/defaults.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/data/columns/split_choice.h"
#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"
#include "engine/data/splits.h"
#include "engine/family/verdict.h"
#include "engine/models/network/caffe/build_net.h"
#include "engine/models/network/caffe/presets.h"
#include "engine/models/network/caffe/prototxt.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/models/network/schedule.h"
#include "engine/schema/common.pb.h"

namespace ty::network {
namespace {

/// What is held out of a few dozen samples, where a choice needs some.
constexpr double kShareOfFew = 0.3;

struct PresetDefaults {
  int batch_size;
  double epochs;
  /// At that batch size.
  double rate;
  double weight_decay;
  bool augments;
  /// Larger pictures are scaled down to `usual_side`.
  int largest_side;
  int usual_side;
};

PresetDefaults defaults_of(std::string_view model) {
  if (model == "mlp") return {128, 20, 0.02, 1e-4, false, 64, 32};
  if (model == "resnet9") return {512, 16, 0.4, 5e-4, true, 64, 64};
  if (model == "mobilenet") return {256, 30, 0.1, 4e-5, true, 224, 224};
  if (model.starts_with("resnet")) return {256, 30, 0.1, 1e-4, true, 224, 224};
  return {64, 4, 0.02, 5e-4, false, 64, 32};
}

void resolve_table(const DatasetProfile& data, NetSettings& settings) {
  const TableTask task = resolve_table_task(table_task_of(settings), data);
  settings.set_label(task.label);
  for (int objective = NetSettings::Objective_MIN; objective <= NetSettings::Objective_MAX; ++objective) {
    const auto value = static_cast<NetSettings::Objective>(objective);
    if (lower_case(NetSettings::Objective_Name(value)) == task.objective) settings.set_objective(value);
  }
  const SampleFacts facts = table_facts(table_task_of(settings), data);
  TY_UNLESS_SET(test_only, settings.folds() > 0 && facts.validation_rows > 0);
  const double share = usual_holdout(facts.train_rows);
  TY_UNLESS_SET(holdout, facts.validation_rows == 0 ? share
                         : !settings.test_only()    ? 0
                         : share > 0                ? share
                                                    : kShareOfFew);
  const bool splits = settings.stratify() && held_out_rows(settings, facts) > 0;
  const auto given = [&](bool is_set, const std::string& name) {
    return is_set || !splits ? std::optional(name) : std::nullopt;
  };
  const SplitColumns split = choose_split_columns(data, find_columns(task.label, data.columns),
                                                  given(settings.has_split_by_group(), settings.split_by_group()),
                                                  given(settings.has_split_by_time(), settings.split_by_time()));
  settings.set_split_by_group(split.group);
  settings.set_split_by_time(split.time);
  TY_UNLESS_SET(normalize, false);
  TY_UNLESS_SET(precision, NetSettings::FP32);
}

int side_for(const PresetDefaults& defaults, const SampleFacts& data, bool pretrained) {
  constexpr int kSmallestSide = 16;
  const auto [shorter, longer] = std::minmax(data.shape.height, data.shape.width);
  if (data.floats || shorter == 1) return 0;
  if (longer > defaults.largest_side || pretrained) return defaults.usual_side;
  return shorter < kSmallestSide ? 32 : 0;
}

/// Whether there are first weights that suit the preset only at its usual size.
bool needs_usual_size(std::string_view model, const PresetDefaults& defaults, const SampleFacts& data,
                      const NetSettings& settings) {
  if (!settings.has_weights() || defaults.usual_side != 224) return false;
  const int side = side_for(defaults, data, false);
  const SampleShape input = side > 0 ? SampleShape{data.shape.channels, side, side} : data.shape;
  if (std::min(input.height, input.width) >= 64) return true;
  try {
    read_weights(settings.weights(), build_net(preset_net(model, input, data), {}, {.data = data}));
    return false;
  } catch (const InputError&) {
    return true;
  }
}

/// Sets the text, and returns the net.
CaffeNet resolve_net(std::string_view model, const PresetDefaults& defaults, const SampleFacts& data,
                     NetSettings& settings) {
  const bool preset = model != kCaffeModel;
  TY_UNLESS_SET(image_size, preset ? side_for(defaults, data, needs_usual_size(model, defaults, data, settings)) : 0);
  if (preset && !settings.has_net()) {
    SampleShape input = data.shape;
    if (settings.image_size() > 0) input = {input.channels, settings.image_size(), settings.image_size()};
    settings.set_net(preset_net(model, input, data));
  }
  if (!settings.has_net() && !settings.has_net_file()) {
    throw InputError(TY_TEXT("The model \"caffe\" needs a net. Set net_file to a prototxt, or open its solver."));
  }
  // Enough is read for the parser to refuse a file that is too long.
  TY_UNLESS_SET(net, read_file(settings.net_file(), 2 * kMostPrototxtBytes));
  CaffeNet net = train_net_of(settings, data);
  // A deployed net's batch was not meant for training.
  if (!settings.has_batch_size() && net.layers[0].type == "Input") {
    const auto eighth = std::bit_floor<uint64_t>(std::max<int64_t>(data.train_rows / 8, 4));
    settings.set_batch_size(static_cast<int>(std::min<uint64_t>(defaults.batch_size, eighth)));
  }
  TY_UNLESS_SET(batch_size, static_cast<int>(net.input_shape()[0]));
  return net;
}

void resolve_input(const PresetDefaults& defaults, const CaffeNet& net, NetSettings& settings) {
  const Shape& shape = net.input_shape();
  const int side = shape.size() == 4 ? static_cast<int>(std::min(shape[2], shape[3])) : 1;
  const Feed& feed = net.feed;
  const bool augments = defaults.augments && side > 1;
  const bool large = side >= 128;
  TY_UNLESS_SET(normalize, feed.scale == 1 && feed.mean_values.empty() && feed.mean_file.empty());
  // What timm's weights were trained with.
  const bool imagenet =
      lower_case(settings.weights()).ends_with(".safetensors") && defaults.usual_side == 224 && large && shape[1] == 3;
  TY_UNLESS_SET(input_mean, imagenet ? "123.675, 116.28, 103.53" : "data");
  TY_UNLESS_SET(input_deviation, imagenet ? "58.395, 57.12, 57.375" : "data");

  TY_UNLESS_SET(check_flip, augments && !settings.has_flip());
  TY_UNLESS_SET(flip, augments);
  TY_UNLESS_SET(min_crop_area, augments && large ? 0.25 : 1);
  TY_UNLESS_SET(shift, augments && !large ? side / 10 : 0);
  TY_UNLESS_SET(cutout, augments && !large ? side / 4 : 0);
}

void resolve_schedule(const PresetDefaults& defaults, const SampleFacts& data, NetSettings& settings) {
  constexpr double kFewestSteps = 400;
  constexpr double kMostValidations = 50;
  const auto rows = static_cast<double>(data.train_rows);
  TY_UNLESS_SET(test_only, false);
  TY_UNLESS_SET(holdout, usual_picture_holdout(data, settings.test_only()));
  const double step_rows = static_cast<double>(settings.batch_size()) * settings.iter_size();
  const double steps_an_epoch = (rows - static_cast<double>(held_out_rows(settings, data))) / step_rows;
  if (settings.steps() == 0) {
    TY_UNLESS_SET(epochs, std::clamp(std::ceil(kFewestSteps / steps_an_epoch), defaults.epochs, 100.0));
  }
  const double steps =
      settings.has_epochs() ? settings.epochs() * steps_an_epoch : static_cast<double>(settings.steps());
  TY_UNLESS_SET(first_step, settings.has_solver_state() ? peek_solver_state(settings.solver_state()).step : 0);
  TY_UNLESS_SET(test_interval, std::llround(std::ceil(std::max(steps_an_epoch, steps / kMostValidations))));
  TY_UNLESS_SET(lr_policy, NetSettings::COSINE);
  TY_UNLESS_SET(warmup_steps, std::llround(steps * (defaults.augments ? 0.15 : 0.05)));

  TY_UNLESS_SET(solver, NetSettings::NESTEROV);
  const NetSettings::Solver solver = settings.solver();
  double rate = solver == NetSettings::ADADELTA ? 1 : solver == NetSettings::ADAGRAD ? 0.01 : 0.001;
  if (solver <= NetSettings::NESTEROV) rate = defaults.rate * std::min(1.0, step_rows / defaults.batch_size);
  TY_UNLESS_SET(learning_rate, settings.has_weights() ? rate / 5 : rate);
  TY_UNLESS_SET(momentum, solver == NetSettings::ADAGRAD || solver == NetSettings::RMSPROP ? 0 : 0.9);
  TY_UNLESS_SET(weight_decay, solver == NetSettings::ADAMW ? 0.01 : defaults.weight_decay);
  TY_UNLESS_SET(label_smoothing, defaults.augments && data.targets == TargetKind::one_class ? 0.1 : 0);
}

}  // namespace

double usual_picture_holdout(const SampleFacts& data, bool test_only, double usual_share) {
  const auto rows = static_cast<double>(data.train_rows);
  const double least_share = std::ceil(100.0 * kFewestScoredRows / rows) / 100;
  const double share = least_share > usual_share ? least_share : std::min(usual_share, 10'000 / rows);
  const bool can_spare = data.train_rows >= 3 * kFewestScoredRows;
  if (data.validation_rows > 0) return !test_only ? 0 : can_spare ? share : kShareOfFew;
  return can_spare ? share : 0;
}

bool is_caffe_store(const DatasetProfile& data) { return data.format == "lmdb" || data.format == "leveldb"; }

bool has_validation_split(const RunSpec& spec, const DatasetProfile& data) {
  if (data.kind == "table") return data.sizes<TableSizes>().validation_rows.has_value();
  if (const std::optional<std::string> given = given_option(spec.dataset.options, "validation"))
    return data::split_in_name(*given) != data::SplitName::test;
  std::error_code absent;
  const fs::directory_iterator entries(spec.dataset.source, absent);
  return std::any_of(fs::begin(entries), fs::end(entries), [&](const fs::directory_entry& entry) {
    return entry.is_directory(absent) && data::split_in_name(entry.path()) == data::SplitName::validation;
  });
}

bool validate_for_choosing(RunSpec& spec, const DatasetProfile& data) {
  auto& settings = spec.settings.as<NetSettings>();
  if (has_validation_split(spec, data)) return false;
  // Without a split of the data's own, this changes nothing.
  TY_UNLESS_SET(test_only, true);
  const bool takes_folds = spec.model == "mlp" && data.kind == "table" && !settings.has_folds() &&
                           !settings.has_holdout() && settings.test_only() && settings.stratify() &&
                           spec.settings.as<proto::CommonSettings>().ranks_per_device() == 1;
  if (takes_folds) settings.set_folds(folds_for_sweep(data.sizes<TableSizes>().rows));
  return takes_folds && settings.folds() > 0;
}

SampleFacts facts_of(const DatasetProfile& data, const NetSettings& settings) {
  return data.kind == "table" ? table_facts(table_task_of(settings), data) : data.sizes<ImageSizes>().facts;
}

void resolve_settings(std::string_view model, const DatasetProfile& profile, NetSettings& settings) {
  if (profile.kind == "table") resolve_table(profile, settings);
  const PresetDefaults defaults = defaults_of(model);
  const SampleFacts data = facts_of(profile, settings);
  if (model == "mlp") {
    TY_UNLESS_SET(solver, NetSettings::ADAMW);
  }
  TY_UNLESS_SET(precision, NetSettings::BF16);
  resolve_input(defaults, resolve_net(model, defaults, data, settings), settings);
  const bool caffe_decodes = model == kCaffeModel && data.decoded && !settings.net().starts_with(kRgbMark);
  TY_UNLESS_SET(channel_order, is_caffe_store(profile) || caffe_decodes ? NetSettings::BGR : NetSettings::RGB);
  if (model != kCaffeModel && settings.has_epochs() && settings.steps() > 0) {
    throw InputError(TY_TEXT("This run has both epochs and steps. Set epochs to auto, or steps to 0."));
  }
  resolve_schedule(defaults, data, settings);
  // A Caffe project does what it says.
  const bool is_preset = model != kCaffeModel;
  const bool has_validation_table =
      profile.kind == "table" && profile.sizes<TableSizes>().validation_rows && data.validation_rows > 0;
  TY_UNLESS_SET(keep_best, is_preset && (held_out_rows(settings, data) > 0 || has_validation_table));
  // A new last layer bears the rate at which the whole net learns from scratch.
  TY_UNLESS_SET(head_rate,
                is_preset && settings.has_weights()
                    ? std::clamp(std::round(defaults.rate / std::max(settings.learning_rate(), 1e-9)), 1.0, 30.0)
                    : 1);
  TY_UNLESS_SET(keep_copies_together, is_preset || profile.kind == "table");
  if (settings.folds() == 1)
    throw InputError(TY_TEXT("Cross-validation needs two folds or more. Set folds to 0 for none."));
  if (settings.folds() > 0 && (profile.kind != "table" || !settings.stratify() || held_out_rows(settings, data) == 0)) {
    throw InputError(TY_TEXT(
        "A net's folds are cut from a table that is split as for trees, and has rows held out. Raise holdout, or set folds to 0."));
  }
  TY_UNLESS_SET(whole_picture, is_preset);
  TY_UNLESS_SET(raw_onnx, is_preset);
  check_schedule(settings);
}

}  // namespace ty::network
