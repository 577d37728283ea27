#include <simdjson.h>

#include <deque>
#include <unordered_map>
#include <utility>

#include "engine/data/tables/in_order.h"
#include "engine/data/tables/part.h"
#include "engine/data/text/cells.h"
#include "engine/data/text/pieces.h"

namespace ty::data {
namespace {

namespace json = simdjson::ondemand;

constexpr int kMostNestedObjects = 16;

/// Gets a value with its key, as its text. The keys of nested objects are joined by full stops.
using TakeValue = std::function<void(const std::string& key, std::string_view text, bool is_number)>;

void walk_object(json::object object, std::string& key, int depth, const TakeValue& take) {
  if (depth > kMostNestedObjects) throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
  const size_t prefix = key.size();
  for (json::field field : object) {
    key.resize(prefix);
    key += field.unescaped_key().value();
    json::value& value = field.value();
    // Numbers are passed on as they are written, which keeps long ids whole and lets Python's NaN through.
    const std::string_view token = trimmed(value.raw_json_token());
    if (token.starts_with('{')) {
      walk_object(value.get_object(), key += '.', depth + 1, take);
    } else if (token.starts_with('[')) {
      take(key, trimmed(value.get_array().value().raw_json().value()), false);
    } else if (token.starts_with('"')) {
      take(key, unpadded(value.get_string().value()), false);
    } else if (token == "true" || token == "false" || token == "null") {
      take(key, token == "null" ? "" : token, false);
    } else {
      if (!plain_number(token)) throw simdjson::simdjson_error(simdjson::NUMBER_ERROR);
      take(key, token, true);
    }
  }
}

/// Walks the lines of a piece. `end_row` gets each line's offset and whether it was JSON, and returns false to stop.
bool walk_lines(const Source& piece, const TakeValue& take, const std::function<bool(size_t, bool)>& end_row) {
  require_text(piece);
  const simdjson::padded_string text(piece.text);
  json::parser parser;
  std::string key;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = line_end(piece.text, begin);
    require_short_row(piece, begin, end);
    if (trimmed(piece.text.substr(begin, end - begin)).empty()) continue;
    bool is_json = true;
    try {
      json::document line = parser.iterate(text.data() + begin, end - begin, end - begin + simdjson::SIMDJSON_PADDING);
      key.clear();
      walk_object(line.get_object(), key, 0, take);
      is_json = line.current_location().error() == simdjson::OUT_OF_BOUNDS;
    } catch (const simdjson::simdjson_error& failure) {
      if (failure.error() == simdjson::MEMALLOC) throw std::bad_alloc();
      is_json = false;
    }
    if (!end_row(begin, is_json)) return false;
  }
  return true;
}

/// Keys in the order of their first appearance, each with whether it ever holds a number.
struct JsonKeys {
  std::vector<std::pair<std::string, bool>> found;
  std::unordered_map<std::string, size_t> columns;

  void add(const std::string& key, bool is_number) {
    if (found.size() > kMostTableColumns) return;
    const auto [entry, is_new] = columns.try_emplace(key, found.size());
    if (is_new) found.emplace_back(key, false);
    found[entry->second].second |= is_number;
  }
};

class JsonLinesPart : public TablePart {
 public:
  /// Any line may bring a new key, so all of `extent` is read to find the columns.
  JsonLinesPart(TextFile text, Extent extent) : text_(std::move(text)) {
    file = text_.path;
    format = "jsonl";
    TextPieces source(text_);
    bool is_first = true;
    run_in_order([&]() -> Work {
      const std::optional<Source> piece = std::exchange(is_first, false) || extent == Extent::whole
                                              ? next_lines(source, size_t{1} << 19)
                                              : std::nullopt;
      if (!piece) return {};
      return [this, piece]() -> Finish {
        JsonKeys keys;
        walk_lines(
            *piece, [&](const std::string& key, std::string_view, bool is_number) { keys.add(key, is_number); },
            [](size_t, bool) { return true; });
        return [this, found = std::move(keys.found)] {
          for (const auto& [key, is_number] : found) keys_.add(key, is_number);
          set_width(keys_.found.size());
          return true;
        };
      };
    });
    for (const auto& [key, is_number] : keys_.found) {
      header.push_back(key);
      declared.push_back(is_number ? Declared::number : Declared::text);
    }
    if (width == 0) throw InputError({file, 1}, kNoJson);
  }

  NextPiece pieces(size_t piece_bytes, const std::vector<bool>& /*as_numbers*/) const override {
    return [this, piece_bytes, source = std::make_shared<TextPieces>(text_)]() -> std::optional<TablePiece> {
      const std::optional<Source> piece = next_lines(*source, piece_bytes);
      if (!piece) return std::nullopt;
      return TablePiece{[this, piece](size_t batch_rows, BadRows& bad, const TakeBatch& take) {
                          return split(*piece, batch_rows, bad, take);
                        },
                        source->fraction()};
    };
  }

 private:
  static constexpr Pattern kNoJson = TY_TEXT(
      "This line is not one whole JSON object. Fix it, or leave such rows out with the import option skip_bad_rows.");

  static std::optional<Source> next_lines(TextPieces& source, size_t bytes) {
    return source.next(bytes, [bytes](const Source& held) { return line_end(held.text, bytes - 1); });
  }

  bool split(const Source& piece, size_t batch_rows, BadRows& bad, const TakeBatch& take) const {
    Cells cells(width, std::vector<std::string_view>(batch_rows));
    std::deque<std::string> texts;
    std::vector<size_t> starts;
    const Batch batch{cells, [&](size_t row) { return piece.at(starts.at(row)); }};
    const auto keep = [&](const std::string& key, std::string_view text, bool) {
      // A preview knows only the keys of the first lines.
      if (const auto column = keys_.columns.find(key); column != keys_.columns.end())
        cells[column->second][starts.size()] = texts.emplace_back(text);
    };
    const auto end_row = [&](size_t begin, bool is_json) {
      if (is_json) starts.push_back(begin);
      if (!is_json) bad.add([&] { return BadRow(piece.at(begin), kNoJson); });
      if (starts.size() == batch_rows) {
        if (!take(batch)) return false;
        starts.clear();
        texts.clear();
      }
      for (auto& column : cells) column[starts.size()] = {};
      return true;
    };
    if (!walk_lines(piece, keep, end_row)) return false;
    for (auto& column : cells) column.resize(starts.size());
    return starts.empty() || take(batch);
  }

  TextFile text_;
  JsonKeys keys_;
};

}  // namespace

std::unique_ptr<TablePart> open_json_lines(const TextFile& file, Extent extent) {
  return std::make_unique<JsonLinesPart>(file, extent);
}

}  // namespace ty::data
