#include "engine/data/tables/stream.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "engine/data/tables/partitions.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

constexpr size_t kStartBytes = size_t{1} << 19;
constexpr size_t kNoColumn = SIZE_MAX;

/// Returns each name's index among `others`, or kNoColumn.
std::vector<size_t> places_in(const std::vector<std::string>& names, const std::vector<std::string>& others) {
  std::multimap<std::string_view, size_t> left;
  for (const std::string& other : others) left.emplace(other, left.size());
  std::vector<size_t> places;
  for (const std::string& name : names) {
    const auto found = left.lower_bound(name);
    places.push_back(found != left.end() && found->first == name ? left.extract(found).mapped() : kNoColumn);
  }
  return places;
}

std::string first_few(std::vector<std::string> names) {
  constexpr size_t kMostListed = 8;
  if (names.size() > kMostListed) {
    names.resize(kMostListed);
    names.emplace_back("…");
  }
  return names.empty() ? "–" : joined(names);
}

std::string names_not_in(const std::vector<std::string>& names, const std::vector<std::string>& others) {
  std::vector<std::string> absent;
  for (size_t column = 0; const size_t place : places_in(names, others)) {
    if (place == kNoColumn) absent.push_back('"' + excerpt(names[column]) + '"');
    ++column;
  }
  return first_few(absent);
}

/// Returns the piece with its columns in that order, followed by the constants, and with the `missing` spellings empty.
TablePiece adapted(TablePiece piece, const std::vector<size_t>& order, const std::vector<std::string>& constants,
                   const std::vector<std::string>& missing) {
  if (std::ranges::is_sorted(order) && constants.empty() && missing.empty()) return piece;
  piece.split = [split = std::move(piece.split), order, constants, &missing](size_t batch_rows, BadRows& bad,
                                                                             const TakeBatch& take) {
    Cells cells(order.size() + constants.size());
    NumberColumns numbers(cells.size());
    return split(batch_rows, bad, [&](const Batch& batch) {
      for (size_t column = 0; column < cells.size(); ++column) {
        if (column >= order.size()) {
          cells[column].assign(batch.rows(), constants[column - order.size()]);
        } else {
          cells[column] = batch.cells[order[column]];
          if (!batch.numbers.empty()) numbers[column] = batch.numbers[order[column]];
        }
        for (const std::string_view spelling : missing)
          std::ranges::replace(cells[column], spelling, std::string_view());
      }
      return take({cells, batch.where, numbers});
    });
  };
  return piece;
}

}  // namespace

TableStream::TableStream(const fs::path& source, ReadOptions options, Progress progress, Extent extent)
    : TableStream(source, list_parts(source), std::move(options), std::move(progress), extent) {}

TableStream::TableStream(const fs::path& source, const std::vector<fs::path>& chosen, ReadOptions options,
                         Progress progress, Extent extent)
    : source_(source),
      options_(std::move(options)),
      progress_(std::move(progress)),
      extent_(extent),
      queries_(open_queries()) {
  constexpr size_t kPartsInStart = 8;
  const std::vector<fs::path> files = with_partitions(chosen);
  refuse_labels_apart(files);
  for (std::span rest = files; parts_.empty(); rest = rest.subspan(1)) {
    if (rest.empty()) throw InputError({source}, TY_TEXT("This table has no rows. Choose another file."));
    const std::span read = extent == Extent::start ? rest.first(std::min(rest.size(), kPartsInStart)) : rest;
    const TextFile text(rest[0], options_.encoding);
    if (table_format(text) == TableFormat::text && looks_like_libsvm(open_source(text, {}, kStartBytes), options_)) {
      parts_.push_back(open_libsvm({read.begin(), read.end()}, extent, progress_));
    } else if (std::unique_ptr<TablePart> part = open_part(rest[0], options_, extent, *queries_); part->width > 0) {
      parts_.push_back(std::move(part));
      open_later_parts(read.subspan(1));
    }
  }
  require_same_columns();
  if (first().header_warning) parts_[0]->warnings.push_back(*first().header_warning);
  name_columns();
  declare_types();
}

void TableStream::open_later_parts(std::span<const fs::path> files) {
  TablePart& lead = *parts_[0];
  ReadOptions headless = options_;
  headless.header = false;
  bool warned = false;
  run_in_order([&]() -> Work {
    if (files.empty()) return {};
    progress_.throw_if_cancelled();
    return [&, &file = std::exchange(files, files.subspan(1))[0]]() -> Finish {
      const auto opened = std::make_shared<std::unique_ptr<TablePart>>(open_part(file, options_, extent_, *queries_));
      // If a part has only words above words, the first part decides whether its first row is a header.
      const TablePart& guess = **opened;
      if (guess.header_warning && lead.header.empty()) *opened = open_part(file, headless, extent_, *queries_);
      return [&, opened] {
        TablePart& part = **opened;
        if (part.width == 0) return true;
        if (part.header == lead.header) lead.header_warning.reset();
        if (!part.warnings.empty() && !std::exchange(warned, true))
          lead.warnings.emplace_back(TY_TEXT("In {0}: {1}"), part.file.filename(), part.warnings[0]);
        parts_.push_back(std::move(*opened));
        return true;
      };
    };
  });
}

void TableStream::require_same_columns() const {
  const TablePart* odd = nullptr;
  std::vector<std::string> differing;
  for (const auto& part : parts_) {
    if (part->width == first().width &&
        (part->header.empty() || std::ranges::is_permutation(part->header, first().header)))
      continue;
    if (odd == nullptr) odd = part.get();
    differing.push_back(part->file.filename());
  }
  if (odd == nullptr) return;
  const fs::path lead = first().file.filename();
  if (odd->width != first().width && (odd->header.empty() || first().header.empty())) {
    throw InputError(
        {odd->file},
        TY_TEXT(
            "This part has other columns than {0}: {1} instead of {2}. Fix or move away the parts that differ: {3}."),
        lead, odd->width, first().width, first_few(differing));
  }
  if (first().header.empty()) {
    throw InputError(
        {odd->file},
        TY_TEXT(
            "This part starts with words ({0}), and {1} has no header. Give a header to every part or to none, or set the header option."),
        first_few(odd->header), lead);
  }
  throw InputError(
      {odd->file},
      TY_TEXT(
          "This part has other columns than {0}. Missing: {1}. Extra: {2}. Fix or move away the parts that differ: {3}."),
      lead, names_not_in(first().header, odd->header), names_not_in(odd->header, first().header), first_few(differing));
}

void TableStream::name_columns() {
  header_ = first().header;
  for (const auto& part : parts_) {
    for (const auto& [key, value] : partitions_of(part->file, source_)) {
      if (std::ranges::count(header_, key) > 0 || first().format == "libsvm") continue;
      header_.resize(first().width + partition_keys_.size());
      header_.push_back(partition_keys_.emplace_back(key));
    }
  }
  std::set<std::string> taken;
  for (size_t column = 0; column < first().width + partition_keys_.size(); ++column) {
    const std::string number = std::to_string(column + 1);
    const std::string heading = header_.empty() ? "" : header_[column];
    std::string name = heading.empty() ? number : heading;
    // A column without a heading leaves its number to one that has it as its heading.
    if (heading.empty() && std::ranges::count(header_, name) > 0) name = "column_" + number;
    while (!taken.insert(name).second) name += '_' + number;
    if (!heading.empty() && name != heading && std::ranges::count(header_, heading) > 1) {
      parts_[0]->warnings.emplace_back(TY_TEXT("Several columns are called \"{0}\". Column {1} is now \"{2}\"."),
                                       heading, number, name);
    }
    names_.push_back(std::move(name));
  }
}

void TableStream::declare_types() {
  declared_ = first().declared;
  declared_.resize(names_.size());
  for (const auto& part : parts_) {
    const std::vector<size_t> order = order_in(*part);
    for (size_t column = 0; column < order.size(); ++column) {
      const Declared own = part->declared.empty() ? Declared::none : part->declared[order[column]];
      if (own != declared_[column]) declared_[column] = Declared::none;
    }
  }
  // The folders v=1.1 and v=1.10 hold different values.
  std::vector<std::map<double, std::string>> spellings(partition_keys_.size());
  for (const auto& part : parts_) {
    for (size_t key = 0; const std::string& value : partition_values(*part)) {
      const std::optional<double> number = plain_number(value);
      if (number && std::isfinite(*number) && spellings[key].try_emplace(*number, value).first->second != value)
        declared_[first().width + key] = Declared::text;
      ++key;
    }
  }
}

std::vector<size_t> TableStream::order_in(const TablePart& part) const {
  if (!part.header.empty() && part.header != first().header) return places_in(first().header, part.header);
  std::vector<size_t> order(part.width);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

std::vector<std::string> TableStream::partition_values(const TablePart& part) const {
  std::vector<std::string> values(partition_keys_.size());
  for (const auto& [key, value] : partitions_of(part.file, source_)) {
    if (const auto found = std::ranges::find(partition_keys_, key); found != partition_keys_.end())
      values[found - partition_keys_.begin()] = value;
  }
  return values;
}

std::vector<std::vector<std::string>> TableStream::first_rows() const {
  std::vector<std::vector<std::string>> rows;
  for (size_t index = 0; index < parts_.size() && rows.empty(); ++index) {
    const std::vector<size_t> order = order_in(*parts_[index]);
    const std::vector<std::string> values = partition_values(*parts_[index]);
    for (std::vector<std::string>& cells : parts_[index]->first_rows()) {
      std::vector<std::string>& row = rows.emplace_back();
      for (const size_t column : order) row.push_back(std::move(cells[column]));
      row.insert(row.end(), values.begin(), values.end());
    }
  }
  return rows;
}

double TableStream::declared_rows() const {
  double rows = 0;
  for (const auto& part : parts_) rows += static_cast<double>(part->declared_rows);
  return rows;
}

NextPiece TableStream::pieces(size_t piece_bytes, const std::vector<bool>& as_numbers) const {
  return [this, piece_bytes, as_numbers, index = size_t{0}, next = NextPiece(), order = std::vector<size_t>(),
          constants = std::vector<std::string>()]() mutable -> std::optional<TablePiece> {
    for (; index < parts_.size(); ++index, next = {}) {
      progress_.throw_if_cancelled();
      const TablePart& part = *parts_[index];
      if (!next) {
        order = order_in(part);
        constants = partition_values(part);
        std::vector<bool> marked(part.width);
        for (size_t column = 0; column < std::min(order.size(), as_numbers.size()); ++column)
          marked[order[column]] = as_numbers[column] && declared_[column] != Declared::none;
        next = part.pieces(piece_bytes, marked);
      }
      std::optional<TablePiece> piece = next();
      if (!piece) continue;
      piece->fraction = (index + piece->fraction) / parts_.size();
      for (Text& warning : piece->warnings) {
        if (parts_.size() > 1) warning = Text(TY_TEXT("In {0}: {1}"), part.file.filename(), warning);
      }
      return adapted(std::move(*piece), order, constants, options_.missing_values);
    }
    return std::nullopt;
  };
}

BadRows TableStream::scan(const TakeBatch& take, const std::vector<bool>& as_numbers) const {
  // These sizes decide which rows the types are told from, and so a stored table's fingerprint.
  constexpr size_t kPieceBytes = size_t{8} << 20, kBatchRows = 2048;
  const NextPiece next = pieces(extent_ == Extent::start ? kStartBytes : kPieceBytes, as_numbers);
  const auto take_within_extent = [&](const Batch& batch) { return take(batch) && extent_ == Extent::whole; };
  BadRows bad;
  while (const std::optional<TablePiece> piece = next()) {
    if (!piece->split(kBatchRows, bad, take_within_extent) || (bad.first && !options_.skip_bad_rows)) break;
  }
  return bad;
}

void TableStream::scan_in_parallel(const std::function<Finish(const TablePiece&)>& work,
                                   const std::vector<bool>& as_numbers) const {
  const NextPiece next = pieces(size_t{1} << 20, as_numbers);
  // A piece of Parquet has 2048 rows however wide they are, so fewer wide ones may be under way.
  const size_t threads = first().format == "parquet" ? std::clamp<size_t>(1600 / names_.size(), 1, 32) : 32;
  run_in_order(
      [&]() -> Work {
        std::optional<TablePiece> piece = next();
        return piece ? [&work, piece = std::move(*piece)] { return work(piece); } : Work();
      },
      static_cast<int>(threads));
}

}  // namespace ty::data
