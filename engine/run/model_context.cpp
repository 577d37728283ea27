#include "engine/run/model_context.h"

#include "engine/workspace/draft.h"

namespace ty {

ModelContext model_context(const Catalog& catalog, const fs::path& root, const DatasetLink& data) {
  const auto own_data = [catalog, data](const Progress& progress) {
    return catalog.load(data.source, data.options, data.fingerprint, progress);
  };
  const auto read = [root](const DataFile& file, std::string_view kind, std::vector<Text>& notices,
                           const Progress& progress) {
    // The contents are mapped, so they outlive the draft.
    const Draft draft(root);
    const fs::path cache = draft.path() / "parsed";
    const DatasetProfile profile = import_dataset(fs::absolute(file.path), kind, file.options, cache, progress);
    if (!profile.unreadable.empty()) {
      notices.emplace_back(TY_TEXT("Unreadable pictures are left out: {0}, such as {1}"), profile.count("unreadable"),
                           profile.unreadable[0].str());
    }
    return load_dataset(cache);
  };
  return {own_data, read};
}

}  // namespace ty
