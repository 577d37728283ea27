#include <algorithm>

#include "engine/data/text/source.h"
#include "engine/family/tables/bound_column.h"
#include "engine/family/tables/task.h"

namespace ty {
namespace {

std::vector<float> yes_or_no(const TableColumn& column) {
  const Categories categories(column);
  const Spellings words({"0", "1", "no", "yes", "false", "true", "n", "y", "f", "t"});
  std::vector<float> meanings, values;
  for (const std::string& spelling : categories.spellings) {
    const int word = words.find(spelling);
    if (word < 0) {
      throw InputError(
          TY_TEXT(
              "Each of several labels is 1 or 0, yes or no, or true or false, but the column \"{0}\" has \"{1}\". Fix it, or choose another objective."),
          column.profile.name, data::excerpt(spelling));
    }
    meanings.push_back(static_cast<float>(word % 2));
  }
  for (const uint32_t code : categories.codes()) values.push_back(code == kMissingCode ? NAN : meanings[code]);
  return values;
}

/// Holds only the targets. Inputs are made from the mapped columns when they are read.
class TableRows : public SampleSet {
 public:
  TableRows(TableEncoding parsed, Table table) : encoding(std::move(parsed)), table_(std::move(table)) {}

  void bind_inputs(std::vector<Text>& notices) {
    std::vector<std::string> absent;
    for (const TableEncoding::Column& fitted : encoding.inputs()) {
      if (find_column(table_, fitted.name()) == nullptr) absent.push_back(fitted.name());
    }
    if (!absent.empty()) {
      throw InputError(
          TY_TEXT(
              "The table lacks columns that the network was trained on: {0}. Add them, or check its header and separator."),
          listed(absent));
    }
    for (const TableEncoding::Column& fitted : encoding.inputs()) {
      const TableColumn& column = *find_column(table_, fitted.name());
      const BoundColumn& input = inputs_.emplace_back(fitted, column);
      width += fitted.width();
      input.match.note_respelling(fitted.name(), notices);
      if (input.match.unknown_rows > 0) {
        notices.emplace_back(
            TY_TEXT(
                "Rows whose \"{0}\" was rare or unseen in training, such as \"{1}\", count as having none of its categories. Rows: {2}."),
            fitted.name(), input.match.unknown[0], input.match.unknown_rows);
      }
      if (column.profile.missing > 0 && !fitted.flagged()) {
        notices.emplace_back(
            TY_TEXT(
                "The column \"{0}\" was never empty in training. An empty cell counts as its mean, or as no category. Rows: {1}."),
            fitted.name(), column.profile.missing);
      }
    }
  }

  /// False if the table does not have the labels.
  bool bind_targets(std::vector<Text>& notices) {
    std::vector<std::vector<float>> labels;
    for (const TableEncoding::Column& fitted : encoding.labels()) {
      const TableColumn* column = find_column(table_, fitted.name());
      if (column == nullptr || column->profile.distinct == 0) return false;
      labels.push_back(label_values(fitted, *column, notices));
    }
    for (int64_t row = 0; row < table_.rows; ++row) {
      if (std::ranges::any_of(labels, [&](const auto& label) { return std::isnan(label[row]); })) continue;
      labelled_.push_back(row);
      for (const std::vector<float>& label : labels) targets_.push_back(label[row]);
    }
    if (labelled_.empty()) return false;
    if (rows() < table_.rows) {
      notices.emplace_back(TY_TEXT("Rows with an empty label are left out: {0} of {1}."), table_.rows - rows(),
                           table_.rows);
    }
    return true;
  }

  int64_t rows() const override { return labelled_.empty() ? table_.rows : std::ssize(labelled_); }
  std::string name(int64_t row) const override { return std::to_string(table_row(row) + 1); }
  std::span<const float> targets() const override { return targets_; }

  void read(int64_t row, const SampleShape& shape, Fit /*fit*/, std::span<std::byte> values) const override {
    if (shape.size() != width) {
      throw InputError(TY_TEXT("A row of this table makes {0} inputs, but the net takes {1}. Change the net's input."),
                       width, shape.size());
    }
    auto* inputs = reinterpret_cast<float*>(values.data());
    std::fill_n(inputs, width, 0.0F);
    for (const BoundColumn& input : inputs_) inputs += input.write(table_row(row), inputs);
  }

  int64_t table_row(int64_t row) const { return labelled_.empty() ? row : labelled_[row]; }

  const TableEncoding encoding;
  int width = 0;

 private:
  /// NaN where missing.
  std::vector<float> label_values(const TableEncoding::Column& fitted, const TableColumn& column,
                                  std::vector<Text>& notices) const {
    const TargetKind kind = targets_of(encoding.objective());
    if (kind == TargetKind::several_labels) return yes_or_no(column);
    const BoundColumn label(fitted, column);
    label.match.require_known_classes(fitted.name(), {fitted.categories().begin(), fitted.categories().end()});
    label.match.note_respelling(fitted.name(), notices);
    std::vector<float> values(table_.rows, NAN);
    for (int64_t row = 0; row < table_.rows; ++row) {
      if (column.missing(row)) continue;
      values[row] = kind == TargetKind::numbers ? label.number(row) : static_cast<float>(label.category(row));
    }
    return values;
  }

  const Table table_;
  std::vector<BoundColumn> inputs_;
  /// Empty without targets.
  std::vector<int64_t> labelled_;
  std::vector<float> targets_;
};

Samples encode(const Tensor& encoding, const Table& table, bool with_targets, std::vector<Text>& notices) {
  const auto rows = std::make_shared<TableRows>(parse_encoding(encoding), table);
  rows->bind_inputs(notices);
  Samples samples{.facts = {.shape = {.channels = rows->width}, .floats = true}, .train = rows};
  for (const TableEncoding::Column& label : rows->encoding.labels()) {
    samples.output_names.insert(samples.output_names.end(), label.categories().begin(), label.categories().end());
    if (label.categories().empty()) samples.output_names.push_back(label.name());
  }
  if (with_targets && rows->bind_targets(notices)) {
    samples.facts.targets = targets_of(rows->encoding.objective());
    samples.facts.outputs = static_cast<int>(samples.output_names.size());
  }
  samples.facts.train_rows = rows->rows();
  return samples;
}

}  // namespace

Samples encode_table(const Tensor& encoding, const Table& table, std::vector<Text>& notices) {
  Samples samples = encode(encoding, table, true, notices);
  const Table* scored = scored_split(table, parse_encoding(encoding).labels(0).name());
  if (scored == nullptr) return samples;
  const Samples held = encode(encoding, *scored, true, notices);
  if (held.facts.targets != samples.facts.targets) {
    throw InputError(TY_TEXT(
        "The rows that this table sets apart have only some of the labels. Add the others, or choose the training file alone."));
  }
  samples.validation = held.train;
  samples.facts.validation_rows = held.facts.train_rows;
  return samples;
}

std::vector<float> first_labels(const Tensor& encoding, const Table& table) {
  std::vector<Text> notices;
  std::vector<float> labels(table.rows, NAN);
  TableRows rows(parse_encoding(encoding), table);
  if (!rows.bind_targets(notices)) return labels;
  for (int64_t row = 0; row < rows.rows(); ++row)
    labels[rows.table_row(row)] = rows.targets()[row * rows.encoding.labels_size()];
  return labels;
}

Samples encode_table_inputs(const Tensor& encoding, const Table& table, std::vector<Text>& notices) {
  return encode(encoding, table, false, notices);
}

}  // namespace ty
