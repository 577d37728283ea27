// Reads vectors from the rows of a NumPy or IDX array.

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/data/headings.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/array_reader.h"
#include "engine/data/text/numbers.h"
#include "engine/data/vectors/builder.h"

namespace ty::data {
namespace {

bool is_archive(const fs::path& file) { return lower_case(file.extension().string()) == ".npz"; }

bool names_rows(std::string_view array) {
  if (array.ends_with('s')) array.remove_suffix(1);
  return suggests_role(array, Role::name) || names_role(array, Role::id) || array == "vocab";
}

/// Reads an array that has one text or number in each row, as texts.
std::vector<std::string> words_of(const ArrayFile& file) {
  ArrayReader reader(file);
  std::vector<std::string> words;
  std::vector<double> numbers;
  if (reader.row_values() == 1) {
    reader.require_whole();
    make_room(words, reader.rows());
  }
  for (int64_t row = 0; row < reader.rows() && reader.row_values() == 1; ++row) {
    reader.next();
    if (!reader.header().is_text()) reader.numbers(numbers);
    words.push_back(reader.header().is_text() ? reader.text() : spelling_of_number(numbers[0]));
    require_memory(static_cast<double>(sizeof(std::string) + words.back().size()));
  }
  return words;
}

struct ArrayParts {
  std::optional<ArrayFile> values;
  std::vector<std::string> names;
  std::vector<std::string> labels;
};

ArrayParts parts_of_archive(const fs::path& file) {
  ArrayParts parts;
  for (const ArrayFile& member : arrays_in_zip(file)) {
    const std::string name = lower_case(member.path.stem().string());
    if (names_rows(name)) {
      parts.names = words_of(member);
    } else if (array_name(name).role == ArrayName::Role::labels || suggests_role(name, Role::label)) {
      parts.labels = words_of(member);
    } else if (ArrayReader(member).header().sizes.size() > 1) {
      if (parts.values)
        throw InputError({file},
                         TY_TEXT("This archive holds several tables of numbers. Save the one to use as a .npy file."));
      parts.values = member;
    }
  }
  if (!parts.values)
    throw InputError({file}, TY_TEXT("This archive holds no table of numbers. Save one with a row for each vector."));
  return parts;
}

ArrayParts parts_beside(const fs::path& file) {
  ArrayParts parts{array_file(file)};
  if (const std::optional<fs::path> names = names_beside(file)) parts.names = lines_of(*names);
  if (const std::optional<fs::path> labels = labels_beside(file)) parts.labels = words_of(array_file(*labels));
  return parts;
}

}  // namespace

bool is_named_array(const fs::path& file) {
  if (!is_archive(file)) return has_array_name(file) && names_beside(file);
  return std::ranges::any_of(arrays_in_zip(file), [](const ArrayFile& member) {
    const std::string name = lower_case(member.path.stem().string());
    return name == "names" || name.starts_with("vector") || name.starts_with("embedding");
  });
}

void read_vector_array(const fs::path& file, VectorBuilder& into, const Progress& progress) {
  into.format = is_archive(file) ? "npz" : "npy";
  const ArrayParts parts = is_archive(file) ? parts_of_archive(file) : parts_beside(file);
  ArrayReader reader(*parts.values);
  if (reader.header().is_text() || reader.header().sizes.size() < 2)
    throw InputError({file}, TY_TEXT("This array is not a table of numbers. Save one with a row for each vector."));
  for (const std::vector<std::string>* words : {&parts.names, &parts.labels}) {
    if (words->empty() || std::ssize(*words) == reader.rows()) continue;
    throw InputError({file},
                     words == &parts.names ? TY_TEXT("There are {0} vectors and {1} names. Give one name for each.")
                                           : TY_TEXT("There are {0} vectors and {1} labels. Give one label for each."),
                     reader.rows(), words->size());
  }
  reader.require_whole();
  into.expect(static_cast<double>(reader.rows()), static_cast<double>(reader.row_values()));
  std::vector<double> values;
  for (int64_t row = 0; row < reader.rows() && !into.full(); ++row) {
    if (row % 4096 == 0)
      progress.report(TY_TEXT("Reading vectors"), static_cast<double>(row) / static_cast<double>(reader.rows()));
    reader.next();
    reader.numbers(values);
    into.add(parts.names.empty() ? "" : parts.names[row], values, parts.labels.empty() ? "" : parts.labels[row],
             [&] { return Location{file}; });
  }
}

}  // namespace ty::data
