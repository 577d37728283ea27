#pragma once

// The reference of what --set takes, made from the schema.

#include <string>
#include <vector>

#include "engine/service/messages.h"

namespace ty::cli {

struct ReferenceEntry {
  api::Setting setting;
  std::vector<std::string> models;  ///< Those of the section's that have it.
};

struct ReferenceSection {
  std::string group;  ///< "training", "evaluation" or "import"
  std::string title;
  std::vector<std::string> models;
  std::vector<ReferenceEntry> entries;
};

/// Training and evaluation for each family among `models`, then the import options.
std::vector<ReferenceSection> reference_sections(const std::vector<api::ModelInfo>& models,
                                                 const api::Schema& import_options);

std::string reference_text(const std::vector<ReferenceSection>& sections);
/// The page docs/settings.md.
std::string reference_markdown(const std::vector<ReferenceSection>& sections,
                               const std::vector<api::ModelInfo>& models);

}  // namespace ty::cli
