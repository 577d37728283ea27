#include <algorithm>
#include <map>

#include "engine/data/images/lists/label_columns.h"
#include "engine/data/images/sources/formats.h"
#include "engine/data/text/numbers.h"

namespace ty::data {
namespace {

/// A table that gives labels to the pictures of a folder.
struct FolderTable {
  fs::path file;
  SplitName split = SplitName::none;
  std::optional<fs::path> root;
  std::vector<std::string> header;
  /// How the option label_column gives its likeliest label.
  std::string label;
  bool repeats_folders = false;
};

/// Whether a column says no more than the folders that the pictures lie in, but for a few rows.
bool repeats_folders(const LabelTable& table, const LabelColumns& columns, size_t path, PictureFinder& finder) {
  constexpr size_t kMostRows = 5000;
  std::map<fs::path, std::vector<size_t>> rows_in;
  size_t rows = 0;
  for (size_t row = 0; row < table.rows(); row += table.rows() / kMostRows + 1, ++rows) {
    try {
      rows_in[finder.search(table.cell(row, path), SplitName::none, "", {}).parent_path().filename()].push_back(row);
    } catch (const Question&) {
      // Only the folders tell these pictures apart.
      return true;
    }
  }
  return std::ranges::any_of(columns.candidates(), [&](size_t column) {
    size_t agreeing = 0;
    std::set<std::string_view> usual_labels;
    for (const auto& [folder, own_rows] : rows_in) {
      std::map<std::string_view, size_t> votes;
      for (const size_t row : own_rows) ++votes[table.cell(row, column)];
      const auto usual = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
      agreeing += usual->second;
      usual_labels.insert(usual->first);
    }
    return agreeing * 10 >= rows * 9 && usual_labels.size() >= std::min<size_t>(rows_in.size(), 2);
  });
}

/// Returns nothing unless the file is a table that labels pictures that are there.
std::optional<FolderTable> probe(FolderTable found, const SourceOptions& options, bool has_classes) {
  ReadOptions layout = options.read;
  layout.role_columns.clear();
  try {
    const LabelTable table(found.file, layout, has_classes ? Extent::whole : Extent::start);
    PictureFinder finder(found.file, found.root);
    const LabelColumns columns(table, layout, finder);
    const auto is_result = [](const std::string& heading) { return simplified(heading).starts_with("predict"); };
    if (!columns.path || !columns.finds_pictures || std::ranges::any_of(table.header, is_result)) return std::nullopt;
    const std::vector<size_t> candidates = columns.candidates();
    const auto is_measure = [&](size_t column) {
      return !suggests_role(table.heading(column), Role::label) && table.column(column).holds(is_number) &&
             table.column(column).distinct() > 2;
    };
    // Vectors that were exported to the folder are no rival to its classes.
    if (candidates.empty() || (has_classes && std::ranges::all_of(candidates, is_measure))) return std::nullopt;
    found.header = table.header;
    found.label = table.headings().option_for(candidates[0]);
    for (const size_t column : candidates) {
      if (names_role(table.heading(column), Role::label)) found.label = table.headings().option_for(column);
    }
    found.repeats_folders = has_classes && repeats_folders(table, columns, *columns.path, finder);
    return found;
  } catch (const InputError&) {
    // A table that is surely the labels must not be passed over for a fault in it.
    if (!has_classes && has_label_table_name(found.file)) throw;
    return std::nullopt;
  }
}

/// Lists the tables in the folder, in its folders of splits and of tables, and beside it.
std::vector<FolderTable> tables_near(const fs::path& folder) {
  constexpr size_t kMostTables = 16;
  std::vector<FolderTable> tables;
  const auto add = [&](const Listing& listing, SplitName split) {
    std::vector<fs::path> files = listing.others;
    std::erase_if(files, [](const fs::path& file) {
      return !has_table_name(file) || lower_case(file.filename().string()).find("submission") != std::string::npos;
    });
    // So many are notes on single pictures.
    if (files.size() > kMostTables)
      std::erase_if(files, [](const fs::path& file) { return !has_label_table_name(file); });
    files.resize(std::min(files.size(), kMostTables));
    for (const fs::path& file : files) tables.push_back({file, split == SplitName::none ? split_in_name(file) : split});
  };
  const Listing top = list_folder(folder);
  add(top, SplitName::none);
  for (const fs::path& inner : top.folders) {
    const SplitName split = split_named(inner.filename().string());
    if (split != SplitName::none || is_folder_of_tables(inner)) add(list_folder(inner), split);
  }
  if (const std::optional<fs::path> beside = labels_beside(folder)) tables.push_back({.file = *beside, .root = folder});
  return tables;
}

std::vector<FolderTable> of_split(std::vector<FolderTable> tables, SplitName split) {
  std::erase_if(tables, [=](const FolderTable& table) { return table.split != split; });
  return tables;
}

}  // namespace

SampleSource with_label_tables(const fs::path& folder, SampleSource by_folders, const SourceOptions& options) {
  if (by_folders.format != "folders" || options.ignores_labels()) return by_folders;
  const bool weighs_classes = by_folders.class_folders > 1 && !options.read.role_columns.contains(Role::label);
  std::vector<FolderTable> tables;
  for (const FolderTable& near : tables_near(folder)) {
    if (const std::optional<FolderTable> table = probe(near, options, weighs_classes)) tables.push_back(*table);
  }
  if (std::ranges::any_of(tables, &FolderTable::repeats_folders)) return by_folders;
  std::vector<FolderTable> train;
  for (const SplitName split : {SplitName::train, SplitName::none, SplitName::validation, SplitName::test}) {
    if (train.empty()) train = of_split(tables, split);
  }
  if (train.empty()) return by_folders;
  if (train.size() > 1) {
    throw InputError({folder},
                     TY_TEXT("Both {0} and {1} label these pictures. Give one of them in place of the folder."),
                     train[0].file.filename(), train[1].file.filename());
  }
  const FolderTable& chosen = train[0];
  if (weighs_classes) {
    throw Question(
        {folder},
        {TY_TEXT(
             "The folders and {0} give the pictures different labels. Set the option label_column to a column such as {1} for the table, or to none for the folders."),
         chosen.file.filename(), chosen.label},
        {{{Pattern{"{0}"}, chosen.file.filename()}, "label_column", chosen.label},
         {TY_TEXT("The folders"), "label_column", "none"}});
  }
  SourceOptions own = options;
  if (!own.root) own.root = chosen.root;
  SampleSource source = open_picture_list(chosen.file, own);
  source.warnings.emplace_back(TY_TEXT("The pictures and their labels are those of {0}."), chosen.file);
  for (const SplitName split : {SplitName::validation, SplitName::test}) {
    for (const FolderTable& table : of_split(tables, split)) {
      if (source.validation || table.file == chosen.file || !std::ranges::is_permutation(table.header, chosen.header))
        continue;
      add_validation(source, open_picture_list(table.file, options_for_validation(source, options)));
    }
  }
  return source;
}

}  // namespace ty::data
