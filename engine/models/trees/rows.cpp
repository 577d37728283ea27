#include "engine/models/trees/rows.h"

#include <algorithm>
#include <set>

#include "engine/core/parallel.h"
#include "engine/data/node_index.h"
#include "engine/data/text/folding.h"
#include "engine/data/text/source.h"

namespace ty::trees {
namespace {

/// With the largest relevance, XGBoost's gain of 2^relevance - 1 still fits 32 bits.
constexpr float kMostRelevance = 31;

const TableColumn& required_column(const Table& table, const std::string& name) {
  if (const TableColumn* column = find_column(table, name)) return *column;
  throw InputError(TY_TEXT("The table lacks the column \"{0}\". Add it, or check the header and the separator."), name);
}

std::vector<float> all_values(const TableColumn& column, std::span<const uint32_t> codes,
                              const std::vector<float>& value_of_code) {
  if (codes.empty()) return {column.numbers.begin(), column.numbers.end()};
  std::vector<float> values(codes.size());
  std::ranges::transform(codes, values.begin(),
                         [&](uint32_t code) { return code == kMissingCode ? NAN : value_of_code[code]; });
  return values;
}

std::vector<float> all_numbers(const TableColumn& column) {
  return all_values(column, column.codes, numbers_of_spellings(column, false));
}

std::vector<float> class_indices(const Layout::Column& label, const TableColumn& column, std::vector<Text>& notices) {
  const Categories found(column);
  const std::vector<std::string> classes(label.categories().begin(), label.categories().end());
  const CategoryMatch match = match_categories(found, classes);
  match.require_known_classes(label.name(), classes);
  match.note_respelling(label.name(), notices);
  return all_values(column, found.codes(), {match.known_of_code.begin(), match.known_of_code.end()});
}

void check_row(const Layout& layout, const Targets& targets, uint32_t row) {
  if (!(targets.weight(row) >= 0)) {
    throw InputError(
        TY_TEXT("Row {0} has an empty or negative weight in the column \"{1}\". Give it one of 0 or more."), row + 1,
        layout.weight());
  }
  if (targets.groups.empty()) return;
  if (targets.groups[row] == kMissingCode) {
    throw InputError(TY_TEXT("Row {0} has no group in the column \"{1}\". Fill it in, or remove the row."), row + 1,
                     layout.group());
  }
  const float label = targets.labels[row];
  if (label < 0 || label > kMostRelevance || label != std::trunc(label)) {
    throw InputError(TY_TEXT("Row {0} has the relevance {1}. A ranking's labels are whole numbers from 0 to 31."),
                     row + 1, label);
  }
}

void check_group_weights(const Targets& targets, size_t groups) {
  std::vector<float> weights(groups, NAN);
  for (uint32_t row = 0; row < targets.weights.size(); ++row) {
    if (std::isnan(targets.labels[row])) continue;
    const float before = std::exchange(weights[targets.groups[row]], targets.weights[row]);
    if (!std::isnan(before) && before != targets.weights[row]) {
      throw InputError(
          TY_TEXT("Row {0} has another weight than the rest of its group. In a ranking, give each group one weight."),
          row + 1);
    }
  }
}

void inherit_option(const RunSpec& spec, const char* key, DataFile& file) {
  if (spec.dataset.options.is_set(key) && !file.options.is_set(key))
    file.options.set(key, *spec.dataset.options.get(key));
}

/// Adds those of the file's columns that are wanted, in any case.
void name_in_option(const char* key, const std::vector<std::string>& wanted, const std::vector<std::string>& present,
                    DataFile& file) {
  std::set<std::string> known;
  for (const std::string& name : wanted) known.insert(data::folded(name));
  std::vector<std::string> named;
  if (const std::string given = file.options.get(key).value_or(""); !given.empty()) named.push_back(given);
  std::ranges::copy_if(present, std::back_inserter(named),
                       [&](const std::string& name) { return known.contains(data::folded(name)); });
  if (!named.empty()) file.options.set(key, joined(named, ","));
}

}  // namespace

Targets read_targets(const Layout& layout, const Table& table, std::vector<Text>& notices) {
  const TableColumn& label = required_column(table, layout.label().name());
  Targets targets{layout.label().kind() == Layout::CATEGORY ? class_indices(layout.label(), label, notices)
                                                            : all_numbers(label)};
  if (const TableColumn* weight = layout.has_weight() ? find_column(table, layout.weight()) : nullptr) {
    targets.weights = all_numbers(*weight);
  } else if (layout.has_weight()) {
    notices.emplace_back(TY_TEXT("This table has no column \"{0}\", so its rows count alike."), layout.weight());
  }
  size_t groups = 0;
  if (layout.has_group()) {
    const Categories found(required_column(table, layout.group()));
    targets.groups.assign(found.codes().begin(), found.codes().end());
    groups = found.spellings.size();
  }
  int64_t empty = 0;
  double total_weight = 0;
  for (uint32_t row = 0; row < table.rows; ++row) {
    if (std::isnan(targets.labels[row])) {
      ++empty;
      continue;
    }
    check_row(layout, targets, row);
    total_weight += targets.weight(row);
  }
  if (groups > 0) check_group_weights(targets, groups);
  if (total_weight == 0)
    throw InputError(TY_TEXT("No row has a label in the column \"{0}\" and a weight above 0. Fill some in."),
                     label.profile.name);
  if (empty > 0) notices.emplace_back(TY_TEXT("Rows with an empty label are left out: {0} of {1}."), empty, table.rows);
  table.release(0, table.rows);
  return targets;
}

Features::Features(const Layout& layout, Table table, const Embedding& embedding, std::vector<Text>& notices)
    : table_(std::move(table)), dim_(layout.dim()), width_(feature_kinds(layout).size()) {
  std::vector<std::string> absent;
  for (const Layout::Column& fitted : layout.inputs()) {
    const TableColumn* column = find_column(table_, fitted.name());
    if (column == nullptr && !fitted.has_part() && !(table_.sparse && layout.sparse())) absent.push_back(fitted.name());
    if (column != nullptr) fewest_values_ = std::min(fewest_values_, table_.rows - column->profile.missing);
    inputs_.push_back(column == nullptr ? Input() : bind_input(fitted, *column, notices));
  }
  if (!absent.empty()) {
    throw InputError(
        TY_TEXT(
            "The table lacks columns that the trees were trained on: {0}. Add them, or check its header and separator."),
        listed(absent));
  }
  for (const std::string& key : layout.keys())
    keys_.push_back(bind_key(required_column(table_, key), embedding, notices));
}

Features::Input Features::bind_input(const Layout::Column& fitted, const TableColumn& column,
                                     std::vector<Text>& notices) {
  if (fitted.kind() != Layout::CATEGORY) {
    Input input{column.numbers, column.codes, numbers_of_spellings(column, fitted.kind() == Layout::DATE)};
    if (!fitted.has_origin() && !fitted.has_part()) return input;
    const auto derive = [&](double value) {
      return fitted.has_part() ? part_of_time(value, fitted.part()) : static_cast<float>(value - fitted.origin());
    };
    for (float& value : input.value_of_code) value = derive(value);
    input.derived.resize(std::exchange(input.numbers, {}).size());
    for (int64_t row = 0; row < std::ssize(input.derived); ++row) input.derived[row] = derive(column.exact(row));
    return input;
  }
  const Categories& found = categories_.emplace_back(column);
  table_.release(0, table_.rows);
  const CategoryMatch match = match_categories(found, {fitted.categories().begin(), fitted.categories().end()});
  match.note_respelling(fitted.name(), notices);
  if (match.unknown_rows > 0) {
    notices.emplace_back(
        TY_TEXT("Categories of \"{0}\" that were not trained on, such as \"{1}\", count as missing. Rows: {2}."),
        fitted.name(), match.unknown[0], match.unknown_rows);
  }
  Input input{.codes = found.codes()};
  for (const int known : match.known_of_code)
    input.value_of_code.push_back(known < 0 ? NAN : static_cast<float>(known));
  return input;
}

Features::Key Features::bind_key(const TableColumn& column, const Embedding& embedding, std::vector<Text>& notices) {
  const Categories& found = categories_.emplace_back(column);
  const NodeIndex index(embedding.names);
  const std::optional<size_t> kind = index.kind_under(column.profile.name);
  Key key{found.codes()};
  int64_t joined_rows = 0;
  std::string stray;
  for (size_t code = 0; code < found.spellings.size(); ++code) {
    const std::optional<uint32_t> row = index.find_node(found.spellings[code], kind);
    key.vector_of_code.push_back(row ? &embedding.values[*row * dim_] : nullptr);
    joined_rows += row ? found.counts[code] : 0;
    if (!row && stray.empty()) stray = data::excerpt(found.spellings[code]);
  }
  if (joined_rows < table_.rows) {
    notices.emplace_back(
        TY_TEXT("Rows whose \"{0}\" has no embedding, such as \"{1}\", have those features missing: {2} of {3}."),
        column.profile.name, stray, table_.rows - joined_rows, table_.rows);
  }
  fewest_values_ = std::min(fewest_values_, joined_rows);
  if (joined_rows == 0 && unjoined.empty()) unjoined = column.profile.name;
  return key;
}

void Features::fill_tile(std::span<const uint32_t> rows, float* values) const {
  const auto write = [&](const auto& value_of) {
    for (size_t at = 0; at < rows.size(); ++at) values[at * width_] = value_of(rows[at]);
    ++values;
  };
  for (const Input& input : inputs_) {
    if (!input.codes.empty()) {
      write(
          [&](uint32_t row) { return input.codes[row] == kMissingCode ? NAN : input.value_of_code[input.codes[row]]; });
    } else if (!input.derived.empty()) {
      write([&](uint32_t row) { return input.derived[row]; });
    } else if (!input.numbers.empty()) {
      write([&](uint32_t row) { return input.numbers[row]; });
    } else {
      write([](uint32_t) { return NAN; });
    }
  }
  for (const Key& key : keys_) {
    for (size_t at = 0; at < rows.size(); ++at) {
      const uint32_t code = key.codes[rows[at]];
      const float* vector = code == kMissingCode ? nullptr : key.vector_of_code[code];
      vector == nullptr ? std::fill_n(&values[at * width_], dim_, NAN)
                        : std::copy_n(vector, dim_, &values[at * width_]);
    }
    values += dim_;
  }
}

void Features::fill(std::span<const uint32_t> rows, std::vector<float>& values) const {
  // A tile of the result stays in the cache while each column is written into it.
  constexpr int64_t kTileRows = 256;
  values.resize(rows.size() * width_);
  // Scattered rows, such as those held out, page in much more of the mapped table than they take themselves.
  const bool in_order = std::ranges::is_sorted(rows);
  for (size_t first = 0, end = 0; first < rows.size(); first = end) {
    end = in_order ? std::ranges::lower_bound(rows, rows[first] + batch_rows()) - rows.begin() : rows.size();
    parallel_for(static_cast<int64_t>(end - first), kTileRows, [&](int64_t from, int64_t to) {
      fill_tile(rows.subspan(first + from, to - from), &values[(first + from) * width_]);
    });
    table_.release(0, table_.rows);
  }
}

std::vector<float> Features::extremes() const {
  std::vector<float> lows(width_, INFINITY), highs(width_, -INFINITY);
  const auto widen = [&](size_t feature, std::span<const float> values) {
    float low = lows[feature], high = highs[feature];
    // Neither comparison lets a NaN in.
    for (const float value : values) {
      low = value < low ? value : low;
      high = value > high ? value : high;
    }
    lows[feature] = low;
    highs[feature] = high;
  };
  parallel_for(std::ssize(inputs_), 1, [&](int64_t at, int64_t /*end*/) {
    widen(at, inputs_[at].value_of_code);
    widen(at, inputs_[at].derived);
    for (std::span<const float> rest = inputs_[at].numbers; !rest.empty();) {
      const std::span<const float> piece = rest.first(std::min(rest.size(), kBatchFloats / 16));
      widen(at, piece);
      release_mapped_pages(std::as_bytes(piece));
      rest = rest.subspan(piece.size());
    }
  });
  for (size_t key = 0; key < keys_.size(); ++key) {
    for (const float* vector : keys_[key].vector_of_code) {
      for (size_t at = 0; vector != nullptr && at < dim_; ++at)
        widen(inputs_.size() + key * dim_ + at, {&vector[at], 1});
    }
  }
  lows.insert(lows.end(), highs.begin(), highs.end());
  std::ranges::replace_if(lows, [](float value) { return std::isinf(value); }, NAN);
  return lows;
}

DataFile validation_file(const RunSpec& spec, const ModelContext& context) {
  DataFile file(context.inputs.location(kValidationInput));
  for (const char* key : {"separator", "header", "decimal_comma", "skip_bad_rows", "encoding"})
    inherit_option(spec, key, file);
  return file;
}

Table read_like_trained(const Layout& layout, const RunSpec& spec, const ModelContext& context, DataFile file,
                        std::vector<Text>& notices, const Progress& progress) {
  inherit_option(spec, "missing_values", file);
  if (spec.dataset.options.get("header") == "false") inherit_option(spec, "header", file);
  if (!layout.sparse()) {
    std::vector<std::string> coded(layout.keys().begin(), layout.keys().end()), numeric;
    coded.insert(coded.end(), {layout.group(), layout.id()});
    const auto sort_in = [&](const Layout::Column& column) {
      if (column.kind() != Layout::DATE) (column.kind() == Layout::CATEGORY ? coded : numeric).push_back(column.name());
    };
    std::ranges::for_each(layout.inputs(), sort_in);
    sort_in(layout.label());
    Settings options = file.options;
    options.set("kind", "table");
    const std::vector<std::string> present = preview_dataset(file.path, options).column_names;
    name_in_option("categories", coded, present, file);
    // Unless the run itself forced columns to be numbers, a value such as "12 kg" must stay an error.
    if (spec.dataset.options.is_set("numbers")) name_in_option("numbers", numeric, present, file);
  }
  return *std::get<std::shared_ptr<const Table>>(context.read(file, "table", notices, progress));
}

}  // namespace ty::trees
