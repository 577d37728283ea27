#include "engine/export/csv_writer.h"

#include <atomic>
#include <charconv>
#include <utility>

#include "engine/export/writers.h"

namespace ty {
namespace {

bool is_signed_number(std::string_view cell) {
  if (cell.size() < 2 || (cell[0] != '-' && cell[0] != '+')) return false;
  if (cell[1] != '.' && (cell[1] < '0' || cell[1] > '9')) return false;
  double value = 0;
  return std::from_chars(cell.data() + 1, cell.data() + cell.size(), value).ptr == cell.data() + cell.size();
}

// Leading apostrophes are skipped, so that the name '=a is escaped too and stays distinct from the escaped =a.
bool looks_like_formula(std::string_view cell) {
  const size_t start = cell.find_first_not_of("' ");
  if (start == std::string_view::npos) return false;
  return std::string_view("=+-@\t\r").find(cell[start]) != std::string_view::npos &&
         !is_signed_number(cell.substr(start));
}

/// Returns whether the cell was escaped.
bool append_cell(std::string& text, std::string_view cell, const ExportOptions& options) {
  const bool escaped = options.escape_formulas && looks_like_formula(cell);
  const bool quoted =
      cell.find_first_of(",;\"\t\r\n") != std::string_view::npos || trimmed(cell) != cell || cell.starts_with('#');
  if (quoted) text += '"';
  if (escaped) text += '\'';
  for (const char letter : cell) {
    if (letter == '"') text += '"';
    text += letter;
  }
  if (quoted) text += '"';
  return escaped;
}

ExportResult csv_result(const fs::path& file, int64_t escaped_cells) {
  ExportResult result{.files = {file}};
  if (escaped_cells > 0) {
    result.notices.emplace_back(
        TY_TEXT(
            "Names that a spreadsheet would run as formulas now start with an apostrophe ({0} in all). Turn formula escaping off to keep them as they are."),
        escaped_cells);
  }
  return result;
}

}  // namespace

CsvWriter::CsvWriter(const fs::path& file, const ExportOptions& options)
    : path_(file), file_(files_.add(file)), options_(options) {}

void CsvWriter::text(std::string_view cell) {
  if (std::exchange(row_started_, true)) pending_ += ',';
  if (append_cell(pending_, cell, options_)) ++escaped_cells_;
}

void CsvWriter::number(float cell) {
  if (std::exchange(row_started_, true)) pending_ += ',';
  writers::append_number(pending_, cell);
}

void CsvWriter::end_row() {
  constexpr size_t kFlushBytes = size_t{1} << 20;
  pending_ += '\n';
  row_started_ = false;
  if (pending_.size() < kFlushBytes) return;
  file_.append(pending_);
  pending_.clear();
}

ExportResult CsvWriter::finish() {
  if (row_started_) end_row();
  file_.append(pending_);
  files_.commit(writers::kDurability);
  return csv_result(path_, escaped_cells_);
}

ExportResult writers::csv(const Job& job) {
  AtomicFile& file = job.files.add(job.file);
  std::string header = "name";
  for (int64_t column = 0; column < job.embedding.dim; ++column) header += ",d" + std::to_string(column);
  file.append(header + '\n');
  std::atomic<int64_t> escaped_cells = 0;
  write_rows(job, file, [&](int64_t row, std::string& text) {
    if (append_cell(text, job.embedding.names[row], job.options)) ++escaped_cells;
    for (const float value : job.vector(row)) {
      text += ',';
      append_number(text, value);
    }
    text += '\n';
  });
  return csv_result(job.file, escaped_cells);
}

}  // namespace ty
