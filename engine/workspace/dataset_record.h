#pragma once

#include <cstdint>
#include <string>

#include "engine/data/dataset.h"

namespace ty {

enum class SourceState { unchanged, changed, missing };

struct DatasetRecord {
  std::string name;
  fs::path source;   ///< Absolute.
  Settings options;  ///< As import_options(), with what the person overruled.
  DatasetProfile profile;
  int64_t added_unix_ms = 0;
  SourceState source_state = SourceState::unchanged;  ///< As found when the record was read.
  std::string source_stamp;                           ///< As it was at the import.
  /// The source has its old sizes and times, so `source_state` is a guess, which Catalog::confirmed() settles.
  bool unconfirmed = false;
  /// Release 0.1.0 imported it from several Parquet parts, which it could mix up. Its profile has a warning.
  bool may_be_misread = false;
  std::string id;  ///< Names its file, and outlasts a rename and a refresh.
};

}  // namespace ty
