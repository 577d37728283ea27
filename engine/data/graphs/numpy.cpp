// Reads a NumPy array of edges or an adjacency matrix, and the sparse matrices that SciPy saves as .npz.

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

#include "engine/core/memory_claim.h"
#include "engine/data/graphs/matrix.h"
#include "engine/data/graphs/numbered_edges.h"
#include "engine/data/images/sources/array_reader.h"
#include "engine/data/question.h"

namespace ty::data {
namespace {

constexpr int64_t kValuesAReport = 1 << 16;

const ArrayFile* member_called(const std::vector<ArrayFile>& members, const std::string& name) {
  const auto found = std::ranges::find_if(members, [&](const ArrayFile& member) {
    return member.path.stem() == name || member.path.stem() == "adj_" + name;
  });
  return found == members.end() ? nullptr : &*found;
}

bool is_sparse(const std::vector<ArrayFile>& members) {
  return member_called(members, "shape") != nullptr && member_called(members, "data") != nullptr;
}

ArrayReader open_numbers(const ArrayFile& file) {
  ArrayReader reader(file);
  if (reader.header().is_text())
    throw InputError({file.path}, TY_TEXT("This array holds text. Save edges between named nodes as CSV."));
  reader.require_whole();
  return reader;
}

float weight_of_entry(double value, const fs::path& file, const ReadOptions& options) {
  if (options.ignores_weights()) return value != 0 && !std::isnan(value) ? 1 : 0;
  if (value >= 0 && value <= std::numeric_limits<float>::max()) return static_cast<float>(value);
  throw InputError(
      {file},
      TY_TEXT("The matrix holds {0}, but a weight is finite and at least 0. Fix it, or set the weight option to none."),
      value);
}

/// Reads one of a sparse matrix's arrays, a number at a time.
class SparseArray {
 public:
  SparseArray(const fs::path& archive, const ArrayFile* member)
      : archive_(archive), reader_(open_numbers(member != nullptr ? *member : throw damaged())) {}

  int64_t left() const { return reader_.rows() - taken_; }

  double next() {
    if (left() == 0 || reader_.row_values() != 1) throw damaged();
    ++taken_;
    reader_.next();
    reader_.numbers(values_);
    return values_[0];
  }

  uint64_t next_below(uint64_t limit) {
    const double value = next();
    if (std::isnan(value) || value < 0 || value >= static_cast<double>(limit)) throw damaged();
    return static_cast<uint64_t>(value);
  }

  InputError damaged() const {
    return InputError(
        {archive_},
        TY_TEXT(
            "This is not a whole sparse matrix in CSR, CSC or COO form. Save it with save_npz(file, matrix.tocsr())."));
  }

 private:
  fs::path archive_;
  ArrayReader reader_;
  int64_t taken_ = 0;
  std::vector<double> values_;
};

/// The format is an array without axes, whose three letters end the file, as bytes or as UTF-32.
std::string sparse_format(const std::vector<ArrayFile>& members) {
  const ArrayFile* member = member_called(members, "format");
  if (member == nullptr) return member_called(members, "indptr") != nullptr ? "csr" : "coo";
  std::string text(1024, '\0');
  const ReadBytes read = member->open();
  for (std::span rest = std::as_writable_bytes(std::span(text)); !rest.empty();) {
    const size_t got = read(rest);
    rest = rest.subspan(got > 0 ? got : rest.size());
  }
  std::erase(text, '\0');
  return text.substr(text.rfind('\n') + 1);
}

Matrix read_sparse(const Source& source, const std::vector<ArrayFile>& members, const ReadOptions& options,
                   const Progress& progress) {
  const auto open = [&](const char* name) { return SparseArray(source.file, member_called(members, name)); };
  SparseArray shape = open("shape");
  Matrix matrix{.rows = shape.next_below(Graph::kMaxNodes), .columns = shape.next_below(Graph::kMaxNodes)};
  const std::string format = sparse_format(members);
  if (format != "csr" && format != "csc" && format != "coo") throw shape.damaged();
  const bool by_column = format == "csc";
  SparseArray major = open(format == "coo" ? "row" : "indptr");
  SparseArray minor = open(format == "coo" ? "col" : "indices");
  SparseArray values = open("data");
  const int64_t entries = values.left();
  require_memory(12.0 * entries);
  const uint64_t lines = by_column ? matrix.columns : matrix.rows;
  if (format != "coo" && (major.left() != static_cast<int64_t>(lines) + 1 || major.next() != 0)) throw shape.damaged();
  double line_end = 0;
  for (int64_t entry = 0; entry < entries && (source.whole || entry < kValuesAReport); ++entry) {
    if (entry % kValuesAReport == 0) progress.report(TY_TEXT("Reading edges"), static_cast<double>(entry) / entries);
    while (format != "coo" && !(static_cast<double>(entry) < line_end)) line_end = major.next();
    const uint64_t line = format == "coo" ? major.next_below(lines) : lines - 1 - major.left();
    const uint64_t place = minor.next_below(by_column ? matrix.rows : matrix.columns);
    matrix.add(by_column ? place : line, by_column ? line : place,
               weight_of_entry(values.next(), source.file, options));
  }
  return matrix;
}

Matrix read_dense(ArrayReader& reader, const fs::path& file, const ReadOptions& options, const Progress& progress) {
  Matrix matrix{.rows = static_cast<uint64_t>(reader.rows()), .columns = static_cast<uint64_t>(reader.row_values())};
  std::vector<double> values;
  for (uint64_t row = 0; row < matrix.rows; ++row) {
    progress.report(TY_TEXT("Reading edges"), static_cast<double>(row) / matrix.rows);
    reader.next();
    reader.numbers(values);
    for (size_t column = 0; column < values.size(); ++column)
      matrix.add(row, column, weight_of_entry(values[column], file, options));
  }
  return matrix;
}

/// Spells the array's rows as text, so that its edges are read as those of any other file are. Unless it is to be
/// `whole`, only the first edges are spelled.
std::string spell_rows(ArrayReader& reader, bool whole, bool by_column, const fs::path& file,
                       const Progress& progress) {
  const ArrayHeader& header = reader.header();
  const int64_t rows = whole ? reader.rows() : std::min(reader.rows(), kValuesAReport);
  const int64_t columns = whole ? reader.row_values() : std::min(reader.row_values(), kValuesAReport);
  std::string text;
  std::vector<double> values;
  std::array<char, 32> digits = {};
  const auto append = [&](auto number) {
    make_room(text, digits.size());
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr).push_back('\t');
  };
  for (int64_t row = 0; row < rows; ++row) {
    if (row % kValuesAReport == 0) progress.report(TY_TEXT("Unpacking"), static_cast<double>(row) / rows);
    reader.next();
    reader.numbers(reader.bytes().first(columns * header.item_bytes), values);
    for (size_t column = 0; column < values.size(); ++column) {
      const double value = values[column];
      if (std::abs(value) < 1e15 && value == std::round(value)) {
        append(static_cast<int64_t>(value));
      } else if (header.type != 'f') {
        // A double cannot hold every id of 64 bits.
        uint64_t bits = 0;
        std::memcpy(&bits, &reader.bytes()[column * sizeof bits], sizeof bits);
        header.type == 'u' ? append(bits) : append(static_cast<int64_t>(bits));
      } else if ((by_column ? row : static_cast<int64_t>(column)) >= 2) {
        append(value);
      } else {
        throw InputError({file}, TY_TEXT("This array holds {0} where a node's whole number should be. Save the edges."),
                         value);
      }
    }
    text.back() = '\n';
  }
  return text;
}

ParsedGraph read_as_text(ArrayReader& reader, bool whole, bool by_column, const fs::path& file, ReadOptions options,
                         const Progress& progress) {
  const std::string text = spell_rows(reader, whole, by_column, file, progress);
  const Source spelled{file, text};
  options.separator = '\t';
  options.header = options.decimal_comma = false;
  return by_column ? read_edge_index({&spelled, 1}, options, progress) : read_tabbed_edges(spelled, options, progress);
}

/// Returns the value of the format option that fits the array's shape.
std::string format_of_shape(const ArrayFile& file, int64_t rows, int64_t columns) {
  bool zero_diagonal = rows == 3 && columns == 3;
  ArrayReader reader(file);
  std::vector<double> values;
  for (size_t row = 0; row < 3 && zero_diagonal; ++row) {
    reader.next();
    reader.numbers(values);
    zero_diagonal = values[row] == 0;
  }
  if (rows == columns && (rows > 3 || zero_diagonal)) return "adjacency_matrix";
  if (columns == 2 || (columns == 3 && rows > 2)) return "edge_list";
  if ((rows == 2 || rows == 3) && columns > 3) return "edge_index";
  throw unclear_matrix({file.path}, columns);
}

ArrayFile array_of_edges(const fs::path& archive, const std::vector<ArrayFile>& members) {
  for (const char* name : {"edge_index", "edges", "edge_list", "edgelist", "adj", "adjacency"}) {
    if (const ArrayFile* member = member_called(members, name)) return *member;
  }
  if (members.size() == 1) return members[0];
  throw InputError({archive}, TY_TEXT("It is unclear which array of this archive holds the edges. Call it \"edges\"."));
}

bool is_zip(const Source& source) { return source.text.starts_with("PK\x03\x04"); }

}  // namespace

bool is_numpy(const Source& source) {
  return source.text.starts_with("\x93NUMPY") ||
         (is_zip(source) && lower_case(source.file.extension().string()) == ".npz");
}

bool is_graph_array(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  try {
    if (extension == ".npz") {
      const std::vector<ArrayFile> members = arrays_in_zip(file);
      return is_sparse(members) || member_called(members, "edge_index") != nullptr ||
             member_called(members, "edges") != nullptr;
    }
    if (extension != ".npy") return false;
    const ArrayHeader header = ArrayReader(array_file(file)).header();
    return (header.type == 'i' || header.type == 'u') && header.item_bytes >= 4 && header.sizes.size() == 2 &&
           std::ranges::min(header.sizes) == 2;
  } catch (const Error&) {
    return false;
  }
}

ParsedGraph read_numpy(std::span<const Source> parts, const ReadOptions& options, const Progress& progress) {
  const Source& source = only_part(parts);
  const std::vector<ArrayFile> members =
      is_zip(source) ? arrays_in_zip(source.file) : std::vector{array_file(source.file)};
  if (is_sparse(members))
    return graph_of_matrix(read_sparse(source, members, options, progress), source.file, options, progress);
  const ArrayFile file = array_of_edges(source.file, members);
  ArrayReader reader = open_numbers(file);
  if (reader.header().sizes.size() != 2)
    throw InputError({file.path}, TY_TEXT("An array of edges has two axes. Save one with a row for each edge."));
  const std::string format = options.format.value_or("numpy") != "numpy"
                                 ? *options.format
                                 : format_of_shape(file, reader.rows(), reader.row_values());
  if (format == "adjacency_matrix")
    return graph_of_matrix(read_dense(reader, file.path, options, progress), file.path, options, progress);
  const bool by_column = format == "edge_index";
  std::optional<ParsedGraph> numbered =
      source.whole ? read_numbered_edges(file, by_column, options, progress) : std::nullopt;
  ParsedGraph graph =
      numbered ? std::move(*numbered) : read_as_text(reader, source.whole, by_column, file.path, options, progress);
  if (member_called(members, "edge_weight") != nullptr || member_called(members, "weights") != nullptr)
    graph.warnings.emplace_back(TY_TEXT("Only the array \"{0}\" was read. To use weights, save them in it."),
                                file.path.stem());
  return graph;
}

}  // namespace ty::data
