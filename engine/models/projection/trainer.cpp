#include <future>

#include "engine/family/point_shapes.h"
#include "engine/models/projection/affinities.h"
#include "engine/models/projection/curve.h"
#include "engine/models/projection/inputs.h"
#include "engine/models/projection/move.h"
#include "engine/models/projection/neighbours.h"
#include "engine/models/projection/parts.h"
#include "engine/models/projection/settings.pb.h"

namespace ty::projection {
namespace {

Forces forces_of(const RunSpec& spec) {
  const auto& settings = spec.settings.as<proto::ProjectionSettings>();
  const bool umap = spec.model == kUmap;
  const auto [a, b] = umap ? fit_curve(settings.min_dist()) : std::pair(1.0F, 1.0F);
  return {.dim = settings.dim(),
          .seed = spec.seed,
          .a = a,
          .b = b,
          .negatives = settings.negatives(),
          .negative_weight = static_cast<float>(settings.negative_weight()),
          .softening = umap ? 0.001F : 0.1F,
          .most = umap ? 4.0F : 5.0F,
          .learning_rate = static_cast<float>(settings.learning_rate()),
          .epochs = settings.epochs()};
}

/// The principal components, with a jitter that parts equal vectors.
std::vector<float> first_places(const RowsView& rows, const Forces& forces) {
  // From a small start the clusters push each other apart, instead of staying entangled.
  constexpr float kSpread = 0.7F;
  constexpr float kReach = 20;
  std::vector<float> places = principal_components(rows, forces.dim);
  // The median, since a few far vectors must not squeeze all the others.
  std::vector<float> sizes(rows.rows());
  for (int64_t row = 0; row < rows.rows(); ++row) sizes[row] = std::abs(places[row * forces.dim]);
  std::ranges::nth_element(sizes, sizes.begin() + rows.rows() / 2);
  const float scale = kSpread / std::max(sizes[rows.rows() / 2], 1e-12F);
  RandomStream random(forces.seed, kJitter, 0);
  for (float& place : places)
    place = std::clamp(place * scale, -kReach, kReach) + 0.01F * (unit_float(random.next().a) - 0.5F);
  return places;
}

class ProjectionTrainer : public Trainer {
 public:
  ProjectionTrainer(const RunSpec& spec, const DatasetContents& data, const TrainerContext& context)
      : forces_(forces_of(spec)) {
    const auto& settings = spec.settings.as<proto::ProjectionSettings>();
    // A GPU's libraries take a while to load.
    auto loading = std::async(std::launch::async, [&] { return &module_for(context.device); });
    const Points points = points_in(data, context.progress);
    points_ = points.names.size();
    if (const fs::path labels = context.data.inputs.location("label"); !labels.empty())
      labels_by_name(points.names, labels);
    keep_names(points);
    const Space::Rows rows = Space(points, settings.metric() == proto::ProjectionSettings::COSINE)(points);
    auto placing = std::async(std::launch::async, [&] { return first_places({rows.values, points.dim}, forces_); });
    const Module& module = *loading.get();
    const bool umap = spec.model == kUmap;
    // UMAP counts a point among its own neighbours.
    const int64_t count = std::min<int64_t>(settings.neighbors() - (umap ? 1 : 0), points_ - 1);
    const Nearest nearest =
        find_neighbours({rows.values, rows.values, points.dim, count, settings.search_cells(), spec.seed},
                        context.device, context.progress);
    context.progress.report(TY_TEXT("Weighing the neighbours"), 0);
    ties_ =
        umap ? umap_ties(nearest)
             : largevis_ties(nearest, std::min(settings.perplexity(), std::max(1.0, static_cast<double>(count) / 2)));
    layout_ = module.make_layout(ties_, forces_, context.device);
    layout_->write(placing.get());
  }

  int64_t total_steps() const override { return forces_.epochs; }
  Text sample_unit() const override { return TY_TEXT("points"); }
  int64_t held_bytes() const override { return layout_->held_bytes(); }

  StepReport advance(int64_t steps) override {
    return {steps, steps * points_, layout_->train(std::exchange(epoch_, epoch_ + steps), steps)};
  }

  State state() override {
    std::vector<float> places(points_ * forces_.dim);
    layout_->read(places);
    State state = names_;
    state.push_back(Tensor::of(kMapTensor, {points_, forces_.dim}, std::move(places)));
    return state;
  }

  void restore(int64_t step, const State& state) override {
    const Tensor& map = find_tensor(state, kMapTensor);
    require_fit(map.shape == std::vector<int64_t>{points_, forces_.dim});
    layout_->write(map.values<float>());
    epoch_ = step;
  }

 private:
  /// As copies, so that the vectors can go.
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

  Forces forces_;
  int64_t points_ = 0;
  State names_;
  Ties ties_;
  std::unique_ptr<Layout> layout_;
  int64_t epoch_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> make_projection_trainer(const RunSpec& spec, const DatasetContents& data,
                                                 const TrainerContext& context) {
  return std::make_unique<ProjectionTrainer>(spec, data, context);
}

}  // namespace ty::projection
