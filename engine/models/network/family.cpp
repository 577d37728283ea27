#include "engine/models/network/family.h"

#include "engine/data/sizes.h"
#include "engine/family/guide.h"
#include "engine/family/tables/task.h"
#include "engine/family/text_features.h"
#include "engine/models/network/caffe/project.h"
#include "engine/models/network/defaults.h"
#include "engine/models/network/exports.h"
#include "engine/models/network/model.h"
#include "engine/models/network/needs.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::network {
namespace {

ModelInfo describe(std::string_view name, Text label, Text help, bool takes_tables = false) {
  ModelInfo info{
      std::string(name),
      std::move(label),
      std::move(help),
      "images",
      {{"default", TY_TEXT("Recommended"), TY_TEXT("Settings that follow from the data's size and shape."), {}},
       {"quick", TY_TEXT("Quick look"), TY_TEXT("Two passes over the data."), {"epochs=2"}},
       {"head",
        TY_TEXT("New head"),
        TY_TEXT("Trains only the last layer, on top of the weights that you give."),
        {"freeze=body", "epochs=10"}}}};
  info.has_points = true;
  if (takes_tables) info.other_kinds = {"table"};
  return info;
}

Recipe recipe_of(const RunSpec& spec, const DatasetProfile& data, int ranks = 1) {
  return {spec, facts_of(data, spec.settings.as<NetSettings>()), 0, ranks};
}

class NetworkFamily : public Family, public LayeredFamily, public ForeignRunReader, public SweepAdvisor, public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    return {describe("lenet", TY_TEXT("LeNet"), TY_TEXT("Two convolutions, for small pictures. Quick on a CPU.")),
            describe("resnet9", TY_TEXT("ResNet-9"), TY_TEXT("Accurate on small pictures, in seconds on a GPU.")),
            describe("resnet18", TY_TEXT("ResNet-18"), TY_TEXT("For photographs. It can start from timm's weights.")),
            describe("resnet50", TY_TEXT("ResNet-50"), TY_TEXT("Deeper and slower, for large sets of photographs.")),
            describe("mobilenet", TY_TEXT("MobileNet"), TY_TEXT("Small and cheap to run once it is trained.")),
            describe("mlp", TY_TEXT("MLP"), TY_TEXT("Two dense layers, for tables and vectors."), true),
            describe(kCaffeModel, TY_TEXT("Caffe net"), TY_TEXT("Any layers, written as a prototxt."), true)};
  }

  std::vector<MetricInfo> metrics() const override {
    std::vector<MetricInfo> all = task_metrics();
    all.insert(all.end(),
               {{"cv_loss", TY_TEXT("Loss across folds"), MetricGoal::minimize},
                // Each loss layer of a Caffe net is reported under the name that the prototxt gives its output.
                {.key = "validation_*loss*", .goal = MetricGoal::minimize},
                {.key = "validation_*error*", .goal = MetricGoal::minimize},
                {"validation_*"}});
    return all;
  }

  std::vector<ExportFormat> export_formats() const override { return network_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&NetSettings::default_instance(), &proto::TextFeatureSettings::default_instance(),
                     &proto::CommonSettings::default_instance()},
                    model);
  }

  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    resolve_settings(spec.model, inputs.data, spec.settings.as<NetSettings>());
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    return validate_for_choosing(spec, data) ? "cv_loss" : "";
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (data.kind == TableSizes::kKind) return {{Goal::predict_column, "mlp", Suitability::possible}};
    const SampleFacts facts = data.sizes<ImageSizes>().facts;
    if (data.kind != ImageSizes::kKind || facts.targets == TargetKind::none) return {};
    // Rows of numbers have nothing for a convolution to find.
    if (std::min(facts.shape.height, facts.shape.width) == 1) return {{Goal::sort_pictures, "mlp"}};
    return offer_all(models(), Goal::sort_pictures, Suitability::good);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto& settings = spec.settings.as<NetSettings>();
    const SampleFacts facts = facts_of(data, settings);
    DataUse use{.split = SplitOutline{.unit = SplitOutline::Unit::pictures,
                                      .samples = facts.train_rows,
                                      .holdout = held_out_rows(settings, facts) > 0 ? settings.holdout() : 0,
                                      .has_own_split = facts.validation_rows > 0,
                                      .folds = settings.folds(),
                                      .group = settings.split_by_group(),
                                      .time = settings.split_by_time()}};
    if (data.kind != TableSizes::kKind) return use;
    const auto sizes = data.sizes<TableSizes>();
    const ColumnChoice choice = choose_columns(table_task_of(settings), data.columns, sizes.rows, sizes.numbered_rows);
    use.split->unit = SplitOutline::Unit::rows;
    use.targets = column_names(data, choice.labels);
    for (const InputColumn& input : choice.inputs) use.features.push_back(data.columns[input.index].name);
    return use;
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& data) const override {
    const auto& settings = spec.settings.as<NetSettings>();
    // Pictures mostly gain from a longer schedule, while a table is sooner learned by heart.
    const bool trains_longer = data.kind != TableSizes::kKind && settings.has_epochs();
    return {axis_times(spec.settings, "learning_rate", {0.3, 3}),
            trains_longer ? axis_times(spec.settings, "epochs", {2})
                          : axis_with(spec.settings, "weight_decay", {std::max(10 * settings.weight_decay(), 1e-4)})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return network_needs(recipe_of(spec, inputs.data, placement.ranks), placement.device);
  }

  std::vector<LayerOutline> outline(const RunSpec& spec, const DatasetProfile& data) const override {
    return outline_of(recipe_of(spec, data));
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_network_trainer(spec, data, context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return std::make_unique<NetworkModel>(spec, Recipe(spec, recall_data(state).facts), state, context);
  }

  State split_by_layer(const RunSpec& spec, State state) const override {
    const nn::ParameterLayout layout(Recipe(spec, recall_data(state).facts).train, false);
    State readable = layout.split(find_tensor(state, kWeightsTensor));
    std::ranges::copy_if(state, std::back_inserter(readable),
                         [](const Tensor& tensor) { return tensor.name != kWeightsTensor; });
    return readable;
  }

  std::optional<ForeignRun> read_foreign_run(const fs::path& file, const MovedFiles& moved) const override {
    return read_caffe_project(file, settings(kCaffeModel), moved);
  }
};

}  // namespace

const Family& family() {
  static const NetworkFamily instance;
  return instance;
}

}  // namespace ty::network
