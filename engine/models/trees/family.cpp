#include "engine/models/trees/family.h"

#include "engine/models/trees/model.h"
#include "engine/models/trees/needs.h"
#include "engine/models/trees/trainer.h"
#include "engine/schema/common.pb.h"

namespace ty::trees {
namespace {

class TreesFamily : public Family {
 public:
  std::vector<ModelInfo> models() const override {
    return {{"trees",
             TY_TEXT("Boosted trees"),
             TY_TEXT("XGBoost. The usual first choice for a table, of any size."),
             "table",
             {{"default", TY_TEXT("Recommended"), TY_TEXT("XGBoost's own defaults."), {}},
              {"quick", TY_TEXT("Quick look"), TY_TEXT("Twenty shallow trees."), {"epochs=20", "max_depth=4"}},
              {"careful",
               TY_TEXT("Careful"),
               TY_TEXT("Small steps, until the validation loss stops falling."),
               {"epochs=3000", "learning_rate=0.05", "patience=50", "subsample=0.8", "colsample_bytree=0.8"}}}}};
  }

  std::vector<ExportFormat> export_formats() const override {
    return {{".json", TY_TEXT("XGBoost model, as text")}, {".ubj", TY_TEXT("XGBoost model, binary")}};
  }

  Settings settings(std::string_view model) const override {
    return Settings({&TreeSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
  }

  Settings evaluation_options() const override { return {}; }

  void resolve(RunSpec& spec, const DatasetProfile& data) const override {
    resolve_task(data, spec.settings.as<TreeSettings>());
  }

  std::string joined_run(const RunSpec& spec) const override { return spec.settings.as<TreeSettings>().embeddings(); }

  Needs needs(const RunSpec& spec, const DatasetProfile& data, const Placement& placement) const override {
    return tree_needs(spec, data, placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_tree_trainer(spec, *std::get<std::shared_ptr<const Table>>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return std::make_unique<TreeModel>(spec, std::move(state), context);
  }
};

}  // namespace

const Family& family() {
  static const TreesFamily instance;
  return instance;
}

}  // namespace ty::trees
