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
/// These say which tables follow the first.
constexpr uint64_t kValidationFlag = 4, kTestFlag = 8;
constexpr size_t kMostHeldBytes = size_t{32} << 20;
constexpr std::array<std::string_view, 4> kTypes = {kNumberColumn, kDateColumn, kCategoryColumn, kTextColumn};

struct TableHeader {
  uint64_t version = kTableVersion;
  uint64_t rows = 0;
  uint64_t columns = 0;
  uint64_t flags = 0;
};

struct ColumnHeader {
  uint32_t type = 0;
  uint16_t role = 0;
  uint16_t has_remainders = 0;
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

Table next_table(TableArrays& arrays, const std::shared_ptr<const void>& mapped, uint64_t& flags) {
  const std::byte* const begin = arrays.rest.data();
  const TableHeader header = arrays.next<TableHeader>(1)[0];
  arrays.require(header.version == kTableVersion);
  flags = header.flags;
  Table table{.rows = static_cast<int64_t>(header.rows),
              .numbered_rows = (header.flags & kNumberedRowsFlag) != 0,
              .sparse = (header.flags & kSparseFlag) != 0,
              .owner = mapped};
  for (uint64_t index = 0; index < header.columns; ++index) {
    const ColumnHeader stored = arrays.next<ColumnHeader>(1)[0];
    arrays.require(stored.type < kTypes.size() && stored.role < kRoleNames.size());
    const std::span<const char> name = arrays.next<char>(stored.name_bytes);
    TableColumn& column = table.columns.emplace_back();
    column.profile = {{name.begin(), name.end()},
                      std::string(kTypes[stored.type]),
                      stored.missing,
                      stored.distinct,
                      stored.whole_numbers != 0};
    column.profile.role = static_cast<Role>(stored.role);
    column.spellings = {arrays.next<uint64_t>(stored.spellings + 1), arrays.next<char>(stored.spelling_bytes)};
    if (is_coded(column.profile)) {
      column.codes = arrays.next<uint32_t>(header.rows);
    } else {
      column.numbers = arrays.next<float>(header.rows);
    }
    if (stored.has_remainders != 0) column.remainders = arrays.next<float>(header.rows);
    if (index % 64 == 63) release_mapped_pages({begin, arrays.rest.data() + arrays.rest.size()});
  }
  return table;
}

}  // namespace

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
  void append_heading(const ColumnProfile& column, const Names& spellings, bool has_remainders) {
    append(std::array{ColumnHeader{static_cast<uint32_t>(std::ranges::find(kTypes, column.type) - kTypes.begin()),
                                   static_cast<uint16_t>(column.role), has_remainders, column.missing, column.distinct,
                                   column.whole_numbers, column.name.size(), static_cast<uint64_t>(spellings.size()),
                                   spellings.text.size()}});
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

TableWriter::TableWriter(fs::path stem, std::span<const ColumnPlan> plans)
    : stem_(std::move(stem)), plans_(plans.begin(), plans.end()) {
  for (const ColumnPlan& plan : plans) {
    columns_.emplace_back(plan.name, plan.type);
    if (plan.merges_case) columns_.back().labels.emplace();
  }
  columns_.resize(plans.size() + std::ranges::count(plans, true, &ColumnPlan::keeps_remainders), {"", kNumberColumn});
}

TableWriter::~TableWriter() {
  std::error_code ignored;
  if (!waiting_.empty()) fs::remove(waiting_, ignored);
}

void TableWriter::add(const TableBlock& block) {
  for (size_t column = 0, further = plans_.size(); column < plans_.size(); ++column) {
    if (plans_[column].keeps_remainders) columns_[further++].add(block.remainders[column], {});
    const auto coded = block.spellings.find(column);
    columns_[column].add(block.values[column], coded == block.spellings.end() ? Names() : coded->second.names());
  }
  if (columns_[0].values.size() * columns_.size() * sizeof(uint32_t) < kMostHeldBytes) return;
  if (!waiting_file_) {
    waiting_ = stem_.string() + ".rows-" + std::to_string(::gettid());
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

std::vector<ColumnProfile> TableWriter::write(ArrayWriter& writer, uint64_t flags, const Progress& progress) {
  constexpr int64_t kFewestNumberedRows = 10, kRowsAtOnce = 1 << 18;
  tally();
  numbered_rows_ = (flags & kSparseFlag) == 0 && rows() >= kFewestNumberedRows && columns_[0].counts_rows();
  std::vector<ColumnProfile> profiles;
  // These are the columns in the order in which they are stored: each is followed by its remainders, unless all are 0.
  std::vector<size_t> order;
  for (size_t index = 0, further = plans_.size(); index < plans_.size(); ++index) {
    const ColumnPlan& plan = plans_[index];
    ColumnProfile& profile = profiles.emplace_back(columns_[index].profile());
    // The flag says as much, and so the same rows have one fingerprint whatever their numbers' heading means.
    profile.role = index == 0 && numbered_rows_ && plan.role == Role::index ? Role::none : plan.role;
    profile.month_first = plan.month_first;
    profile.decimal_comma = plan.decimal_comma;
    order.push_back(index);
    if (!plan.keeps_remainders) continue;
    const ColumnProfile remainders = columns_[further++].profile();
    if (remainders.histogram.low == 0 && remainders.histogram.high == 0) continue;
    order.push_back(further - 1);
    // The times of a few minutes may all be one float.
    profile.distinct = std::max(profile.distinct, remainders.distinct);
  }

  writer.append(std::array{TableHeader{.rows = static_cast<uint64_t>(rows()),
                                       .columns = plans_.size(),
                                       .flags = flags | (numbered_rows_ ? kNumberedRowsFlag : 0)}});
  const auto store = [&](size_t at, int64_t begin) -> Finish {
    const int64_t end = std::min(rows(), begin + kRowsAtOnce);
    ColumnProfile* column = order[at] < profiles.size() ? &profiles[order[at]] : nullptr;
    std::vector<uint32_t> values = read(order[at], begin, end);
    std::vector<int64_t> counts;
    if (column != nullptr && column->histogram.bin_width > 0) counts = count_in_bins(column->histogram, values);
    return [&, at, column, begin, end, values = std::move(values), counts = std::move(counts)] {
      progress.report(TY_TEXT("Storing the table"), (at + static_cast<double>(begin) / rows()) / order.size());
      if (begin == 0 && column != nullptr)
        writer.append_heading(*column, columns_[order[at]].spellings(),
                              at + 1 < order.size() && order[at + 1] >= profiles.size());
      writer.append_part(std::as_bytes(std::span(values)));
      if (end == rows()) writer.pad();
      for (size_t bin = 0; bin < counts.size(); ++bin) column->histogram.counts[bin] += counts[bin];
      return true;
    };
  };
  const size_t steps_a_column = (rows() + kRowsAtOnce - 1) / kRowsAtOnce;
  run_in_order([&, step = size_t{0}]() mutable -> Work {
    if (step == steps_a_column * order.size()) return {};
    return [&, at = step++] { return store(at / steps_a_column, at % steps_a_column * kRowsAtOnce); };
  });
  return profiles;
}

TableSizes write_table_cache(const fs::path& cache, TableWriter& train, TableWriter* validation, TableWriter* test,
                             DatasetProfile& profile, const Progress& progress) {
  TableSizes sizes{.rows = train.rows()};
  if (validation != nullptr && validation->rows() > 0) sizes.validation_rows = validation->rows();
  if (test != nullptr && test->rows() > 0) sizes.test_rows = test->rows();
  const uint64_t sparse = profile.format == "libsvm" ? kSparseFlag : 0;
  ArrayWriter writer(cache);
  writer.append(kTableMark);
  profile.columns = train.write(
      writer, sparse | (sizes.validation_rows ? kValidationFlag : 0) | (sizes.test_rows ? kTestFlag : 0), progress);
  for (TableWriter* split : {validation, test}) {
    if (split == nullptr || split->rows() == 0) continue;
    for (const ColumnProfile& held : split->write(writer, sparse, progress)) {
      const auto column = std::ranges::find(profile.columns, held.name, &ColumnProfile::name);
      if (column != profile.columns.end() && column->scored_rows == 0)
        column->scored_rows = split->rows() - held.missing;
    }
  }
  profile.fingerprint = writer.commit();
  sizes.columns = std::ssize(profile.columns);
  sizes.numbered_rows = train.numbered_rows();
  return sizes;
}

namespace {

Table tables_in(const fs::path& file, Bytes bytes, const std::shared_ptr<const void>& mapped, bool verifies) {
  TableArrays arrays{file, bytes};
  arrays.require(std::ranges::equal(arrays.next<char>(kTableMark.size()), kTableMark));
  uint64_t flags = 0, ignored = 0;
  Table table = next_table(arrays, mapped, flags);
  if ((flags & kValidationFlag) != 0)
    table.validation = std::make_shared<const Table>(next_table(arrays, mapped, ignored));
  if ((flags & kTestFlag) != 0) table.test = std::make_shared<const Table>(next_table(arrays, mapped, ignored));
  const uint64_t checksum = arrays.next<uint64_t>(1)[0];
  arrays.require(arrays.rest.empty() &&
                 (!verifies || checksum == checksum_of_mapped(bytes.first(bytes.size() - sizeof checksum))));
  return table;
}

Table map_tables(const fs::path& file, bool verifies) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  return tables_in(file, mapped->bytes(), mapped, verifies);
}

}  // namespace

Table map_table_cache(const fs::path& file) { return map_tables(file, true); }
Table map_fresh_table_cache(const fs::path& file) { return map_tables(file, false); }

Table table_within(const fs::path& file, Bytes bytes, const std::shared_ptr<const void>& mapping) {
  return tables_in(file, bytes, mapping, false);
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
