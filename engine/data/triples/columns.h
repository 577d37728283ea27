#pragma once

// Detects the layout of a delimited file of triples.

#include "engine/data/text/sample.h"
#include "engine/data/triples/rows.h"

namespace ty::data {

struct TripleLayout {
  char separator = kBlank;
  /// The offset of the first triple.
  size_t begin = 0;
  /// It is empty if the file has no header.
  std::vector<std::string> header;
  size_t width = 0;
  /// The first rows after the header.
  std::vector<SampleRow> body;
  TripleOrder order = {0, 1, 2};
  /// The header or the values leave no doubt that these are triples and not edges.
  bool certain = false;
  std::vector<Text> warnings;
};

/// Finds the separator, the titles and the header. It never throws.
TripleLayout outline_triples(const Source& source, const Settings& options);

/// Decides which column has which role: by the options, else the header, else `earlier`, else the values. Throws
/// InputError.
void order_columns(TripleLayout& layout, const Source& source, const Settings& options,
                   const std::optional<TripleOrder>& earlier = {}, const NameIndex* relations = nullptr);

void read_delimited_triples(const Source& source, const TripleLayout& layout, const TakeTriple& take);

}  // namespace ty::data
