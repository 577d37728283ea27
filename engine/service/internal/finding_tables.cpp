#include "engine/service/internal/finding_tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/family/points.h"
#include "engine/service/internal/data_rows.h"

namespace ty {
namespace {

using FindingKind = SampleTable::Column::Kind;

/// Puts one thumbnail above another of its shape, with a white gap.
Thumbnail stacked(Thumbnail upper, const Thumbnail& lower) {
  const int gap = upper.height / 16 + 1;
  upper.pixels.insert(upper.pixels.end(), static_cast<size_t>(gap) * upper.width * upper.channels, UINT8_MAX);
  upper.pixels.insert(upper.pixels.end(), lower.pixels.begin(), lower.pixels.end());
  upper.height += gap + lower.height;
  return upper;
}

/// Puts the findings into words and cells.
class FindingCells {
 public:
  FindingCells(OwnSamples own, Findings found) : samples(std::move(own)), findings(std::move(found)) {
    if (samples.pictures) picture = pictures_of(*samples.pictures);
    if (has_texts() || samples.parts.empty()) return;
    for (const TablePart& part : samples.parts) tables_.push_back(sample_table_of(std::make_shared<Table>(part.table)));
    for (const SampleTable::Column& column : tables_[0].columns) {
      if (std::ranges::count(samples.taken_columns, column.key) == 0) inputs.push_back(column);
    }
  }

  bool has_texts() const { return samples.texts.view().size() > 0; }
  std::string id(uint32_t sample) const { return std::string(samples.ids.view()[sample]); }
  std::string text(uint32_t sample) const { return std::string(samples.texts.view()[sample]); }
  std::string split(uint32_t sample) const { return name_of(samples.splits[sample]).pattern; }
  std::string label(uint32_t sample) const { return spelling(samples.labels[sample]); }

  std::string spelling(float label) const {
    if (std::isnan(label)) return {};
    return samples.classes.empty() ? fmt::format("{:.7g}", label) : samples.classes[static_cast<size_t>(label)];
  }

  /// Appends a cell for each of `inputs`.
  void add_inputs(size_t sample, std::vector<SampleCell>& cells) const {
    if (inputs.empty()) return;
    size_t part = 0;
    while (sample >= samples.parts[part].rows.size()) sample -= samples.parts[part++].rows.size();
    const SampleTable& table = tables_[part];
    const std::vector<SampleCell> row = table.cells(samples.parts[part].rows[sample]);
    for (const SampleTable::Column& input : inputs) {
      const size_t at = std::ranges::find(table.columns, input.key, &SampleTable::Column::key) - table.columns.begin();
      cells.push_back(at < row.size() ? row[at] : SampleCell());
    }
  }

  std::vector<SampleCell> line_of_list(size_t at) const {
    const auto line = [&](uint32_t sample, const char* finding, std::string detail, double score) {
      if (has_texts()) detail += " Text: " + text(sample);
      return std::vector<SampleCell>{id(sample), finding, std::move(detail), score};
    };
    if (at < findings.suspects.size()) {
      const Suspect& one = findings.suspects[at];
      return line(one.sample, "wrong_label",
                  fmt::format(R"(Labelled "{}", but looks like "{}".)", label(one.sample), spelling(one.suggestion)),
                  one.score);
    }
    at -= findings.suspects.size();
    const bool leaks = at < findings.leaks.size();
    const NearCopy& one = leaks ? findings.leaks[at] : findings.duplicates[at - findings.leaks.size()];
    std::string detail =
        fmt::format(R"({} as "{}")", one.likeness < 1 ? "Nearly the same" : "The same", id(one.original));
    detail +=
        leaks ? fmt::format(" in the {} split. This is in the {} split.", split(one.original), split(one.sample)) : ".";
    if (label(one.sample) != label(one.original))
      detail += fmt::format(R"( That is labelled "{}", and this "{}".)", label(one.original), label(one.sample));
    return line(one.sample, leaks ? "leak" : "duplicate", detail, one.likeness);
  }

  const OwnSamples samples;
  const Findings findings;
  std::function<Thumbnail(int64_t)> picture;
  /// The columns of a table of data that its rows are shown with.
  std::vector<SampleTable::Column> inputs;

 private:
  std::vector<SampleTable> tables_;
};

SampleTable table_of_suspects(const std::shared_ptr<const FindingCells>& all) {
  const FindingKind of_labels = all->samples.classes.empty() ? FindingKind::number : FindingKind::text;
  SampleTable table{.rows = std::ssize(all->findings.suspects),
                    .columns = {{"sample", TY_TEXT("Sample")},
                                {"label", TY_TEXT("Label"), of_labels},
                                {"looks_like", TY_TEXT("Looks like"), of_labels},
                                {"score", TY_TEXT("Score"), FindingKind::number}}};
  // A picture's caption is its first cell.
  if (all->picture) table.columns.insert(table.columns.begin(), {"change", TY_TEXT("Suggestion")});
  if (all->has_texts()) table.columns.insert(table.columns.begin() + 1, {"text", TY_TEXT("Text"), FindingKind::prose});
  table.columns.insert(table.columns.end(), all->inputs.begin(), all->inputs.end());
  table.cells = [all](int64_t row) {
    const Suspect& one = all->findings.suspects[row];
    const auto cell_of = [&](float label) {
      return all->samples.classes.empty() ? SampleCell(double{label}) : SampleCell(all->spelling(label));
    };
    std::vector<SampleCell> cells = {all->id(one.sample), cell_of(all->samples.labels[one.sample]),
                                     cell_of(one.suggestion), double{one.score}};
    if (all->picture) cells.emplace(cells.begin(), all->label(one.sample) + " → " + all->spelling(one.suggestion));
    if (all->has_texts()) cells.emplace(cells.begin() + 1, all->text(one.sample));
    all->add_inputs(one.sample, cells);
    return cells;
  };
  if (all->picture) table.picture = [all](int64_t row) { return all->picture(all->findings.suspects[row].sample); };
  return table;
}

SampleTable table_of_copies(const std::shared_ptr<const FindingCells>& all, std::span<const NearCopy> copies) {
  SampleTable table{.rows = std::ssize(copies),
                    .columns = {{"sample", TY_TEXT("Sample")},
                                {"original", TY_TEXT("Copy of")},
                                {"likeness", TY_TEXT("Likeness"), FindingKind::share}}};
  if (all->has_texts()) {
    table.columns.insert(table.columns.begin() + 2, {"original_text", TY_TEXT("Its text"), FindingKind::prose});
    table.columns.insert(table.columns.begin() + 1, {"text", TY_TEXT("Text"), FindingKind::prose});
  }
  if (all->findings.has_labels)
    table.columns.insert(table.columns.end(), {{"label", TY_TEXT("Label")}, {"original_label", TY_TEXT("Its label")}});
  table.columns.insert(table.columns.end(), all->inputs.begin(), all->inputs.end());
  table.cells = [all, copies](int64_t row) {
    const NearCopy& one = copies[row];
    std::vector<SampleCell> cells = {all->id(one.sample), all->id(one.original), double{one.likeness}};
    if (all->has_texts()) {
      cells.emplace(cells.begin() + 2, all->text(one.original));
      cells.emplace(cells.begin() + 1, all->text(one.sample));
    }
    if (all->findings.has_labels) cells.insert(cells.end(), {all->label(one.sample), all->label(one.original)});
    all->add_inputs(one.sample, cells);
    return cells;
  };
  if (all->picture) {
    table.picture = [all, copies](int64_t row) {
      return stacked(all->picture(copies[row].sample), all->picture(copies[row].original));
    };
  }
  return table;
}

}  // namespace

DataFindings tables_of_findings(OwnSamples samples, Findings findings) {
  const auto all = std::make_shared<const FindingCells>(std::move(samples), std::move(findings));
  const Findings& found = all->findings;
  DataFindings tables{.samples = all->samples.size()};
  if (found.has_labels) tables.wrong_labels = table_of_suspects(all);
  if (found.has_copies) {
    tables.leaks = table_of_copies(all, found.leaks);
    tables.duplicates = table_of_copies(all, found.duplicates);
  }
  tables.list = {
      .rows = std::ssize(found.suspects) + std::ssize(found.leaks) + std::ssize(found.duplicates),
      .columns = {{"sample"}, {"finding"}, {"detail", {}, FindingKind::prose}, {"score", {}, FindingKind::share}},
      .cells = [all](int64_t row) { return all->line_of_list(row); }};
  return tables;
}

}  // namespace ty
