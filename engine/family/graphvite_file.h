#pragma once

// GraphVite's YAML files. A family takes the keys that it knows, and whatever is left is named in a notice.

#include "engine/family/capabilities.h"
#include "engine/family/model_table.h"
#include "engine/workspace/catalog.h"

namespace ty {

/// What a file name or a <dataset.split> stands for.
struct GraphViteData {
  DatasetLink link;   ///< It has a source and options only.
  std::string split;  ///< Empty for a file name.
};

/// Keys are written with dots: "build.optimizer.lr". Each function throws InputError, with the line.
class GraphViteFile {
 public:
  GraphViteFile(const fs::path& file, std::vector<DatasetRecord> datasets);

  const std::string& application() const { return application_; }
  /// Marks the key as used, and returns its value unless it is absent or "auto". A list's items are joined by commas.
  std::optional<std::string> take(const std::string& key);
  std::optional<double> take_number(const std::string& key);
  /// Copies the key's value to the setting. `absent` is GraphVite's default, for a key that the file leaves out.
  void set(Settings& settings, std::string_view setting, const std::string& key,
           const std::function<double(double)>& convert = {}, std::optional<double> absent = {});
  GraphViteData data(const std::string& key);
  std::vector<GraphViteData> data_list(const std::string& key);
  /// Returns the prefix of the keys of the first evaluation with this task name, if there is one.
  std::optional<std::string> task(std::string_view name);
  /// The key's file is exported at the end, under `extension` if it has another.
  void save(const std::string& key, const std::string& extension);

  void cannot_honour(const std::string& key);
  void notice(Text text) { run_.notices.push_back(std::move(text)); }

  /// Returns the run that the file describes.
  ForeignRun read(const ModelTable& models);

  struct Entry {
    std::string key;
    std::vector<std::string> values;
    int64_t line = 0;
    bool taken = false;
  };

 private:
  Entry* find(const std::string& key);
  const Entry& require(const std::string& key);
  void at_key(const std::string& key, const std::function<void()>& action);
  GraphViteData resolve(const Entry& entry, const std::string& written) const;
  void read_devices(RunSpec& spec);
  void read_start(RunSpec& spec);

  fs::path file_;
  std::vector<DatasetRecord> datasets_;
  std::vector<Entry> entries_;
  std::string application_;
  ForeignRun run_;
};

bool is_graphvite_file(const fs::path& file);

}  // namespace ty
