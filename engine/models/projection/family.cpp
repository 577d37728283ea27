#include "engine/models/projection/family.h"

#include <cmath>

#include "engine/family/graphvite_file.h"
#include "engine/family/guide.h"
#include "engine/models/projection/affinities.h"
#include "engine/models/projection/neighbours.h"
#include "engine/models/projection/parts.h"
#include "engine/models/projection/settings.pb.h"
#include "engine/schema/common.pb.h"

namespace ty::projection {
namespace {

using Projection = proto::ProjectionSettings;

void read_picture_task(GraphViteFile& file, RunSpec& spec) {
  for (const char* name : {"visualization", "animation"}) {
    const std::optional<std::string> task = file.task(name);
    if (!task) continue;
    file.save(*task + "save_file", ".png");
    for (const GraphViteData& labels : file.data_list(*task + "Y")) {
      if (labels.link.source != spec.dataset.source) file.cannot_honour(*task + "Y");
    }
  }
}

class ProjectionFamily : public Family, public GraphViteReader, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    const auto describe = [](std::string_view name, Text label, Text help) {
      return ModelInfo{.name = std::string(name),
                       .label = std::move(label),
                       .help = std::move(help),
                       .dataset_kind = "vectors",
                       .presets = {{"default", TY_TEXT("Recommended"), TY_TEXT("A flat map."), {}},
                                   {"3d", TY_TEXT("Three dimensions"), TY_TEXT("A map to turn."), {"dim=3"}}},
                       .other_kinds = {"images"},
                       .has_points = true};
    };
    return {describe(kUmap, TY_TEXT("UMAP"), TY_TEXT("A map on which like things lie together. A good first choice.")),
            describe(kLargeVis, TY_TEXT("LargeVis"), TY_TEXT("A map from more neighbours, with looser clusters."))};
  }

  std::vector<MetricInfo> metrics() const override { return {neighbour_metric()}; }

  std::vector<ExportFormat> export_formats() const override {
    std::vector<ExportFormat> formats = embedding_formats();
    formats.push_back({".png", TY_TEXT("Picture of the map")});
    return formats;
  }

  Settings settings(std::string_view model) const override {
    return Settings({&Projection::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    auto& settings = spec.settings.as<Projection>();
    const bool umap = spec.model == kUmap;
    const int64_t rows = size_of(inputs.data).rows;
    if (rows < 2) throw InputError(TY_TEXT("A map needs at least two vectors, and the data has one. Give more."));
    if (!settings.has_neighbors())
      settings.set_neighbors(umap ? 15 : static_cast<int>(std::clamp(3 * settings.perplexity(), 5.0, 500.0)));
    if (!settings.has_metric())
      settings.set_metric(inputs.data.format == "stored" ? Projection::COSINE : Projection::EUCLIDEAN);
    if (!settings.has_epochs()) settings.set_epochs(umap && rows > 10'000 ? 300 : 500);
    if (!settings.has_negative_weight()) settings.set_negative_weight(umap ? 1 : 7);
    if (!settings.has_search_cells()) settings.set_search_cells(static_cast<int>(usual_searched_cells(rows)));
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (!models().front().takes(data.kind)) return {};
    return offer_all(models(), Goal::map, Suitability::possible);
  }

  DataUse data_use(RunSpec /*spec*/, const DatasetProfile& /*data*/) const override { return {}; }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    const bool by_angle = spec.settings.as<Projection>().metric() == Projection::COSINE;
    return {axis_times(spec.settings, spec.model == kUmap ? "neighbors" : "perplexity", {0.33, 3}),
            by_angle ? "metric=cosine,euclidean" : "metric=euclidean,cosine"};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return projection_needs(spec, inputs.data, placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_projection_trainer(spec, data, context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_projection_model(spec, std::move(state), context);
  }

  bool read_graphvite(GraphViteFile& file, RunSpec& spec) const override {
    if (file.application() != "visualization" || spec.model != kLargeVis) return false;
    Settings& settings = spec.settings;
    spec.dataset = file.data("graph.vectors").link;
    if (spec.devices.find(',') != std::string::npos) file.cannot_honour("resource.gpus");
    if (spec.devices == "all" || spec.devices.find(',') != std::string::npos) spec.devices = "auto";
    file.set(settings, "dim", "resource.dim");
    file.set(settings, "neighbors", "graph.num_neighbor", {}, 200);
    file.set(settings, "perplexity", "graph.perplexity");
    file.set(settings, "negatives", "build.num_negative");
    file.set(settings, "negative_weight", "train.negative_weight", {}, 3);
    // GraphVite's epoch samples one edge for each neighbour.
    const double neighbors = settings.as<Projection>().neighbors();
    file.set(
        settings, "epochs", "train.num_epoch",
        [&](double epochs) { return std::ceil(epochs * neighbors / kLargeVisSamples); }, 50);
    read_picture_task(file, spec);
    return true;
  }
};

}  // namespace

const Family& family() {
  static const ProjectionFamily instance;
  return instance;
}

}  // namespace ty::projection
