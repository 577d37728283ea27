// How models and trainers get at data other than what they are handed.

#include "engine/data/sizes.h"
#include "engine/run/workbench_parts.h"
#include "engine/workspace/draft.h"

namespace ty {

ModelContext Workbench::model_context(const RunSpec& spec) const {
  const auto own_data = [catalog = parts_->catalog, data = spec.dataset](const Progress& progress) {
    return catalog.load(data.source, data.options, data.fingerprint, progress);
  };
  const auto read = [root = root()](const DataFile& file, std::string_view kind, std::vector<Text>& notices,
                                    const Progress& progress) {
    DatasetProfile profile;
    DatasetContents contents;
    // The contents are mapped, so they outlive the folder.
    with_scratch_folder(root, [&](const fs::path& folder) {
      profile = import_dataset(fs::absolute(file.path), kind, file.options, folder / "parsed", progress);
      contents = load_dataset(folder / "parsed");
    });
    if (!profile.unreadable.empty()) {
      notices.emplace_back(TY_TEXT("Unreadable pictures are left out: {0}, such as {1}"),
                           profile.sizes<ImageSizes>().unreadable, profile.unreadable[0]);
    }
    if (const int64_t skipped = profile.sizes<TableSizes>().skipped_rows.value_or(0); skipped > 0) {
      notices.emplace_back(TY_TEXT("Bad rows of {0} are left out: {1}."), file.path.filename(), skipped);
    }
    return contents;
  };
  const auto open_embedding = [root = root(), families = parts_->models.families()](std::string_view run,
                                                                                    const Progress& progress) {
    std::unique_ptr<Model> model = Workbench(root, families).open_model(run, std::nullopt, progress);
    if (!embedding_of(*model))
      throw InputError(TY_TEXT("The run \"{0}\" has no vector for each name. Choose a run that embeds a graph."), run);
    return model;
  };
  return {own_data, read, open_embedding, root(), RunInputs(spec)};
}

}  // namespace ty
