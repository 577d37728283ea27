#pragma once

#include <functional>

#include "tests/support/bench.h"
#include "tests/support/testing.h"

namespace ty::testing {

/// The model "fake" adds up the numbers of its steps, so that a step that is lost or repeated shows in the metric
/// "sum".
class FakeFamily : public Family {
 public:
  /// Called on the training thread with the number of each step, from 1. Returns the step's loss.
  std::function<double(int64_t step)> on_step = [](int64_t /*step*/) { return 1.0; };
  /// Above 0, a call ends at each such step, with a validation.
  int64_t validate_every = 0;
  /// Above 0, the trainer stops early at this step.
  int64_t stop_at = 0;
  /// Called with the spec of each trainer that is made.
  std::function<void(const RunSpec&)> on_trainer = [](const RunSpec& /*spec*/) {};
  /// Called on the training thread for each copy of the state. Returns its tensor "weight".
  std::function<float()> on_state = [] { return 0.F; };
  std::optional<ClassReport> classes;
  std::function<void()> on_evaluate = [] {};
  std::function<void()> on_export = [] {};

  std::vector<ModelInfo> models() const override;
  std::vector<MetricInfo> metrics() const override { return {{"sum"}, {"nodes"}, {"seen"}, {"=a,b"}}; }
  std::vector<ExportFormat> export_formats() const override { return {{".sum", TY_TEXT("Sum")}}; }
  Settings settings(std::string_view model) const override;
  void resolve(RunSpec& spec, const InputProfiles& inputs) const override;
  Needs needs(const RunSpec& spec, const InputProfiles& inputs, const Placement& placement) const override;
  std::unique_ptr<Trainer> make_trainer(const RunSpec& spec, const DatasetContents& data,
                                        const TrainerContext& context) const override;
  std::unique_ptr<Model> open_model(const RunSpec& spec, State state, const ModelContext& context) const override;
};

constexpr double sum_to(int64_t step) { return static_cast<double>(step * (step + 1)) / 2; }

struct FakeParts {
  Scratch scratch;
  FakeFamily family;
};

/// A workspace with the fake model and the dataset "triangle".
struct FakeBench : FakeParts, Bench {
  FakeBench() : Bench(scratch / "workspace", {&family}) {}

  DatasetRecord dataset =
      workspace.catalog.add(scratch.write("triangle.txt", "1 2\n2 3\n3 1\n"), "", "", import_options());

  RunSpec spec(const std::vector<std::string>& assignments = {}) const;
  RunFolder create(const std::string& name, const std::vector<std::string>& assignments = {});
  /// These go through the services. A restore without a new name is one in place.
  api::Run restore(const std::string& run, int64_t step, const std::optional<std::string>& name,
                   const std::vector<std::string>& changes = {}) const;
  api::Value trash(const std::string& run) const;
  void redirect(const RunFolder& run, const fs::path& folder) const;
};

using Steps = std::vector<int64_t>;
Steps snapshot_steps(const RunFolder& folder);
std::vector<MetricPoint> curve_of(const RunFolder& folder);
QString log_of(const RunFolder& folder);
/// Changes a byte, and keeps the file's size.
void damage_snapshot(const RunFolder& folder, int64_t step);

}  // namespace ty::testing
