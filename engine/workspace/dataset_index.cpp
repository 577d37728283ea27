#include "engine/workspace/dataset_index.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <map>

#include "engine/workspace/database.h"
#include "engine/workspace/dataset_files.h"
#include "engine/workspace/upgrade.h"

namespace ty {
namespace {

/// It differs after the file has been replaced, or its permissions changed.
std::string file_stamp(const fs::path& file) {
  struct stat status = {};
  ::stat(file.c_str(), &status);
  return fmt::format("{}/{}/{}/{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

DatasetIndex::Entry entry_of(const DatasetRecord& record) {
  return {.id = record.id, .name = record.name, .source = record.source, .fingerprint = record.profile.fingerprint};
}

}  // namespace

DatasetIndex::DatasetIndex(std::shared_ptr<Database> database, fs::path root, std::shared_ptr<const Upgrade> upgrade)
    : database_(std::move(database)), root_(std::move(root)), upgrade_(std::move(upgrade)) {}

std::vector<DatasetIndex::Entry> DatasetIndex::entries() const {
  std::vector<Entry> found;
  if (awaits_upgrade()) {
    std::ranges::transform(upgrade_->datasets(), std::back_inserter(found), entry_of);
    return found;
  }
  std::map<std::string, Database::Row> unmatched;
  for (Database::Row& row :
       database_->query_if_possible("SELECT id, file_stamp, name, source, fingerprint FROM datasets")) {
    unmatched[row[0]].swap(row);
  }
  std::vector<std::pair<Entry, std::string>> unindexed;
  for (const std::string& id : dataset_files::record_ids(root_)) {
    // It is stamped before it is read, so that a change in between shows next time.
    const std::string stamp = file_stamp(dataset_files::record_file(root_, id));
    if (const auto indexed = unmatched.extract(id); indexed && indexed.mapped()[1] == stamp) {
      const Database::Row& row = indexed.mapped();
      found.push_back({.id = id, .name = row[2], .source = row[3], .fingerprint = row[4]});
      continue;
    }
    try {
      if (const auto record = dataset_files::read_record(root_, id))
        unindexed.emplace_back(found.emplace_back(entry_of(*record)), stamp);
    } catch (const Error& damage) {
      found.push_back({.id = id, .problem = Text::of(damage)});
    }
  }
  if (unmatched.empty() && unindexed.empty()) return found;
  database_->update_if_possible([&] {
    for (const auto& gone : unmatched) database_->query("DELETE FROM datasets WHERE id = ?", {gone.first});
    for (const auto& [entry, stamp] : unindexed) {
      database_->query(
          "INSERT OR REPLACE INTO datasets (id, file_stamp, name, source, fingerprint) VALUES (?, ?, ?, ?, ?)",
          {entry.id, stamp, entry.name, entry.source.native(), entry.fingerprint});
    }
  });
  return found;
}

std::vector<DatasetRecord> DatasetIndex::records(const std::function<bool(const Entry&)>& wanted) const {
  std::vector<DatasetRecord> found;
  if (awaits_upgrade()) {
    found = upgrade_->datasets();
  } else {
    for (const Entry& entry : entries()) {
      if (!entry.problem.empty() || !wanted(entry)) continue;
      try {
        if (auto record = dataset_files::read_record(root_, entry.id)) found.push_back(std::move(*record));
      } catch (const InputError&) {
        // Another person has indexed a dataset that is private to them.
        continue;
      }
    }
  }
  std::erase_if(found, [&](const DatasetRecord& record) { return !wanted(entry_of(record)); });
  std::ranges::sort(found, {},
                    [](const DatasetRecord& record) { return std::pair(lower_case(record.name), record.name); });
  return found;
}

void DatasetIndex::prepare_to_write() const {
  if (upgrade_) upgrade_->apply();
}

bool DatasetIndex::awaits_upgrade() const { return upgrade_ && !is_up_to_date(root_); }

}  // namespace ty
