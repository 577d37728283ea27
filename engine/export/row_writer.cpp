#include "engine/export/row_writer.h"

#include <algorithm>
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
bool append_csv_cell(std::string& text, std::string_view cell, const ExportOptions& options) {
  // Most cells have only letters and digits, and a list has millions.
  if (std::ranges::all_of(
          cell, [](char letter) { return letter >= '0' && letter != ';' && letter != '=' && letter != '@'; })) {
    text += cell;
    return false;
  }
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

std::vector<ExportFormat> row_formats() { return {{".csv", TY_TEXT("CSV")}, {".parquet", TY_TEXT("Parquet table")}}; }

RowWriter::RowWriter(const fs::path& file, const ExportOptions& options)
    : path_(file), file_(files_.add(file)), options_(options) {
  if (lower_case(file.extension().string()) != ".parquet") return;
  parquet_.emplace(file);
  options_.escape_formulas = false;
}

void RowWriter::begin_cell() {
  if (cells_in_row_++ > 0) pending_ += ',';
}

void RowWriter::text(std::string_view cell) {
  if (parquet_ && !has_header_) return columns_.push_back({std::string(cell), cell == "row" ? "BIGINT" : "VARCHAR"});
  if (parquet_ && columns_.at(cells_in_row_).type == "BIGINT" &&
      (cell.size() > 18 || cell.starts_with('0') || cell.find_first_not_of("0123456789") != std::string_view::npos))
    columns_[cells_in_row_].type = "VARCHAR";
  begin_cell();
  if (append_csv_cell(pending_, cell, options_)) ++escaped_cells_;
}

void RowWriter::number(float cell) {
  if (parquet_) columns_.at(cells_in_row_).type = "FLOAT";
  begin_cell();
  writers::append_number(pending_, cell);
}

void RowWriter::integer(int64_t cell) {
  if (parquet_) columns_.at(cells_in_row_).type = "BIGINT";
  begin_cell();
  pending_ += std::to_string(cell);
}

void RowWriter::end_row() {
  constexpr size_t kFlushBytes = size_t{1} << 20;
  if (std::exchange(has_header_, true) || !parquet_) pending_ += '\n';
  cells_in_row_ = 0;
  if (pending_.size() >= kFlushBytes) flush();
}

void RowWriter::flush() {
  parquet_ ? parquet_->append(pending_) : file_.append(pending_);
  pending_.clear();
}

ExportResult RowWriter::finish() {
  if (cells_in_row_ > 0) end_row();
  flush();
  if (parquet_) parquet_->write(columns_, file_);
  files_.commit(writers::kDurability);
  return csv_result(path_, escaped_cells_);
}

ExportResult writers::parquet(const Job& job) {
  AtomicFile& file = job.files.add(job.file);
  ParquetSpool spool(job.file);
  ExportOptions as_written = job.options;
  as_written.escape_formulas = false;
  const auto spell = [&](int64_t row, std::span<const float> vector, std::string& text) {
    append_csv_cell(text, job.embedding.names[row], as_written);
    text += ",\"[";
    for (const float value : vector) {
      append_number(text, value);
      text += ',';
    }
    text.back() = ']';
    text += "\"\n";
  };
  write_rows(job, std::bind_front(&ParquetSpool::append, &spool), spell);
  spool.write({{"name", "VARCHAR"}, {"vector", "FLOAT[]"}}, file);
  return {.files = {job.file}};
}

ExportResult writers::csv(const Job& job) {
  AtomicFile& file = job.files.add(job.file);
  std::string header = "name";
  for (int64_t column = 0; column < job.embedding.dim; ++column) header += ",d" + std::to_string(column);
  file.append(header + '\n');
  std::atomic<int64_t> escaped_cells = 0;
  write_rows(job, file, [&](int64_t row, std::span<const float> vector, std::string& text) {
    if (append_csv_cell(text, job.embedding.names[row], job.options)) ++escaped_cells;
    for (const float value : vector) {
      text += ',';
      append_number(text, value);
    }
    text += '\n';
  });
  return csv_result(job.file, escaped_cells);
}

}  // namespace ty
