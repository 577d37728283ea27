#include "engine/models/knowledge/family.h"

#include "engine/family/graphvite_file.h"
#include "engine/family/guide.h"
#include "engine/family/refit.h"
#include "engine/family/warm_start.h"
#include "engine/models/knowledge/recipe.h"
#include "engine/models/knowledge/settings.pb.h"
#include "engine/models/knowledge/stored.h"
#include "engine/schema/common.pb.h"

namespace ty::knowledge {
namespace {

class KnowledgeFamily : public Family,
                        public GraphViteReader,
                        public RefittingFamily,
                        public SweepAdvisor,
                        public Guide {
 public:
  std::vector<ModelInfo> models() const override {
    const auto describe = [](Scoring scoring, Text label, Text help) {
      return ModelInfo{.name = std::string(kModelNames.at(static_cast<size_t>(scoring))),
                       .label = std::move(label),
                       .help = std::move(help),
                       .dataset_kind = "triples",
                       .presets = presets_of(scoring),
                       .has_points = true,
                       .has_relations = true,
                       .lists = {ListKind::completions}};
    };
    return {describe(Scoring::complex, TY_TEXT("ComplEx"),
                     TY_TEXT("Multiplies complex numbers. It suits most graphs, and is a good first choice.")),
            describe(Scoring::rotate, TY_TEXT("RotatE"),
                     TY_TEXT("A relation turns the head into the tail. It can learn chains of relations.")),
            describe(Scoring::transe, TY_TEXT("TransE"),
                     TY_TEXT("A relation is a step from the head to the tail. It cannot learn symmetric ones.")),
            describe(Scoring::distmult, TY_TEXT("DistMult"), TY_TEXT("Multiplies real numbers. It is the simplest.")),
            describe(Scoring::simple, TY_TEXT("SimplE"),
                     TY_TEXT("Gives each entity one vector as a head and one as a tail.")),
            describe(Scoring::quate, TY_TEXT("QuatE"), TY_TEXT("A relation turns the head in four dimensions."))};
  }

  std::vector<MetricInfo> metrics() const override {
    return {mrr_metric(),
            common_metrics::on_validation(mrr_metric()),
            {"mrr_seen", TY_TEXT("MRR, seen entities")},
            {"mr", TY_TEXT("Mean rank"), MetricGoal::minimize},
            {"hits_at_1", TY_TEXT("Hits@1")},
            {"hits_at_3", TY_TEXT("Hits@3")},
            {"hits_at_10", TY_TEXT("Hits@10")}};
  }

  std::vector<ExportFormat> export_formats() const override { return embedding_formats(); }

  Settings settings(std::string_view model) const override {
    return Settings({&proto::KnowledgeSettings::default_instance(), &proto::StartSettings::default_instance(),
                     &proto::CommonSettings::default_instance()},
                    model);
  }

  Settings evaluation_options() const override {
    return Settings({&proto::KnowledgeEvaluation::default_instance()}, "");
  }
  void resolve(RunSpec& spec, const InputProfiles& inputs) const override {
    WarmStart::check(spec);
    resolve_settings(spec, inputs.data.sizes<TripleSizes>(), inputs.embedding(WarmStart::kRunInput).dim);
  }

  std::string prepare_for_sweep(RunSpec& spec, const DatasetProfile& data) const override {
    hold_out_for_choosing(spec, data.sizes<TripleSizes>());
    return {};
  }

  std::vector<GoalOffer> goals(const fs::path& /*source*/, const DatasetProfile& data) const override {
    if (data.kind != TripleSizes::kKind) return {};
    return offer_all(models(), Goal::complete_facts, Suitability::good);
  }

  DataUse data_use(RunSpec spec, const DatasetProfile& data) const override {
    resolve(spec, data);
    const auto sizes = data.sizes<TripleSizes>();
    return {.split = SplitOutline{.unit = SplitOutline::Unit::triples,
                                  .samples = sizes.triples,
                                  .holdout = spec.settings.as<proto::KnowledgeSettings>().holdout(),
                                  .has_own_split = sizes.test_triples + sizes.validation_triples > 0}};
  }

  std::vector<std::string> axes_to_try(const RunSpec& spec, const DatasetProfile& /*data*/) const override {
    const double n3 = spec.settings.as<proto::KnowledgeSettings>().n3();
    return {axis_times(spec.settings, "learning_rate", {0.3, 3}),
            measures_distance(scoring_of(spec.model))
                ? axis_times(spec.settings, "margin", {0.67, 1.33})
                : axis_with(spec.settings, "n3", {n3 / 5, std::max(3 * n3, 0.01)})};
  }

  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override {
    return knowledge_needs(spec, inputs.data.sizes<TripleSizes>(), inputs.embedding(WarmStart::kRunInput).bytes,
                           placement);
  }

  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override {
    return make_knowledge_trainer(spec, std::get<Triples>(data), context);
  }

  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override {
    return open_knowledge_model(spec, std::move(state), context);
  }

  std::vector<std::string> refitted_tensors() const override { return {kEntityTensor, kRelationTensor}; }

  bool read_graphvite(GraphViteFile& file, RunSpec& spec) const override {
    if (file.application() != "knowledge graph") return false;
    read_graphvite_keys(file, spec);
    return true;
  }
};

}  // namespace

const Family& family() {
  static const KnowledgeFamily instance;
  return instance;
}

}  // namespace ty::knowledge
