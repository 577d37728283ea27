#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/workspace/dataset_record.h"

namespace ty {

class Database;
class Upgrade;

/// Finds the records of datasets. Their files are the truth: every call first makes the index agree with them.
/// Safe to use from several threads and processes; every call may block.
class DatasetIndex {
 public:
  struct Entry {
    std::string id;
    std::string name;
    fs::path source;
    std::string fingerprint;
    Text problem;  ///< If its file cannot be read. Then only the id is known.
  };

  /// `upgrade` is null unless it could not be applied yet.
  DatasetIndex(std::shared_ptr<Database> database, fs::path root, std::shared_ptr<const Upgrade> upgrade = {});

  std::vector<Entry> entries() const;
  /// The records whose entries are `wanted`, by name. Their sources are not looked at.
  std::vector<DatasetRecord> records(const std::function<bool(const Entry&)>& wanted) const;

  /// Whoever changes a record calls this first, and holds the workspace's lock. Throws WriteError.
  void prepare_to_write() const;

 private:
  bool awaits_upgrade() const;

  std::shared_ptr<Database> database_;
  fs::path root_;
  std::shared_ptr<const Upgrade> upgrade_;
};

}  // namespace ty
