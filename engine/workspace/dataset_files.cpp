#include "engine/workspace/dataset_files.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>

#include "engine/core/atomic_file.h"
#include "engine/workspace/access.h"
#include "engine/workspace/dataset.pb.h"
#include "engine/workspace/layout.h"

namespace ty::dataset_files {
namespace {

constexpr std::string_view kRecordEnding = ".dataset";
constexpr std::string_view kParsedEnding = ".parsed";
constexpr std::string_view kRecordMark = "TYDATSET";
constexpr size_t kChecksumDigits = 16;

std::string checksum_of(std::string_view bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::vector<std::string> stems_with(const fs::path& folder, std::string_view ending) {
  std::vector<std::string> stems;
  for (const fs::path& file : folder_entries(folder)) {
    if (file.extension() == ending && is_hex_id(file.stem().native())) stems.push_back(file.stem());
  }
  // A file that is replaced during the listing may come twice.
  std::ranges::sort(stems);
  stems.erase(std::ranges::unique(stems).begin(), stems.end());
  return stems;
}

}  // namespace

fs::path record_file(const fs::path& root, std::string_view id) {
  return root / layout::kCatalog / std::string(id).append(kRecordEnding);
}

fs::path parsed_file(const fs::path& root, std::string_view fingerprint) {
  return root / layout::kDatasets / std::string(fingerprint).append(kParsedEnding);
}

std::vector<std::string> record_ids(const fs::path& root) { return stems_with(root / layout::kCatalog, kRecordEnding); }

std::vector<std::string> parsed_fingerprints(const fs::path& root) {
  return stems_with(root / layout::kDatasets, kParsedEnding);
}

std::optional<DatasetRecord> read_record(const fs::path& root, const std::string& id) {
  const fs::path file = record_file(root, id);
  std::string bytes;
  try {
    bytes = read_file(file);
  } catch (const InputError&) {
    if (std::error_code failure; !fs::exists(file, failure) && !failure) return std::nullopt;
    throw;
  }
  const std::string covered = bytes.substr(0, bytes.size() - std::min(bytes.size(), kChecksumDigits));
  proto::StoredDataset stored;
  if (!covered.starts_with(kRecordMark) || !bytes.ends_with(checksum_of(covered)) ||
      !stored.ParseFromString(covered.substr(kRecordMark.size()))) {
    throw Error(
        {file},
        TY_TEXT("This record of a dataset is damaged. Put it back from a copy, or delete it and add the data again."));
  }
  DatasetRecord record{.name = stored.name(),
                       .source = stored.source(),
                       .options = import_options(),
                       .profile = parse_profile(stored.profile()),
                       .added_unix_ms = stored.added_unix_ms(),
                       .source_stamp = stored.source_stamp(),
                       .may_be_misread = stored.may_be_misread(),
                       .reader_version = stored.reader_version(),
                       .id = id};
  if (stored.has_newer_reading()) record.newer_reading = stored.newer_reading();
  record.options.parse(stored.options());
  return record;
}

void write_record(const fs::path& root, const DatasetRecord& record) {
  proto::StoredDataset stored;
  stored.set_name(record.name);
  stored.set_source(record.source.native());
  stored.set_options(record.options.serialize());
  stored.set_source_stamp(record.source_stamp);
  stored.set_profile(serialize_profile(record.profile));
  stored.set_added_unix_ms(record.added_unix_ms);
  stored.set_may_be_misread(record.may_be_misread);
  stored.set_reader_version(record.reader_version);
  if (record.newer_reading) stored.set_newer_reading(*record.newer_reading);
  const std::string covered = std::string(kRecordMark) + stored.SerializeAsString();
  workspace_folder(root, layout::kCatalog);
  // The profile quotes the data's commonest values.
  const fs::perms most = derived_access(root, {parsed_file(root, record.profile.fingerprint)});
  AtomicFile file(record_file(root, record.id), {}, most);
  file.append(covered + checksum_of(covered));
  file.commit();
  restrict_access(file.path(), most);
}

}  // namespace ty::dataset_files
