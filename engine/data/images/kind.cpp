#include "engine/data/images/kind.h"

#include "engine/data/dispatch.h"
#include "engine/data/images/cache.h"

namespace ty::data {
namespace {

bool claims(const fs::path& source, const Settings& options) {
  return given_option(options, "root") || given_option(options, "labels_are") || given_option(options, "path_column") ||
         is_sample_source(source, read_options(options));
}

DatasetContents load(const fs::path& cache) { return map_sample_cache(cache); }

}  // namespace

void read_split(const SplitReader& reader, const RowSink& sink) {
  int64_t rows = 0;
  SourceRow numbered;
  reader([&](const SourceRow& row) {
    ++rows;
    if (!row.name.empty()) return sink(row);
    numbered = row;
    numbered.name = std::to_string(rows);
    return sink(numbered);
  });
}

const DataKind& images_kind() {
  static const DataKind kKind{"images", kSampleCacheMark, claims, preview_images, import_images, load};
  return kKind;
}

}  // namespace ty::data
