#include "tests/engine/run/fake_family.h"

#include "engine/data/sizes.h"
#include "engine/schema/common.pb.h"
#include "tests/engine/run/fake.pb.h"

namespace ty::testing {
namespace {

class FakeTrainer : public Trainer {
 public:
  FakeTrainer(const FakeFamily& family, int64_t total_steps) : family_(family), total_steps_(total_steps) {}

  int64_t total_steps() const override {
    return family_.stop_at > 0 && step_ == family_.stop_at ? step_ : total_steps_;
  }
  Text sample_unit() const override { return TY_TEXT("pairs"); }
  int64_t held_bytes() const override { return 8; }
  State state() override {
    return {Tensor::of<uint64_t>("sum", {1}, {sum_}), Tensor::of<float>("weight", {1}, {family_.on_state()})};
  }

  StepReport advance(int64_t steps) override {
    const int64_t every = family_.validate_every;
    if (every > 0) steps = std::min(steps, every - step_ % every);
    StepReport report{steps, 10 * steps};
    for (int64_t taken = 0; taken < steps; ++taken) {
      sum_ += ++step_;
      report.loss += family_.on_step(step_) / static_cast<double>(steps);
    }
    if (every > 0 && step_ % every == 0) report.validation = {{"seen", static_cast<double>(step_)}, {"=a,b", 0.5}};
    return report;
  }

  void restore(int64_t step, const State& state) override {
    step_ = step;
    sum_ = find_tensor(state, "sum").values<uint64_t>()[0];
  }

 private:
  const FakeFamily& family_;
  int64_t total_steps_;
  int64_t step_ = 0;
  uint64_t sum_ = 0;
};

class FakeModel : public Model {
 public:
  FakeModel(const FakeFamily& family, uint64_t sum, ModelContext context)
      : family_(family), sum_(sum), context_(std::move(context)) {}

  Evaluation evaluate(const DataFile& data, const Settings&, const Progress& progress) const override {
    family_.on_evaluate();
    Evaluation found{{{"sum", static_cast<double>(sum_)}}, {}, family_.classes};
    if (!family_.classes) return found;
    const DatasetContents contents =
        data.path.empty() ? context_.own_data(progress) : context_.read(data, "graph", found.notices, progress);
    found.metrics["nodes"] = static_cast<double>(std::get<Graph>(contents).names.size());
    return found;
  }
  ExportResult predict(const DataFile&, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    return export_to(to, options, progress);
  }
  ExportResult export_to(const fs::path& file, const ExportOptions&, const Progress&) const override {
    family_.on_export();
    write_file(file, std::to_string(sum_), Durability::cached);
    return {{file}};
  }

 private:
  const FakeFamily& family_;
  uint64_t sum_;
  ModelContext context_;
};

}  // namespace

std::vector<ModelInfo> FakeFamily::models() const {
  return {
      {.name = "fake", .dataset_kind = "graph", .presets = {{"default"}, {"long", {}, {}, {"steps=900", "width=9"}}}}};
}

Settings FakeFamily::settings(std::string_view model) const {
  return Settings({&proto::FakeSettings::default_instance(), &proto::CommonSettings::default_instance()}, model);
}

void FakeFamily::resolve(RunSpec& spec, const InputProfiles& inputs) const {
  auto& own = spec.settings.as<proto::FakeSettings>();
  if (!own.has_width()) own.set_width(inputs.data.sizes<GraphSizes>().nodes);
}

Needs FakeFamily::needs(const RunSpec& spec, const InputProfiles&, const Placement& placement) const {
  const auto& own = spec.settings.as<proto::FakeSettings>();
  return {.trainer_bytes = (own.width() - 1) / placement.ranks + 1,
          .host_bytes = 100,
          .snapshot_bytes = 1000,
          .total_steps = own.steps(),
          .most_ranks = 7,
          .rank_host_bytes = 10,
          .savings = {{{Text::verbatim("Narrower"), {"width=4000"}}, {Text::verbatim("Narrowest"), {"width=1000"}}}}};
}

std::unique_ptr<Trainer> FakeFamily::make_trainer(const RunSpec& spec, const DatasetContents&,
                                                  const TrainerContext&) const {
  on_trainer(spec);
  return std::make_unique<FakeTrainer>(*this, spec.settings.as<proto::FakeSettings>().steps());
}

std::unique_ptr<Model> FakeFamily::open_model(const RunSpec&, State state, const ModelContext& context) const {
  return std::make_unique<FakeModel>(*this, find_tensor(state, "sum").values<uint64_t>()[0], context);
}

RunSpec FakeBench::spec(const std::vector<std::string>& assignments) const {
  RunSpec made = new_spec("fake", dataset);
  made.devices = "cpu";
  for (const std::string& assignment : assignments) made.settings.assign(assignment);
  return made;
}

RunFolder FakeBench::create(const std::string& name, const std::vector<std::string>& assignments) {
  return create_run(spec(assignments), name);
}

api::Run FakeBench::restore(const std::string& run, int64_t step, const std::optional<std::string>& name,
                            const std::vector<std::string>& changes) const {
  api::RestoreRequest request;
  *request.mutable_run() = run_ref(run, step);
  request.set_in_place(!name);
  request.set_name(name.value_or(""));
  add_all(request.mutable_changes(), changes);
  return services.snapshots.restore(request);
}

api::Value FakeBench::trash(const std::string& run) const {
  api::RemoveRunRequest request;
  request.set_name(run);
  request.set_to_trash(true);
  return services.runs.remove(request);
}

void FakeBench::redirect(const RunFolder& run, const fs::path& folder) const {
  api::FolderRequest request;
  request.mutable_run()->set_path(run.path().native());
  request.set_folder(folder.native());
  services.snapshots.redirect(request);
}

Steps snapshot_steps(const RunFolder& folder) {
  Steps steps;
  for (const SnapshotInfo& snapshot : folder.all_snapshots()) steps.push_back(snapshot.header.step);
  return steps;
}

std::vector<MetricPoint> curve_of(const RunFolder& folder) {
  Cursor start;
  std::vector<MetricPoint> curve;
  append_points(curve, folder.read_metrics(start));
  return curve;
}

QString log_of(const RunFolder& folder) {
  Cursor start;
  return QString::fromStdString(folder.read_log(start));
}

void damage_snapshot(const RunFolder& folder, int64_t step) {
  for (const SnapshotInfo& snapshot : list_snapshots(folder.snapshots())) {
    if (snapshot.header.step != step) continue;
    for (const fs::directory_entry& file : fs::directory_iterator(snapshot.path)) {
      if (file.file_size() != sizeof(uint64_t)) continue;
      std::string bytes = read_file(file);
      bytes[0] ^= 1;
      write_file(file, bytes, Durability::cached);
    }
  }
}

}  // namespace ty::testing
