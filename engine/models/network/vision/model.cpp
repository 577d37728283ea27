#include "engine/models/network/vision/model.h"

#include <unordered_map>

#include "engine/export/model_folder.h"
#include "engine/family/refit.h"
#include "engine/models/network/model.h"
#include "engine/models/network/vision/encoder.h"
#include "engine/models/network/vision/exports.h"
#include "engine/models/network/vision/head_trainer.h"
#include "engine/models/network/vision/linear_head.h"
#include "engine/models/network/vision/preprocessing.h"

namespace ty::network::vision {
namespace {

/// Returns the state of a network, whose one tensor of weights has the encoder's and then the head's.
State with_whole_weights(State state) {
  const Tensor* encoder = optional_tensor(state, kEncoderTensor);
  if (encoder == nullptr) return state;
  const std::span<const float> head = find_tensor(state, kWeightsTensor).values<float>();
  const int64_t count = std::ssize(encoder->values<float>()) + std::ssize(head);
  std::vector<float> whole(count);
  std::ranges::copy(head, std::ranges::copy(encoder->values<float>(), whole.begin()).out);
  *std::ranges::find(state, kWeightsTensor, &Tensor::name) = Tensor::of(kWeightsTensor, {count}, std::move(whole));
  return state;
}

/// A network that does not run its encoder on pictures whose features the state has.
class TunedNetwork : public NetworkModel {
 public:
  /// The state has whole weights.
  TunedNetwork(const RunSpec& spec, const State& state, const ModelContext& context)
      : NetworkModel(spec, vision_recipe(spec, recall_data(state).facts), state, context),
        settings_(spec.settings.as<VisionSettings>()),
        weights_(find_tensor(state, kWeightsTensor)),
        head_{trained_data().facts.targets, trained_data().facts.outputs, architecture_of(settings_).width} {
    require_fit(std::ssize(weights_.values<float>()) == nn::ParameterLayout(recipe().train, false).plain_size());
    if (!fits_head_only(settings_)) return;
    features_ = find_tensor(state, kFeaturesTensor);
    const std::span<const uint64_t> hashes = find_tensor(state, kHashesTensor).values<uint64_t>();
    require_fit(features_.values<float>().size() == hashes.size() * head_.width);
    for (size_t place = 0; place < hashes.size(); ++place) {
      if (hashes[place] != 0) places_.emplace(hashes[place], place);
    }
  }

  TunedModel parts() const { return {settings_, recipe(), trained_data(), weights_}; }

  Points embed(const DataFile& data, const Settings& options, const Device& device, const Progress& progress) const {
    std::vector<Text> notices;
    const Samples samples = samples_of(data, notices, progress, Wanted::inputs);
    require_pictures(samples.facts, {data.path});
    Points points = embed_pictures(settings_, weights_.values<float>(), samples, options, device, progress);
    points.notices = std::move(notices);
    return points;
  }

 private:
  Metrics run(const Job& job, const Device& device, const nn::SampleVisitor& visit,
              const Progress& progress) const override {
    require_pictures(job.facts);
    const auto is_at_hand = [&](ValueId value) {
      return value == job.net.output() || value == job.net.outputs.at(kFeaturesOutput);
    };
    const auto is_known = [&](uint32_t row) { return places_.contains(job.samples->hash(row)); };
    if (!std::ranges::all_of(job.kept, is_at_hand) || !std::ranges::all_of(job.rows, is_known))
      return NetworkModel::run(job, device, visit, progress);

    const size_t width = job.targets.size() / job.samples->rows();
    std::vector<float> scores(head_.outputs);
    std::vector<std::span<const float>> kept;
    double loss = 0;
    for (const uint32_t row : job.rows) {
      progress.throw_if_cancelled();
      const std::span<const float> features =
          features_.values<float>().subspan(places_.at(job.samples->hash(row)) * head_.width, head_.width);
      head_.apply(weights_.values<float>().last(head_.size()), features, scores);
      kept.clear();
      for (const ValueId value : job.kept)
        kept.push_back(value == job.net.output() ? std::span<const float>(scores) : features);
      visit(row, kept);
      if (width > 0) loss += head_.loss(scores, std::span(job.targets).subspan(row * width, width));
    }
    return {{"loss", loss / static_cast<double>(job.rows.size())}};
  }

  VisionSettings settings_;
  Tensor weights_;
  HeadShape head_;
  Tensor features_;
  /// The place among the features for each picture's hash.
  std::unordered_map<uint64_t, size_t> places_;
};

/// The run's own data is scored with the weights that have not seen it. All else uses the refitted ones, if any.
class VisionModel : public Model, public PointSource, public SampleInspector, public Embedder, public SampleSource {
 public:
  VisionModel(const RunSpec& spec, const State& state, const ModelContext& context)
      : spec_(spec), state_(state), context_(context), is_refitted_(has_refit(state)) {}

  Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const override {
    return open(!data.path.empty()).evaluate(data, options, progress);
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    return open().predict(data, to, options, progress);
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    check_export_path(file, vision_formats());
    if (names_folder(file)) return export_folder(open().parts(), file);
    if (lower_case(file.extension().string()) == ".onnx") return export_onnx(open().parts(), file);
    const Points own = open().activations(options.layer, progress);
    return export_embedding(own, file, options, progress) += {{}, own.notices};
  }

  Points points(const Progress& progress) const override { return open().points(progress); }

  Inspection inspect(const DataFile& data, const Progress& progress) const override {
    Inspection found = open().inspect(data, progress);
    // A transformer's layers have a row for each token, and no axis of pictures.
    for (LayerActivations& layer : found.layers) {
      if (const int64_t rows = std::ssize(layer.values) / count_of(layer.shape); rows > 1)
        layer.shape.insert(layer.shape.begin(), {1, rows});
    }
    return found;
  }

  NewPoints embed(const DataFile& data, const Settings& options, const Device& device,
                  const Progress& progress) const override {
    return {open().embed(data, options, device, progress)};
  }

  OwnSamples samples_to_check(const Progress& progress) const override {
    OwnSamples own = open(false).samples_to_check(progress);
    own.vectors_tell_copies = fits_head_only(spec_.settings.as<VisionSettings>());
    return own;
  }

  std::optional<OwnSamples> samples_to_map(const Progress& progress) const override {
    OwnSamples own = samples_to_check(progress);
    if (is_refitted_ && !fits_head_only(spec_.settings.as<VisionSettings>()))
      own.vectors = open().samples_to_check(progress).vectors;
    return own;
  }

 private:
  TunedNetwork open(bool refitted = true) const {
    if (!refitted || !is_refitted_) return {spec_, with_whole_weights(state_), context_};
    RunSpec whole = spec_;
    whole.settings.as<VisionSettings>().set_holdout(0);
    return {whole, with_whole_weights(*refitted_state(state_)), context_};
  }

  RunSpec spec_;
  State state_;
  ModelContext context_;
  bool is_refitted_;
};

class UntrainedModel : public Embedder {
 public:
  UntrainedModel(const std::string& base, ModelContext context, const Progress& progress)
      : context_(std::move(context)) {
    settings_.set_base(base);
    settings_.set_batch_size(1);
    resolve_base(settings_, progress);
    weights_ = load_weights(settings_, encoder_recipe(settings_, {}).train, progress);
  }

  NewPoints embed(const DataFile& data, const Settings& options, const Device& device,
                  const Progress& progress) const override {
    DataFile file = data;
    file.options.set("label_column", "none");
    std::vector<Text> notices;
    const auto samples = std::get<std::shared_ptr<const Samples>>(context_.read(file, "images", notices, progress));
    require_pictures(samples->facts, {data.path});
    NewPoints points{embed_pictures(settings_, weights_, *samples, options, device, progress)};
    points.notices = std::move(notices);
    return points;
  }

 private:
  ModelContext context_;
  VisionSettings settings_;
  std::vector<float> weights_;
};

}  // namespace

std::unique_ptr<Model> open_vision_model(const RunSpec& spec, const State& state, const ModelContext& context) {
  return std::make_unique<VisionModel>(spec, state, context);
}

std::unique_ptr<Embedder> open_untrained(const std::string& base, const ModelContext& context,
                                         const Progress& progress) {
  return std::make_unique<UntrainedModel>(base, context, progress);
}

}  // namespace ty::network::vision
