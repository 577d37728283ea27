// OpenKE numbers its triples, and keeps the names of the numbers in files of their own.

#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/sample.h"
#include "engine/data/triples/rows.h"

namespace ty::data {
namespace {

using NamesOfNumbers = std::unordered_map<std::string, std::string>;

/// Reads rows of a name and its number, below a line that counts them. A file that is not there has none.
NamesOfNumbers read_names_of_numbers(const TextFile& file) {
  NamesOfNumbers names;
  if (std::error_code absent; !fs::is_regular_file(file.path, absent)) return names;
  const Source source = open_source(file);
  require_text(source);
  const Sample sample = take_sample(source, std::nullopt);
  const SampleRows body = SampleRows(sample.rows).subspan(sample.rows.size() > 1 ? 1 : 0);
  const size_t number = column_of(body, 0).holds(is_number) && !column_of(body, 1).holds(is_number) ? 0 : 1;
  RowReader rows(source, sample.separator, sample.begin);
  rows.keep_comments();
  while (rows.next()) {
    if (rows.fields().size() != 2) continue;
    require_memory(static_cast<double>(rows.position() - rows.row_begin() + 3 * sizeof(std::string)));
    names.emplace(rows.name(number), rows.name(1 - number));
  }
  return names;
}

}  // namespace

bool is_numbered_file(const fs::path& file) {
  return lower_case(file.filename().string()).find("2id") != std::string::npos;
}

TakeTriple with_names_beside(const TextFile& file, TakeTriple take) {
  if (!is_numbered_file(file.path)) return take;
  const auto read = [&](const char* name) {
    return read_names_of_numbers({file.path.parent_path() / name, file.encoding});
  };
  return [entities = read("entity2id.txt"), relations = read("relation2id.txt"), take = std::move(take)](
             const TripleNames& numbers, const Source& source, size_t offset) {
    TripleNames names = numbers;
    for (size_t role = 0; role < 3; ++role) {
      const NamesOfNumbers& known = role == 1 ? relations : entities;
      if (known.empty() || !whole_number(numbers.at(role))) continue;
      const auto found = known.find(std::string(numbers.at(role)));
      if (found == known.end()) {
        throw InputError(source.at(offset),
                         TY_TEXT("{0} has no name for the number {1}. Add one, or check the order of the columns."),
                         role == 1 ? "relation2id.txt" : "entity2id.txt", numbers.at(role));
      }
      names.at(role) = found->second;
    }
    take(names, source, offset);
  };
}

}  // namespace ty::data
