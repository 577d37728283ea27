#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/core/descriptor.h"
#include "engine/data/tables/part.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/folding.h"

namespace ty::data {
namespace {

/// Takes the name of a type as DuckDB spells it.
Declared declared_as(std::string_view type) {
  if (const size_t bracket = type.find('['); bracket != std::string_view::npos) {
    const bool is_flat = bracket == type.rfind('[') && declared_as(type.substr(0, bracket)) == Declared::number;
    return is_flat ? Declared::list_item : Declared::text;
  }
  if (type == "DATE" || type.starts_with("TIMESTAMP")) return Declared::date;
  const bool is_number = type.ends_with("INT") || type.ends_with("INTEGER") || type == "FLOAT" || type == "DOUBLE" ||
                         type.starts_with("DECIMAL");
  return is_number ? Declared::number : Declared::text;
}

/// The SQL names the file's columns by their numbers, as #1, since their names are a person's text.
class ParquetPart : public TablePart {
 public:
  ParquetPart(const fs::path& path, const ReadOptions& options, Queries& queries) : queries_(queries) {
    file = path;
    format = "parquet";
    const std::map<std::string, int64_t> units = units_of_durations();
    const std::vector<std::string> as_stored = split_at(options.numbers, ',');
    size_t count = 0;
    for (const NextChunk next = query("SELECT column_name, column_type FROM (DESCRIBE FROM ", ")");
         const auto chunk = next();) {
      for (size_t row = 0; row < chunk->rows; ++row) {
        std::string source = fmt::format("#{}", ++count);
        const std::string_view name = unpadded(chunk->cells[0][row]);
        const auto unit = units.find(std::string(chunk->cells[0][row]));
        const bool is_named =
            std::min(find_name(as_stored, name), find_name(as_stored, std::to_string(count))) < as_stored.size();
        if (unit != units.end() && chunk->cells[1][row] == "BIGINT" && !is_named)
          source = fmt::format("({} / {})", source, unit->second);
        add_column(source, name, chunk->cells[1][row], options.expands_lists);
      }
    }
    if (const auto chunk = query("SELECT count(*)::DOUBLE FROM ")())
      declared_rows = static_cast<uint64_t>(chunk->numbers[0][0]);
  }

  NextPiece pieces(size_t /*piece_bytes*/, const std::vector<bool>& as_numbers) const override {
    std::string select = "SELECT ";
    for (size_t column = 0; column < width; ++column) {
      const bool is_number = column < as_numbers.size() && as_numbers[column] && declared[column] != Declared::text;
      select += is_number ? numbers_[column] + "::DOUBLE, " : texts_[column] + "::VARCHAR, ";
    }
    for (const List& list : lists_) select += fmt::format("len({})::DOUBLE, ", list.source);
    return [this, next = query(select + "FROM "), done = int64_t{0}]() mutable -> std::optional<TablePiece> {
      std::optional<Chunk> chunk = next();
      if (!chunk) return std::nullopt;
      const int64_t before = std::exchange(done, done + static_cast<int64_t>(chunk->rows));
      require_even_lists(*chunk, before);
      chunk->cells.resize(width);
      for (auto& column : chunk->cells) std::ranges::transform(column, column.begin(), unpadded);
      const auto where = [this, before](size_t row) { return Location{file, before + static_cast<int64_t>(row) + 1}; };
      return TablePiece{[where, rows = std::move(*chunk)](size_t, BadRows&, const TakeBatch& take) {
                          return take({rows.cells, where, rows.numbers});
                        },
                        static_cast<double>(before) / static_cast<double>(declared_rows)};
    };
  }

 private:
  struct List {
    std::string source;
    std::string name;
    size_t length = 0;
  };

  /// Parquet has no type for durations, so pandas stores whole numbers and notes their unit. This returns how
  /// many of each such column's units make a day.
  std::map<std::string, int64_t> units_of_durations() const {
    static const std::map<nlohmann::json, int64_t> kUnits = {{"timedelta64[s]", 86'400},
                                                             {"timedelta64[ms]", 86'400'000},
                                                             {"timedelta64[us]", 86'400'000'000},
                                                             {"timedelta64[ns]", 86'400'000'000'000}};
    std::map<std::string, int64_t> units;
    const NextChunk next = query("SELECT try(decode(value)) FROM ", " WHERE key = 'pandas'", "parquet_kv_metadata");
    const std::optional<Chunk> chunk = next();
    nlohmann::json notes = nlohmann::json::parse(chunk ? chunk->cells[0][0] : "", nullptr, false);
    if (!notes.is_object()) return units;
    for (nlohmann::json& column : notes["columns"]) {
      if (column.is_object() && column["field_name"].is_string() && column["numpy_type"].is_string() &&
          kUnits.contains(column["numpy_type"]))
        units[column["field_name"]] = kUnits.at(column["numpy_type"]);
    }
    return units;
  }

  void add_column(const std::string& source, std::string_view name, std::string_view type, bool expands_lists) {
    const auto add = [&](std::string heading, Declared as, const std::string& text, const std::string& number) {
      header.push_back(std::move(heading));
      declared.push_back(as);
      texts_.push_back(text);
      numbers_.push_back(number);
    };
    const Declared as = declared_as(type);
    const size_t length = as == Declared::list_item && expands_lists ? common_length(source) : 0;
    set_width(width + std::max<size_t>(length, 1));
    for (size_t place = 0; place < length; ++place) {
      const std::string item = fmt::format("({})[{}]", source, place + 1);
      add(fmt::format("{}_{}", name, place), as, item, item);
    }
    if (length > 0) return lists_.push_back({source, std::string(name), length});
    const std::string moment = type.ends_with("ZONE") ? source : source + "::TIMESTAMP";
    add(std::string(name), as == Declared::list_item ? Declared::text : as, source,
        as == Declared::date ? fmt::format("(epoch_us({}) / 86400e6)", moment) : source);
  }

  /// Returns the length of the first lists of a column, or 0 if they differ and so are no vectors.
  size_t common_length(const std::string& source) const {
    const NextChunk next = query(fmt::format("SELECT len({0})::DOUBLE AS n FROM ", source),
                                 fmt::format(" WHERE n > 0 LIMIT {}", kShownRows));
    const std::optional<Chunk> chunk = next();
    if (!chunk) return 0;
    const auto [least, most] = std::ranges::minmax(chunk->numbers[0]);
    return least == most ? static_cast<size_t>(most) : 0;
  }

  void require_even_lists(const Chunk& chunk, int64_t rows_before) const {
    for (size_t index = 0; index < lists_.size(); ++index) {
      const std::span<const double> lengths = chunk.numbers[width + index];
      const auto odd = std::ranges::find_if(
          lengths, [&](double length) { return length > 0 && length != static_cast<double>(lists_[index].length); });
      if (odd != lengths.end())
        throw InputError({file, rows_before + (odd - lengths.begin()) + 1}, kUnevenList, lists_[index].name,
                         lists_[index].length);
    }
  }

  /// Runs the SQL that is `before`, then a read of this file, then `after`.
  NextChunk query(const std::string& before, const std::string& after = {}, const char* reader = "read_parquet") const {
    const auto opened = std::make_shared<const Descriptor>(file, O_RDONLY);
    // The file's own name could be taken for a glob, or hold quotes.
    const std::string sql = before + reader + "('" + descriptor_path(opened->number()) + "')" + after;
    return [this, opened, sql, next = NextChunk()]() mutable {
      try {
        if (!next) next = queries_.run(sql);
        return next();
      } catch (const QueryError& failure) {
        std::string cause = failure.what();
        const std::string path = descriptor_path(opened->number());
        if (const size_t at = cause.find(path); at != std::string::npos)
          cause.replace(at, path.size(), file.filename().string());
        throw InputError({file}, TY_TEXT("This Parquet file cannot be read ({0}). Copy or export it again."), cause);
      }
    };
  }

  Queries& queries_;
  /// These select each column's values, to be cast to text and to a number.
  std::vector<std::string> texts_;
  std::vector<std::string> numbers_;
  std::vector<List> lists_;
};

}  // namespace

std::unique_ptr<TablePart> open_parquet(const fs::path& file, const ReadOptions& options, Queries& queries) {
  return std::make_unique<ParquetPart>(file, options, queries);
}

}  // namespace ty::data
