#include "engine/service/internal/old_workspace.h"

#include <algorithm>
#include <set>

#include "engine/family/run_file.h"
#include "engine/workspace/database.h"
#include "engine/workspace/naming.h"
#include "engine/workspace/run_index.h"

namespace ty {
namespace {

std::vector<DatasetRecord> datasets_of_runs(const fs::path& root, const ModelTable& models) {
  std::vector<DatasetRecord> datasets;
  std::set<std::pair<fs::path, std::string>> sources;
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::count(datasets, name, &DatasetRecord::name) > 0;
  };
  for (const RunIndex::Entry& run : RunIndex(index_in_memory(), root).entries()) {
    try {
      const RunFolder folder(run.folder);
      const RunOrigin origin = folder.origin();
      const DatasetLink link = read_run_file(folder.spec_file(), models).spec.dataset;
      if (!sources.emplace(link.source, link.options.serialize()).second) continue;
      datasets.push_back({.name = free_name(link.name, is_taken),
                          .source = link.source,
                          .options = link.options,
                          .profile = parse_profile(origin.profile),
                          .added_unix_ms = origin.created_unix_ms,
                          .source_stamp = origin.source_stamp});
    } catch (const Error&) {
      // The list of runs reports a damaged one.
      continue;
    }
  }
  return datasets;
}

}  // namespace

std::shared_ptr<const Upgrade> try_to_upgrade(const fs::path& root, const ModelTable& models, Text& notice) {
  if (is_up_to_date(root)) return nullptr;
  auto upgrade = std::make_shared<const Upgrade>(root, [&] { return datasets_of_runs(root, models); });
  notice = upgrade->notice();
  try {
    upgrade->apply();
    return nullptr;
  } catch (const WriteError&) {
    return upgrade;
  }
}

}  // namespace ty
