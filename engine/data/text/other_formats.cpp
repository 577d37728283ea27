#include "engine/data/text/other_formats.h"

#include <algorithm>
#include <array>

namespace ty::data {
namespace {

using namespace std::string_view_literals;

constexpr Pattern kAsTable =
    TY_TEXT("This is a file of {0}, which cannot be read. Export it as CSV, Parquet, JSON Lines or .xlsx.");
constexpr Pattern kAsEdges =
    TY_TEXT("This is a file of {0}, which cannot be read. Export the graph as an edge list or as GraphML.");
constexpr Pattern kAsTriples = TY_TEXT(
    "This is a file of {0}, which cannot be read. Export it as N-Triples, or as rows of head, relation and tail.");
constexpr Pattern kAsArrays = TY_TEXT(
    "This is a file of {0}, which cannot be read. Export arrays as .npy or .npz, and tables as Parquet or CSV.");
constexpr Pattern kUnpack = TY_TEXT("This is a {0} archive. Unpack it first: only gzip is read as it is.");
constexpr Pattern kOtherKind =
    TY_TEXT("This is a file of {0}, which is not read as this kind of data. Choose another kind, or export it as CSV.");

/// A format is told by `mark` at `offset`, and by `detail` anywhere in the first bytes.
struct Signature {
  std::string_view name;
  Pattern advice;
  std::string_view mark;
  std::string_view detail;
  size_t offset = 0;
};

constexpr std::array kBinaryFormats = std::to_array<Signature>({
    {"Feather (Arrow)", kAsTable, "ARROW1\0"sv},
    {"Feather (Arrow)", kAsTable, "FEA1\0"sv},
    {"Arrow", kAsTable, "\xFF\xFF\xFF\xFF"},
    {"ORC", kAsTable, "ORC", "\0"sv},
    {"Avro", kAsTable, "Obj\x01"},
    {"SQLite", kAsTable, "SQLite format 3\0"sv},
    {"DuckDB", kAsTable, "DUCK", "\0"sv, 8},
    {"Excel 97 (.xls)", kAsTable, "\xD0\xCF\x11\xE0"},
    {"OpenDocument (.ods)", kAsTable, "PK\x03\x04", "opendocument"},
    {"Excel (.xlsb)", kAsTable, "PK\x03\x04", "workbook.bin"},
    {"Numbers", kAsTable, "PK\x03\x04", ".iwa"},
    {"Stata", kAsTable, "<stata_dta>"},
    {"SPSS", kAsTable, "$FL2"},
    {"SPSS", kAsTable, "$FL3"},
    {"SAS", kAsTable, "\xC2\xEA\x81\x60", "", 12},
    {"SAS", kAsTable, "HEADER RECORD*******"},
    {"R (.rds)", kAsTable, "X\n\0\0\0"sv},
    {"R (.RData)", kAsTable, "RDX", "\0"sv},
    {"PDF", kAsTable, "%PDF-"},
    {"HDF5", kAsArrays, "\x89HDF"},
    {"MATLAB", kAsArrays, "MATLAB ", "MAT-file"},
    {"NetCDF", kAsArrays, "CDF", "\0"sv},
    {"PyTorch", kAsArrays, "PK\x03\x04", "data.pkl"},
    {"pickle", kAsArrays, "\x80\x02"},
    {"pickle", kAsArrays, "\x80\x03"},
    {"pickle", kAsArrays, "\x80\x04"},
    {"pickle", kAsArrays, "\x80\x05"},
    {"safetensors", kAsArrays, "\0\0\0\0{\""sv, "", 4},
    {"NumPy", kOtherKind, "\x93NUMPY"},
    {"NumPy", kOtherKind, "PK\x03\x04", ".npy"},
    {"ZIP", kUnpack, "PK\x03\x04"},
    {"bzip2", kUnpack, "BZh", "1AY&SY"},
    {"xz", kUnpack,
     "\xFD"
     "7zXZ"},
    {"Zstandard", kUnpack, "\x28\xB5\x2F\xFD"},
    {"7-Zip", kUnpack, "7z\xBC\xAF"},
    {"RAR", kUnpack, "Rar!\x1A"},
    {"tar", kUnpack, "ustar", "\0"sv, 257},
});

/// These are compared with the text after its comments, in lower case and without blanks and line ends.
constexpr std::array kTextFormats = std::to_array<Signature>({
    {"ARFF", kAsTable, "@relation", "@attribute"},
    {"HTML", kAsTable, "<!doctypehtml"},
    {"HTML", kAsTable, "<html"},
    {"Excel XML", kAsTable, "<?xml", "office:spreadsheet"},
    {"Pajek", kAsEdges, "*vertices"},
    {"Pajek", kAsEdges, "*network", "*vertices"},
    {"GML", kAsEdges, "graph["},
    {"GML", kAsEdges, "creator\"", "graph["},
    {"DOT", kAsEdges, "digraph", "{"},
    {"DOT", kAsEdges, "strictdigraph", "{"},
    {"DOT", kAsEdges, "strictgraph", "{"},
    {"DOT", kAsEdges, "graph{"},
    {"GEXF", kAsEdges, "<", "<gexf"},
    {"UCINET DL", kAsEdges, "dln=", "data:"},
    {"GDF", kAsEdges, "nodedef>"},
    {"node-link JSON", kAsEdges, "{\"", "\"nodes\":["},
    {"Turtle", kAsTriples, "@prefix"},
    {"Turtle", kAsTriples, "@base<"},
    {"Turtle", kAsTriples, "prefix", ":<http"},
    {"RDF/XML", kAsTriples, "<", "<rdf:rdf"},
    {"JSON-LD", kAsTriples, "{\"@context\""},
    {"JSON", kAsTable, "{\"", "\":"},
    {"JSON", kAsTable, "[{\""},
    {"JSON", kAsTable, "[[", "],["},
});

constexpr size_t kSignatureBytes = size_t{1} << 14;

void refuse_any(std::span<const Signature> formats, std::string_view start, const fs::path& file) {
  for (const Signature& format : formats) {
    if (start.substr(std::min(format.offset, start.size())).starts_with(format.mark) &&
        start.find(format.detail) != std::string_view::npos)
      throw InputError({file}, format.advice, format.name);
  }
}

std::string_view first_line(std::string_view text) { return trimmed(text.substr(0, text.find_first_of("\r\n"))); }

}  // namespace

void refuse_other_format(const Source& source) {
  refuse_any(kBinaryFormats, source.text.substr(0, 512), source.file);
  std::string_view start = trimmed(source.text.substr(0, kSignatureBytes));
  while (start.starts_with('%') || start.starts_with('#') || start.starts_with("//"))
    start = trimmed(start.substr(first_line(start).size()));
  std::string letters = lower_case(start);
  // DOT names its graph before the brace.
  if (letters.starts_with("graph ") && first_line(letters).find('{') != std::string::npos) letters = "graph{";
  std::erase_if(letters, [](unsigned char letter) { return letter <= ' '; });
  refuse_any(kTextFormats, letters, source.file);
}

bool is_json_lines(const Source& start) {
  const std::string_view text = trimmed(start.text), line = first_line(text);
  if (!line.starts_with('{') || !trimmed(line.substr(1)).starts_with('"')) return false;
  const std::string name = lower_case(start.file.filename().string());
  return name.find(".jsonl") != std::string::npos || name.find(".ndjson") != std::string::npos ||
         (line.ends_with('}') && trimmed(text.substr(line.size())).starts_with('{'));
}

}  // namespace ty::data
