#include "engine/data/tables/cache.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>

namespace ty::data {
namespace {

constexpr uint64_t kTableVersion = 1;
constexpr size_t kMostHeldBytes = size_t{32} << 20;
constexpr std::array<std::string_view, 4> kTypes = {kNumberColumn, kDateColumn, kCategoryColumn, kTextColumn};

struct TableHeader {
  uint64_t version = kTableVersion;
  uint64_t rows = 0;
  uint64_t columns = 0;
  uint64_t numbered_rows = 0;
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
struct Arrays {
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

}  // namespace

TableWriter::TableWriter(fs::path cache, std::vector<ColumnBuilder>& columns)
    : cache_(std::move(cache)), columns_(columns) {}

TableWriter::~TableWriter() {
  std::error_code ignored;
  if (!waiting_.empty()) fs::remove(waiting_, ignored);
}

void TableWriter::make_room() {
  const size_t rows = columns_[0].values.size();
  if (rows * columns_.size() * sizeof(uint32_t) < kMostHeldBytes) return;
  if (!waiting_file_) {
    waiting_ = cache_.string() + ".rows-" + std::to_string(::gettid());
    waiting_file_ = FileSystem::real().create(waiting_);
  }
  for (ColumnBuilder& column : columns_) {
    waiting_file_->append(std::as_bytes(std::span(column.values)));
    column.values.clear();
  }
  blocks_.push_back(rows);
}

std::string TableWriter::finish(int64_t rows, bool numbered_rows, const Progress& progress) {
  const auto waited = waiting_file_ ? std::make_unique<const MappedFile>(waiting_) : nullptr;
  AtomicFile writer(cache_);
  XXH3_state_t hash = {};
  XXH3_64bits_reset(&hash);
  size_t written = 0;
  const auto append = [&](Bytes bytes) {
    if (bytes.empty()) return;
    writer.append(bytes);
    XXH3_64bits_update(&hash, bytes.data(), bytes.size());
    written += bytes.size();
  };
  const auto append_array = [&](const auto& array) {
    append(std::as_bytes(std::span(array)));
    append(bytes_of(std::string(padding_after(written), '\0')));
  };
  append_array(kTableMark);
  append_array(std::array{
      TableHeader{.rows = static_cast<uint64_t>(rows), .columns = columns_.size(), .numbered_rows = numbered_rows}});
  for (size_t index = 0; index < columns_.size(); ++index) {
    progress.report(TY_TEXT("Storing the table"), static_cast<double>(index) / columns_.size());
    const ColumnProfile profile = columns_[index].profile();
    const Names spellings = columns_[index].spellings();
    append_array(
        std::array{ColumnHeader{static_cast<uint64_t>(std::ranges::find(kTypes, profile.type) - kTypes.begin()),
                                profile.missing, profile.distinct, profile.whole_numbers, profile.name.size(),
                                static_cast<uint64_t>(spellings.size()), spellings.text.size()}});
    append_array(profile.name);
    append_array(spellings.offsets);
    append_array(spellings.text);
    size_t block_begin = 0;
    for (const size_t block_rows : blocks_) {
      const size_t bytes = block_rows * sizeof(uint32_t);
      append(waited->bytes().subspan(block_begin + index * bytes, bytes));
      block_begin += bytes * columns_.size();
    }
    append_array(columns_[index].values);
  }
  const uint64_t checksum = XXH3_64bits_digest(&hash);
  append_array(std::array{checksum});
  writer.commit(Durability::cached);

  std::array<char, 17> hex = {};
  std::snprintf(hex.data(), hex.size(), "%016" PRIx64, checksum);
  return hex.data();
}

Table map_table_cache(const fs::path& file) {
  const auto mapped = std::make_shared<const MappedFile>(file);
  Arrays arrays{file, mapped->bytes()};
  arrays.require(std::ranges::equal(arrays.next<char>(kTableMark.size()), kTableMark));
  const TableHeader header = arrays.next<TableHeader>(1)[0];
  arrays.require(header.version == kTableVersion);
  Table table{.rows = static_cast<int64_t>(header.rows), .numbered_rows = header.numbered_rows != 0, .owner = mapped};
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
  }
  const uint64_t checksum = arrays.next<uint64_t>(1)[0];
  arrays.require(arrays.rest.empty() &&
                 checksum == XXH3_64bits(mapped->bytes().data(), mapped->bytes().size() - sizeof checksum));
  return table;
}

}  // namespace ty::data

void ty::Table::release(int64_t first_row, int64_t count) const {
  for (const TableColumn& column : columns) {
    release_mapped_pages(column.codes.empty() ? std::as_bytes(column.numbers.subspan(first_row, count))
                                              : std::as_bytes(column.codes.subspan(first_row, count)));
  }
}
