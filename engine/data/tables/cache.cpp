#include "engine/data/tables/cache.h"

#define XXH_STATIC_LINKING_ONLY
#include <fcntl.h>
#include <unistd.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>

#include "engine/core/atomic_file.h"
#include "engine/core/parallel.h"
#include "engine/data/tables/histogram.h"
#include "engine/data/text/byte_stream.h"

namespace ty::data {
namespace {

constexpr uint64_t kTableVersion = 1;
constexpr uint64_t kNumberedRowsFlag = 1, kSparseFlag = 2;
constexpr size_t kMostHeldBytes = size_t{32} << 20;
constexpr std::array<std::string_view, 4> kTypes = {kNumberColumn, kDateColumn, kCategoryColumn, kTextColumn};

struct TableHeader {
  uint64_t version = kTableVersion;
  uint64_t rows = 0;
  uint64_t columns = 0;
  uint64_t flags = 0;
};

struct ColumnHeader {
  uint64_t type = 0;
  int64_t missing = 0;
  int64_t distinct = 0;
  uint64_t whole_numbers = 0;
  uint64_t name_bytes = 0;
  uint64_t spellings = 0;
  uint64_t spelling_bytes = 0;
};

size_t padding_after(size_t bytes) { return (8 - bytes % 8) % 8; }

/// Hands out the arrays of a file one after another.
struct TableArrays {
  const fs::path& file;
  Bytes rest;

  void require(bool holds) const {
    if (!holds)
      throw Error({file}, TY_TEXT("This stored table is damaged, or from another version. Import the dataset again."));
  }
  template <class T>
  std::span<const T> next(uint64_t count) {
    require(count <= rest.size() / sizeof(T));
    const std::span<const T> array(reinterpret_cast<const T*>(rest.data()), count);
    rest = rest.subspan(std::min(rest.size(), array.size_bytes() + padding_after(array.size_bytes())));
    return array;
  }
};

/// Pads each array, and keeps the checksum.
class ArrayWriter {
 public:
  explicit ArrayWriter(const fs::path& file) : file_(file) { XXH3_64bits_reset(&hash_); }

  void append_part(Bytes bytes) {
    if (bytes.empty()) return;
    file_.append(bytes);
    XXH3_64bits_update(&hash_, bytes.data(), bytes.size());
    written_ += bytes.size();
  }
  void pad() { append_part(bytes_of(std::string(padding_after(written_), '\0'))); }
  void append(const auto& array) {
    append_part(std::as_bytes(std::span(array)));
    pad();
  }
  void append_heading(const ColumnProfile& column, const Names& spellings) {
    append(std::array{ColumnHeader{static_cast<uint64_t>(std::ranges::find(kTypes, column.type) - kTypes.begin()),
                                   column.missing, column.distinct, column.whole_numbers, column.name.size(),
                                   static_cast<uint64_t>(spellings.size()), spellings.text.size()}});
    append(column.name);
    append(spellings.offsets);
    append(spellings.text);
  }
  /// Returns the fingerprint.
  std::string commit() {
    const uint64_t checksum = XXH3_64bits_digest(&hash_);
    append(std::array{checksum});
    file_.commit(Durability::cached);
    std::array<char, 17> hex = {};
    std::snprintf(hex.data(), hex.size(), "%016" PRIx64, checksum);
    return hex.data();
  }

 private:
  XXH3_state_t hash_ = {};
  AtomicFile file_;
  size_t written_ = 0;
};

/// Checksums mapped bytes, and drops their pages from memory as it goes.
uint64_t checksum_of_mapped(Bytes bytes) {
  XXH3_state_t hash = {};
  XXH3_64bits_reset(&hash);
  for (size_t at = 0; at < bytes.size(); at += kMostHeldBytes) {
    const Bytes piece = bytes.subspan(at, std::min(kMostHeldBytes, bytes.size() - at));
    XXH3_64bits_update(&hash, piece.data(), piece.size());
    release_mapped_pages(piece);
  }
  // Touching a page also maps some before it.
  release_mapped_pages(bytes);
  return XXH3_64bits_digest(&hash);
}

}  // namespace

TableWriter::TableWriter(fs::path cache, std::span<const ColumnPlan> plans) : cache_(std::move(cache)) {
  for (const ColumnPlan& plan : plans) columns_.emplace_back(plan.name, plan.type);
}

TableWriter::~TableWriter() {
  std::error_code ignored;
  if (!waiting_.empty()) fs::remove(waiting_, ignored);
}

void TableWriter::add(const TableBlock& block) {
  for (size_t column = 0; column < columns_.size(); ++column) {
    const auto coded = block.spellings.find(column);
    columns_[column].add(block.values[column], coded == block.spellings.end() ? Names() : coded->second.names());
  }
  if (columns_[0].values.size() * columns_.size() * sizeof(uint32_t) < kMostHeldBytes) return;
  if (!waiting_file_) {
    waiting_ = cache_.string() + ".rows-" + std::to_string(::gettid());
    waiting_file_ = FileSystem::real().create(waiting_);
    waiting_reader_.emplace(waiting_, O_RDONLY);
  }
  tally();
  block_ends_.push_back(rows());
  for (ColumnBuilder& column : columns_) {
    waiting_file_->append(std::as_bytes(std::span(column.values)));
    column.values.clear();
  }
}

void TableWriter::tally() {
  parallel_for(std::ssize(columns_), 4, [&](int64_t begin, int64_t end) {
    for (int64_t column = begin; column < end; ++column) columns_[column].tally();
  });
}

std::vector<uint32_t> TableWriter::read(size_t column, int64_t begin, int64_t end) const {
  std::vector<uint32_t> values(end - begin);
  int64_t row = begin;
  for (auto block_end = std::ranges::upper_bound(block_ends_, row); row < end && block_end != block_ends_.end();
       ++block_end) {
    const int64_t first = block_end[-1], count = std::min(end, *block_end) - row;
    const size_t cell = first * columns_.size() + column * (*block_end - first) + (row - first);
    const std::span into(reinterpret_cast<char*>(&values[row - begin]), count * sizeof(uint32_t));
    if (read_at(*waiting_reader_, waiting_, cell * sizeof(uint32_t), into) != into.size())
      throw WriteError({waiting_}, TY_TEXT("This file was cut short during the import. Import the dataset again."));
    row += count;
  }
  if (row < end) std::copy_n(&columns_[column].values[row - block_ends_.back()], end - row, &values[row - begin]);
  return values;
}

TableSizes TableWriter::finish(bool sparse, DatasetProfile& profile, const Progress& progress) {
  constexpr int64_t kFewestNumberedRows = 10, kRowsAtOnce = 1 << 18;
  tally();
  for (const ColumnBuilder& column : columns_) profile.columns.push_back(column.profile());
  const bool numbered_rows = !sparse && rows() >= kFewestNumberedRows && columns_[0].counts_rows();

  ArrayWriter writer(cache_);
  writer.append(kTableMark);
  writer.append(std::array{TableHeader{.rows = static_cast<uint64_t>(rows()),
                                       .columns = columns_.size(),
                                       .flags = (numbered_rows ? kNumberedRowsFlag : 0) | (sparse ? kSparseFlag : 0)}});
  const auto store = [&](size_t index, int64_t begin) -> Finish {
    const int64_t end = std::min(rows(), begin + kRowsAtOnce);
    ColumnProfile& column = profile.columns[index];
    std::vector<uint32_t> values = read(index, begin, end);
    std::vector<int64_t> counts;
    if (column.histogram.bin_width > 0) counts = count_in_bins(column.histogram, values);
    return [&, index, begin, end, values = std::move(values), counts = std::move(counts)] {
      progress.report(TY_TEXT("Storing the table"), (index + static_cast<double>(begin) / rows()) / columns_.size());
      if (begin == 0) writer.append_heading(column, columns_[index].spellings());
      writer.append_part(std::as_bytes(std::span(values)));
      if (end == rows()) writer.pad();
      for (size_t bin = 0; bin < counts.size(); ++bin) column.histogram.counts[bin] += counts[bin];
      return true;
    };
  };
  const size_t steps_a_column = (rows() + kRowsAtOnce - 1) / kRowsAtOnce;
  run_in_order([&, step = size_t{0}]() mutable -> Work {
    if (step == steps_a_column * columns_.size()) return {};
    return [&, at = step++] { return store(at / steps_a_column, at % steps_a_column * kRowsAtOnce); };
  });
  profile.fingerprint = writer.commit();
  return {.rows = rows(), .columns = std::ssize(columns_), .numbered_rows = numbered_rows};
}

Table map_table_cache(const fs::path& file) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  TableArrays arrays{file, mapped->bytes()};
  arrays.require(std::ranges::equal(arrays.next<char>(kTableMark.size()), kTableMark));
  const TableHeader header = arrays.next<TableHeader>(1)[0];
  arrays.require(header.version == kTableVersion);
  Table table{.rows = static_cast<int64_t>(header.rows),
              .numbered_rows = (header.flags & kNumberedRowsFlag) != 0,
              .sparse = (header.flags & kSparseFlag) != 0,
              .owner = mapped};
  for (uint64_t index = 0; index < header.columns; ++index) {
    const ColumnHeader stored = arrays.next<ColumnHeader>(1)[0];
    arrays.require(stored.type < kTypes.size());
    const std::span<const char> name = arrays.next<char>(stored.name_bytes);
    TableColumn& column = table.columns.emplace_back();
    column.profile = {{name.begin(), name.end()},
                      std::string(kTypes[stored.type]),
                      stored.missing,
                      stored.distinct,
                      stored.whole_numbers != 0};
    column.spellings = {arrays.next<uint64_t>(stored.spellings + 1), arrays.next<char>(stored.spelling_bytes)};
    if (is_coded(column.profile)) {
      column.codes = arrays.next<uint32_t>(header.rows);
    } else {
      column.numbers = arrays.next<float>(header.rows);
    }
    if (index % 64 == 63) release_mapped_pages(mapped->bytes());
  }
  const uint64_t checksum = arrays.next<uint64_t>(1)[0];
  arrays.require(arrays.rest.empty() &&
                 checksum == checksum_of_mapped(mapped->bytes().first(mapped->bytes().size() - sizeof checksum)));
  return table;
}

}  // namespace ty::data

void ty::Table::release(int64_t first_row, int64_t count) const {
  const auto part_of = [&](const TableColumn& column) {
    return column.codes.empty() ? std::as_bytes(column.numbers.subspan(first_row, count))
                                : std::as_bytes(column.codes.subspan(first_row, count));
  };
  if (count == rows) {
    // The pages are released in one call, since each call interrupts every core that the process runs on.
    const Bytes last = part_of(columns.back());
    return release_mapped_pages({part_of(columns.front()).data(), last.data() + last.size()});
  }
  for (const TableColumn& column : columns) release_mapped_pages(part_of(column));
}
