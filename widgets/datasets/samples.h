#pragma once

#include <QString>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::ui {

/// A made-up graph whose nodes fall into groups and link mostly within them. It is generated from a fixed seed.
struct Sample {
  std::string name;
  QString title;
  QString help;
  uint32_t nodes = 0;
  uint32_t groups = 0;
  uint32_t edges_a_node = 0;
};

struct SampleFiles {
  fs::path edges;
  fs::path labels;  ///< Each node's group.
};

std::vector<Sample> samples();

/// Writes the files under `folder`, unless they are there already. It blocks.
SampleFiles write_sample(const Sample& sample, const fs::path& folder, const Progress& progress = {});
/// Likewise, a table of fields, whose harvest follows from the weather and the soil.
fs::path write_harvests(const fs::path& folder);
/// Likewise, triples about who is related to whom.
fs::path write_families(const fs::path& folder);

}  // namespace ty::ui
