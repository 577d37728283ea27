#pragma once

#include <vector>

#include "engine/family/family.h"

namespace ty {

/// Finds models by name, in any letter case. An unknown model or preset is an InputError that lists the known ones.
class ModelTable {
 public:
  /// The families must outlive this.
  explicit ModelTable(std::vector<const Family*> families);

  const std::vector<const Family*>& families() const { return families_; }
  const MetricTable& metrics() const { return metrics_; }
  std::vector<ModelInfo> models() const;
  ModelInfo info_of(std::string_view model) const { return find(model).second; }
  const Family& family_of(std::string_view model) const { return *find(model).first; }

  /// Returns a spec of that model with no data and nothing set.
  RunSpec blank_spec(std::string_view model) const;
  void apply_preset(RunSpec& spec, std::string_view preset) const;

 private:
  std::pair<const Family*, ModelInfo> find(std::string_view model) const;

  std::vector<const Family*> families_;
  MetricTable metrics_;
};

}  // namespace ty
