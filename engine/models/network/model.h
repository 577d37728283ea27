#pragma once

#include "engine/family/capabilities.h"
#include "engine/family/own_samples.h"
#include "engine/family/trained_samples.h"
#include "engine/models/network/stored.h"
#include "engine/nn/forward_pass.h"

namespace ty::network {

/// Each call sets the net up on the run's device, and frees it again.
class NetworkModel : public Model, public PointSource, public SampleInspector, public SampleSource {
 public:
  NetworkModel(const RunSpec& spec, Recipe recipe, State state, ModelContext context);

  Evaluation evaluate(const DataFile& data, const Settings& options, const Progress& progress) const override;
  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override;
  Inspection inspect(const DataFile& data, const Progress& progress) const override;
  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override;
  Points points(const Progress& progress) const override { return activations("", progress); }
  /// Returns a layer's output for every sample of the run's data.
  Points activations(const std::string& layer, const Progress& progress) const;
  OwnSamples samples_to_check(const Progress& progress) const override;
  std::optional<OwnSamples> samples_to_map(const Progress& progress) const override {
    return samples_to_check(progress);
  }

 protected:
  struct Job {
    const CaffeNet& net;
    SampleFacts facts;
    std::shared_ptr<const SampleSet> samples;
    std::vector<uint32_t> rows;
    std::vector<ValueId> kept;
    /// The losses run only with these.
    std::vector<float> targets;
  };

  /// Without its targets, a table keeps the rows whose label is empty or unknown.
  enum class Wanted { inputs, inputs_and_targets };
  /// Reads the run's own data if the path is empty.
  Samples samples_of(const DataFile& data, std::vector<Text>& notices, const Progress& progress,
                     Wanted wanted = Wanted::inputs_and_targets) const;
  /// Every use of the net goes through this. It returns what ForwardPass::run() does.
  virtual Metrics run(const Job& job, const Device& device, const nn::SampleVisitor& visit,
                      const Progress& progress) const;
  const Recipe& recipe() const { return recipe_; }
  const TrainedData& trained_data() const { return data_; }

 private:
  Evaluation evaluate_table(const DataFile& data, const Progress& progress) const;
  Evaluation evaluate_pictures(const DataFile& data, const Progress& progress) const;
  /// `groups` is empty, or has the group of each sample.
  Evaluation score(const Samples& samples, const std::shared_ptr<const SampleSet>& split, const ScoredRows& scored,
                   std::span<const uint32_t> groups, const fs::path& file, const Progress& progress) const;
  /// Visits every row of each split, in order.
  void run_all(const Samples& samples, ValueId value, std::vector<Text>& notices,
               const std::function<void(const std::string& name, std::span<const float> values)>& visit,
               const Progress& progress) const;
  /// Returns the targets in the numbering that the net was trained with.
  std::vector<float> targets_of(const Samples& samples, const SampleSet& split, const fs::path& file) const;
  bool is_blue_first(bool decoded) const {
    return !decoded && (recipe_.input.blue_first || recipe_.input.reverses_arrays);
  }
  Thumbnail picture_of(const SampleSet& samples, bool decoded, int64_t row) const;

  State state_;
  ModelContext context_;
  std::string devices_;
  DataFile own_data_;
  TrainedData data_;
  Recipe recipe_;
};

}  // namespace ty::network
