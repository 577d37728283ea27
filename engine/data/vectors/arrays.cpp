// Reads vectors from the rows of a NumPy or IDX array.

#include <algorithm>

#include "engine/core/parallel.h"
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
  if (reader.row_values() != 1) return {};
  reader.require_whole();
  std::vector<std::string> words;
  make_room(words, reader.rows());
  if (reader.header().is_text()) {
    for (int64_t row = 0; row < reader.rows(); ++row) {
      reader.next();
      require_memory(static_cast<double>(sizeof(std::string) + words.emplace_back(reader.text()).size()));
    }
    return words;
  }
  std::vector<std::byte> bytes;
  reader.next(reader.rows(), bytes);
  std::vector<double> numbers;
  reader.numbers(bytes, numbers);
  require_memory(static_cast<double>(numbers.size() * sizeof(std::string)));
  words.resize(numbers.size());
  parallel_for(reader.rows(), 1 << 16, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) words[row] = spelling_of_number(numbers[row]);
  });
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

void read_rows(ArrayReader& reader, const ArrayParts& parts, const fs::path& file, VectorBuilder& into,
               const Progress& progress) {
  constexpr int64_t kBlockBytes = int64_t{16} << 20;
  const int64_t rows = std::min(reader.rows(), into.room());
  const auto row_bytes = static_cast<int64_t>(reader.row_values() * reader.header().item_bytes);
  // A preview shows the rows before a fault.
  const int64_t block_rows = into.previews() ? 1 : 1 + kBlockBytes / row_bytes;
  std::vector<std::byte> block;
  for (int64_t first = 0; first < rows; first += block_rows) {
    progress.report(TY_TEXT("Reading vectors"), static_cast<double>(first) / static_cast<double>(rows));
    const int64_t count = std::min(block_rows, rows - first);
    reader.next(count, block);
    const auto part_of = [&](std::span<const std::string> all) {
      return all.empty() ? all : all.subspan(first, count);
    };
    const auto read = [&](int64_t row, std::vector<double>& values) {
      reader.numbers(Bytes(block).subspan(row * row_bytes, row_bytes), values);
    };
    into.add_all({.rows = count,
                  .dim = reader.row_values(),
                  .names = part_of(parts.names),
                  .labels = part_of(parts.labels),
                  .read = read},
                 {file});
  }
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
  read_rows(reader, parts, file, into, progress);
}

}  // namespace ty::data
