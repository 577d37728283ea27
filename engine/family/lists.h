#pragma once

// A list answers a question for many names at once: what to recommend to each user, which edges a graph lacks.

#include <string>
#include <vector>

#include "engine/export/row_writer.h"
#include "engine/family/family.h"

namespace ty {

struct ListQuery {
  ListKind kind = ListKind::neighbors;
  /// These two say what is asked about, and at most one is given. Without either, everything is.
  DataFile file;
  std::vector<std::string> names;
  /// How many answers are wanted. With 0, the list chooses.
  int64_t count = 0;
  /// With two kinds of node, the answers are of this one. If it is empty, the list chooses.
  std::string among;
  /// The search runs here.
  Device device;
};

/// A model that writes the lists which its ModelInfo names.
class ListSource {
 public:
  virtual ~ListSource() = default;
  /// Writes a header and the rows, and returns notices. Throws InputError.
  virtual std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const = 0;
};

/// A family with a setting of this name has its lists joined to that table of titles.
inline constexpr const char* kTitlesKey = "titles";

}  // namespace ty
