// From a run's vectors to a map of them.

#include "engine/data/sizes.h"
#include "engine/device/faults.h"
#include "engine/family/points.h"
#include "engine/run/workbench_parts.h"
#include "engine/workspace/access.h"
#include "engine/workspace/draft.h"
#include "engine/workspace/layout.h"

namespace ty {

DatasetRecord Workbench::add_vectors_of(std::string_view run, std::vector<Text>& notices, const Progress& progress) {
  const OpenedModel opened = open_snapshot(run, std::nullopt, progress);
  const Points points = points_of(*opened.model, progress);
  for (const std::vector<Text>* more : {&opened.notices, &points.notices})
    notices.insert(notices.end(), more->begin(), more->end());
  const Draft draft(root());
  const std::string fingerprint = store_vectors(vectors_of(points), draft.path() / "vectors", progress);
  // The dataset gets its name from the file, and other vectors of the same run must not replace these.
  const fs::path source = run_folder(run).path();
  const std::string folder = source.filename().string();
  const fs::path file =
      workspace_folder(root(), layout::kVectors) / fingerprint / (folder.substr(folder.find('-') + 1) + "-vectors.bin");
  if (!fs::exists(file)) {
    create_folder(file.parent_path(), derived_access(root(), {source}));
    FileSystem::real().rename(draft.path() / "vectors", file);
  }
  return catalog().add(file, "", "vectors", import_options(), progress);
}

std::vector<float> Workbench::lay_out(const Points& points, int dim, const Device& device,
                                      const Progress& progress) const {
  const std::vector<ModelInfo> all = models();
  const auto model = std::ranges::find(all, "vectors", &ModelInfo::dataset_kind);
  if (model == all.end()) throw Error(TY_TEXT("No model here trains on vectors."));
  const Family& family = family_of(model->name);
  RunSpec spec = parts_->models.blank_spec(model->name);
  spec.settings.set("dim", std::to_string(dim));
  DatasetProfile profile = profile_with(VectorSizes{.rows = points.names.size(), .dim = points.dim});
  profile.format = "stored";
  spec = resolved_spec(spec, family, profile);
  const GpuUse use(device);
  const std::unique_ptr<Trainer> trainer = family.make_trainer(spec, vectors_of(points), {device, {}, progress});
  trainer->begin();
  for (int64_t step = 0, total = trainer->total_steps(); step < total;) {
    progress.report(TY_TEXT("Laying out the map"), static_cast<double>(step) / static_cast<double>(total));
    step += trainer->advance(std::min<int64_t>(4, total - step)).steps;
  }
  const Points map = points_of(*family.open_model(spec, trainer->state()), progress);
  return {map.values.begin(), map.values.end()};
}

}  // namespace ty
