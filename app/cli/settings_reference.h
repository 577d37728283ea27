#pragma once

// The reference of what --set takes, made from the schema.

#include <string>
#include <vector>

#include "engine/family/model_table.h"

namespace ty::cli {

struct ReferenceEntry {
  Field field;
  std::vector<std::string> models;  ///< Those of the section's that have it.
};

struct ReferenceSection {
  std::string group;  ///< "training", "evaluation" or "import"
  std::string title;
  std::vector<std::string> models;
  std::vector<ReferenceEntry> entries;
};

/// Training and evaluation for each family among `models`, then the import options.
std::vector<ReferenceSection> reference_sections(const ModelTable& table, const std::vector<ModelInfo>& models);

std::string reference_text(const std::vector<ReferenceSection>& sections);
/// The page docs/settings.md.
std::string reference_markdown(const std::vector<ReferenceSection>& sections, const std::vector<ModelInfo>& models);

}  // namespace ty::cli
