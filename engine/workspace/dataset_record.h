#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/data/dataset.h"

namespace ty {

enum class SourceState { unchanged, changed, missing };

/// A release that reads any source differently than the one before raises this.
inline constexpr int kReaderVersion = 1;

struct DatasetRecord {
  std::string name;
  fs::path source;   ///< Absolute.
  Settings options;  ///< As import_options(), with what the person overruled.
  DatasetProfile profile;
  int64_t added_unix_ms = 0;
  SourceState source_state = SourceState::unchanged;  ///< As found when the record was read.
  std::string source_stamp;                           ///< As it was at the import.
  /// The source has its old sizes and times, but only reading it tells whether it gives the same data. Until
  /// Catalog::confirmed() has done that, `source_state` is a guess.
  bool unconfirmed = false;
  /// Release 0.1.0 imported it from several Parquet parts, which it could mix up. Its profile has a warning.
  bool may_be_misread = false;
  int reader_version = 0;  ///< Of the release that last read the source.
  /// It is set if that release reads the unchanged source differently: to the fingerprint that an import would give,
  /// or to "" if it would ask or refuse.
  std::optional<std::string> newer_reading;
  std::string id;  ///< Names its file, and outlasts a rename and a refresh.
};

}  // namespace ty
