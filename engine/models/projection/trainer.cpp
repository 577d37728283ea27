#include <future>

#include "engine/family/point_shapes.h"
#include "engine/family/quality_probe.h"
#include "engine/models/projection/affinities.h"
#include "engine/models/projection/curve.h"
#include "engine/models/projection/inputs.h"
#include "engine/models/projection/move.h"
#include "engine/models/projection/neighbours.h"
#include "engine/models/projection/parts.h"
#include "engine/models/projection/settings.pb.h"

namespace ty::projection {
namespace {

LayoutOptions layout_options(const RunSpec& spec) {
  const auto& settings = spec.settings.as<proto::ProjectionSettings>();
  const bool umap = spec.model == kUmap;
  const auto [a, b] = umap ? fit_curve(settings.min_dist()) : std::pair(1.0F, 1.0F);
  return {.dim = settings.dim(),
          .seed = spec.seed,
          .a = a,
          .b = b,
          .negatives = settings.negatives(),
          .negative_weight = static_cast<float>(settings.negative_weight()),
          .epsilon = umap ? 0.001F : 0.1F,
          .clip = umap ? 4.0F : 5.0F,
          .learning_rate = static_cast<float>(settings.learning_rate()),
          .epochs = settings.epochs()};
}

/// Starts the layout from the principal components, with a jitter that separates equal vectors.
std::vector<float> initial_positions(const RowsView& rows, const LayoutOptions& options) {
  // From a small start the clusters push each other apart, instead of staying entangled.
  constexpr float kSpread = 0.7F;
  constexpr float kReach = 20;
  std::vector<float> positions = principal_components(rows, options.dim);
  // The scale follows the median, since a few outliers must not squeeze all the others.
  std::vector<float> sizes(rows.rows());
  for (int64_t row = 0; row < rows.rows(); ++row) sizes[row] = std::abs(positions[row * options.dim]);
  std::ranges::nth_element(sizes, sizes.begin() + rows.rows() / 2);
  const float scale = kSpread / std::max(sizes[rows.rows() / 2], 1e-12F);
  RandomStream random(options.seed, kJitter, 0);
  for (float& position : positions)
    position = std::clamp(position * scale, -kReach, kReach) + 0.01F * (unit_float(random.next().a) - 0.5F);
  return positions;
}

class ProjectionTrainer : public Trainer, public QualityProbe {
 public:
  ProjectionTrainer(const RunSpec& spec, const DatasetContents& data, const TrainerContext& context)
      : options_(layout_options(spec)) {
    const auto& settings = spec.settings.as<proto::ProjectionSettings>();
    // A GPU's libraries take a while to load.
    auto loading = std::async(std::launch::async, [&] { return &module_for(context.device); });
    const Points points = points_in(data, context.progress);
    points_ = points.names.size();
    const fs::path labels = context.data.inputs.location("label");
    choose_probed(labels.empty() ? points.labels : labels_by_name(points.names, labels).rows);
    keep_names(points);
    const Normalizer::Rows rows = Normalizer(points, settings.metric() == proto::ProjectionSettings::COSINE)(points);
    auto placing =
        std::async(std::launch::async, [&] { return initial_positions({rows.values, points.dim}, options_); });
    const Module& module = *loading.get();
    const bool umap = spec.model == kUmap;
    // UMAP counts a point among its own neighbours.
    const int64_t count = std::min<int64_t>(settings.neighbors() - (umap ? 1 : 0), points_ - 1);
    const Nearest nearest =
        find_neighbours({rows.values, rows.values, points.dim, count, settings.search_cells(), spec.seed},
                        context.device, context.progress);
    context.progress.report(TY_TEXT("Weighing the neighbours"), 0);
    graph_ =
        umap ? umap_graph(nearest)
             : largevis_graph(nearest, std::min(settings.perplexity(), std::max(1.0, static_cast<double>(count) / 2)));
    layout_ = module.make_layout(graph_, options_, context.device);
    layout_->write(placing.get());
  }

  int64_t total_steps() const override { return options_.epochs; }
  Text sample_unit() const override { return TY_TEXT("points"); }
  int64_t held_bytes() const override { return layout_->held_bytes(); }

  StepReport advance(int64_t steps) override {
    return {steps, steps * points_, layout_->train(std::exchange(epoch_, epoch_ + steps), steps)};
  }

  double probe_seconds() const override { return static_cast<double>(points_) * 1e-8; }

  Metrics probe_quality() override {
    const int64_t count = std::ssize(probed_);
    if (count < 2) return {};
    std::vector<float> positions(points_ * options_.dim), sample;
    layout_->read(positions);
    for (const uint32_t row : probed_)
      std::copy_n(&positions[int64_t{row} * options_.dim], options_.dim, std::back_inserter(sample));
    const Nearest nearest = find_neighbours({sample, sample, options_.dim, std::min(kVoters, count - 1)}, Device(), {});
    double hits = 0;
    for (int64_t at = 0; at < count; ++at) hits += vote(nearest, at, probed_labels_) == probed_labels_[at] ? 1 : 0;
    return {{neighbour_metric().key, hits / static_cast<double>(count)}};
  }

  State state() override {
    std::vector<float> positions(points_ * options_.dim);
    layout_->read(positions);
    State state = names_;
    state.push_back(Tensor::of(kMapTensor, {points_, options_.dim}, std::move(positions)));
    return state;
  }

  void restore(int64_t step, const State& state) override {
    const Tensor& map = find_tensor(state, kMapTensor);
    require_fit(map.shape == std::vector<int64_t>{points_, options_.dim});
    layout_->write(map.values<float>());
    epoch_ = step;
  }

 private:
  void choose_probed(std::span<const uint32_t> labels) {
    constexpr size_t kMostProbed = 1500;
    const auto labelled = static_cast<size_t>(std::ssize(labels) - std::ranges::count(labels, kNoLabel));
    for (size_t row = 0, seen = 0; row < labels.size(); ++row) {
      if (labels[row] == kNoLabel || seen++ * kMostProbed < probed_.size() * labelled) continue;
      probed_.push_back(row);
      probed_labels_.push_back(labels[row]);
    }
  }

  /// Copies the names and labels, so that the input vectors can be freed.
  void keep_names(const Points& points) {
    for (const auto& [prefix, names] :
         {std::pair(kPointNames, points.names), std::pair(kLabelNames, points.label_names)}) {
      const auto copy = std::make_shared<OwnedNames>();
      for (int64_t row = 0; row < names.size(); ++row) copy->add(names[row]);
      add_names(names_, prefix, copy->view(), copy);
    }
    names_.push_back(Tensor::of(kLabelsTensor, {std::ssize(points.labels)},
                                std::vector(points.labels.begin(), points.labels.end())));
  }

  LayoutOptions options_;
  int64_t points_ = 0;
  State names_;
  /// These labelled points, evenly spread, stand for all in an estimate of the quality.
  std::vector<uint32_t> probed_;
  std::vector<uint32_t> probed_labels_;
  AffinityGraph graph_;
  std::unique_ptr<Layout> layout_;
  int64_t epoch_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> make_projection_trainer(const RunSpec& spec, const DatasetContents& data,
                                                 const TrainerContext& context) {
  return std::make_unique<ProjectionTrainer>(spec, data, context);
}

}  // namespace ty::projection
