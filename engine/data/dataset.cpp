#include "engine/data/dataset.h"

#include "engine/data/dispatch.h"
#include "engine/data/graphs/kind.h"
#include "engine/data/guarded_read.h"
#include "engine/data/images/file_names.h"
#include "engine/data/interactions/kind.h"
#include "engine/data/tables/claims.h"
#include "engine/data/tables/partitions.h"
#include "engine/data/text/source.h"

namespace ty {
namespace {

using namespace data;

/// Lists the kinds in the order in which they are asked to claim a source.
std::vector<const DataKind*> kinds() {
  return {
      &interactions_kind(), &graph_kind(), &vectors_kind(), &triples_kind(), &images_kind(), &table_kind(),
  };
}

const DataKind& kind_named(std::string_view name, const fs::path& source) {
  std::vector<std::string> names;
  for (const DataKind* kind : kinds()) {
    if (kind->name == name) return *kind;
    names.emplace_back(kind->name);
  }
  throw InputError({source}, TY_TEXT("Data of the kind \"{0}\" cannot be imported. The kinds are: {1}."), name,
                   joined(names));
}

/// Returns the kind that is stated or that claims the source, else null.
const DataKind* sure_kind(const fs::path& source, const Settings& options) {
  if (const std::optional<std::string> stated = given_option(options, "kind")) return &kind_named(*stated, source);
  for (const DataKind* kind : kinds()) {
    if (kind->claims(source, options)) return kind;
  }
  return nullptr;
}

const DataKind& choose_kind(const fs::path& source, const Settings& options) {
  if (const DataKind* kind = sure_kind(source, options)) return *kind;
  ask_if_table(source, options);
  return graph_kind();
}

/// Returns the same values in a Settings that offers every kind's options.
Settings all_options(const Settings& options) {
  Settings all = import_options();
  all.parse(options.serialize());
  return all;
}

/// Lists the files that must not change during an import. Only the reader of images knows which it takes from a folder.
std::vector<fs::path> files_of(const fs::path& source, const Settings& options, const DataKind& kind) {
  std::vector<fs::path> files;
  for (const fs::path& path : paths_of_source(source, options)) {
    const std::vector<fs::path> parts = &kind == &images_kind() ? std::vector{path} : with_partitions(list_parts(path));
    files.insert(files.end(), parts.begin(), parts.end());
  }
  return files;
}

}  // namespace

void Preview::set_problem(const Error& error) {
  problem = error;
  can_skip_problem = dynamic_cast<const BadRow*>(&error) != nullptr;
  if (const auto* question = dynamic_cast<const Question*>(&error)) answers = question->answers;
}

std::vector<fs::path> paths_of_source(const fs::path& source, const Settings& options) {
  std::vector<fs::path> paths = {source};
  for (const char* key : {"validation", "test", "nodes"}) {
    if (const std::optional<std::string> other = given_option(options, key)) paths.emplace_back(*other);
  }
  for (const std::optional<fs::path>& beside : {names_beside(source), labels_beside(source)}) {
    if (beside) paths.push_back(*beside);
  }
  std::ranges::copy(splits_beside(source), std::back_inserter(paths));
  return paths;
}

std::string_view kind_of(const fs::path& source, const Settings& options) {
  const DataKind* kind = sure_kind(source, all_options(options));
  return kind != nullptr ? kind->name : graph_kind().name;
}

Preview preview_dataset(const fs::path& source, const Settings& options) {
  const Settings given = all_options(options);
  const auto preview_as = [&](const DataKind& kind) {
    return guarded_read(source, {}, [&] { return kind.preview(source, given); });
  };
  try {
    const DataKind& kind = choose_kind(source, given);
    Preview preview = preview_as(kind);
    preview.detected.set("kind", kind.name);
    return preview;
  } catch (const Question& question) {
    Preview preview = preview_as(table_kind());
    preview.detected = given;
    preview.set_problem(question);
    return preview;
  }
}

DatasetProfile import_dataset(const fs::path& source, std::string_view kind, const Settings& options,
                              const fs::path& cache, const Progress& progress) {
  const Settings given = all_options(options);
  const DataKind& chosen = kind.empty() ? choose_kind(source, given) : kind_named(kind, source);
  return guarded_import(source, files_of(source, given, chosen), cache,
                        [&] { return chosen.import(source, given, cache, progress); });
}

DatasetContents load_dataset(const fs::path& cache) {
  const MappedFile mapped(cache);
  for (const DataKind* kind : kinds()) {
    if (mapped.text().starts_with(kind->cache_mark)) return kind->load(cache);
  }
  throw Error({cache}, TY_TEXT("This stored dataset is damaged, or from another version. Import the dataset again."));
}

}  // namespace ty
