#include "engine/data/tables/beir.h"

#include <algorithm>

#include "engine/data/tables/cache.h"

namespace ty::data {
namespace {

std::optional<fs::path> lines_named(const fs::path& folder, const std::string& stem) {
  for (const char* extension : {".jsonl", ".jsonl.gz"}) {
    if (std::error_code absent; fs::is_regular_file(folder / (stem + extension), absent))
      return folder / (stem + extension);
  }
  return std::nullopt;
}

/// The queries or the documents. A title stands before its text.
class TextsById {
 public:
  TextsById(const fs::path& file, const ReadOptions& options, const Progress& progress) {
    const TableStream stream(file, options, progress, Extent::whole);
    const std::vector<std::string>& names = stream.names();
    const auto column = [&](const char* name) -> size_t { return std::ranges::find(names, name) - names.begin(); };
    const size_t id = column("_id") < names.size() ? column("_id") : column("id");
    const size_t text = column("text"), title = column("title");
    if (std::max(id, text) == names.size())
      throw InputError({file, 1}, TY_TEXT("In BEIR's layout each line has the keys _id and text. Add them."));
    const BadRows bad = stream.scan([&](const Batch& batch) {
      for (size_t row = 0; row < batch.rows(); ++row) {
        if (ids_.intern(batch.cells[id][row]) != texts_.size()) {
          throw InputError(batch.where(row), TY_TEXT("The id \"{0}\" is there twice. Give each text its own."),
                           excerpt(batch.cells[id][row]));
        }
        const std::string heading(title < names.size() ? batch.cells[title][row] : "");
        texts_.append(trimmed(heading + ' ' + std::string(batch.cells[text][row])));
      }
      return true;
    });
    if (bad.first && !options.skip_bad_rows) throw BadRow(*bad.first);
  }

  int64_t size() const { return texts_.size(); }
  std::optional<uint32_t> find(std::string_view id) const { return ids_.find(id); }
  std::string_view id(uint32_t number) const { return ids_.names()[number]; }
  std::string_view text(uint32_t number) const { return texts_.names()[number]; }

 private:
  NameTable ids_;
  NameTable texts_;
};

/// Joins the judgements with their texts, and writes a table for each split.
class JudgementReader {
 public:
  JudgementReader(const fs::path& source, ReadOptions options, Progress progress)
      : options_(std::move(options)),
        progress_(std::move(progress)),
        queries_(*lines_named(source, "queries"), options_, progress_),
        documents_(*beir_corpus(source), options_, progress_) {}

  /// With `whole_corpus`, a row follows for each document that these files do not judge.
  std::unique_ptr<TableWriter> read(const std::vector<fs::path>& files, bool whole_corpus, const fs::path& stem,
                                    std::vector<Text>& warnings) const {
    if (files.empty()) return nullptr;
    auto writer = std::make_unique<TableWriter>(stem, plans_);
    std::vector<bool> judged(documents_.size());
    for (const fs::path& file : files) add_judgements(file, judged, *writer, warnings);
    constexpr size_t kRowsAtOnce = 4096;
    Cells cells(plans_.size());
    for (uint32_t document = 0; whole_corpus && document < judged.size(); ++document) {
      if (!judged[document]) add_row(cells, {"", "", documents_.id(document), documents_.text(document), ""});
      if (cells[0].size() < kRowsAtOnce && document + 1 < judged.size()) continue;
      write({cells, [](size_t) { return Location(); }}, *writer);
      cells.assign(plans_.size(), {});
    }
    return writer;
  }

 private:
  static void add_row(Cells& cells, const std::array<std::string_view, 5>& row) {
    for (size_t column = 0; column < row.size(); ++column) cells[column].push_back(row.at(column));
  }

  void write(const Batch& batch, TableWriter& writer) const {
    if (batch.rows() == 0) return;
    TableBlock block(plans_);
    block.add(batch);
    if (block.bad.first && !options_.skip_bad_rows) throw BadRow(*block.bad.first);
    writer.add(block);
  }

  void add_judgements(const fs::path& file, std::vector<bool>& judged, TableWriter& writer,
                      std::vector<Text>& warnings) const {
    const TableStream stream(file, options_, progress_, Extent::whole);
    if (stream.names().size() != 3)
      throw InputError({file, 1},
                       TY_TEXT("A judgement has three columns: the query's id, the document's, and a score."));
    const int64_t rows_before = writer.rows();
    int64_t unknown = 0;
    Location first_unknown{file};
    const BadRows bad = stream.scan([&](const Batch& batch) {
      Cells cells(plans_.size());
      std::vector<size_t> kept;
      for (size_t row = 0; row < batch.rows(); ++row) {
        const std::optional<uint32_t> query = queries_.find(batch.cells[0][row]);
        const std::optional<uint32_t> document = documents_.find(batch.cells[1][row]);
        if (!query || !document) {
          if (unknown++ == 0) first_unknown = batch.where(row);
          continue;
        }
        judged[*document] = true;
        kept.push_back(row);
        add_row(cells, {queries_.id(*query), queries_.text(*query), documents_.id(*document),
                        documents_.text(*document), batch.cells[2][row]});
      }
      write({cells, [&](size_t row) { return batch.where(kept[row]); }}, writer);
      return true;
    });
    if (bad.first && !options_.skip_bad_rows) throw BadRow(*bad.first);
    if (writer.rows() == rows_before) {
      throw InputError(first_unknown,
                       TY_TEXT("No judgement names both a query and a document of this folder. Check their ids."));
    }
    if (unknown > 0) {
      warnings.emplace_back(
          TY_TEXT("Judgements of an unknown query or document are left out: {0}. The first is in {1}, line {2}."),
          unknown, file.filename(), first_unknown.line);
    }
  }

  const std::vector<ColumnPlan> plans_ = {{.name = "query_id", .type = kCategoryColumn},
                                          {.name = kQueryColumn, .type = kCategoryColumn, .role = Role::text},
                                          {.name = kDocumentIdColumn, .type = kCategoryColumn},
                                          {.name = kDocumentColumn, .type = kCategoryColumn, .role = Role::text},
                                          {.name = kRelevanceColumn, .type = kNumberColumn, .role = Role::label}};
  ReadOptions options_;
  Progress progress_;
  TextsById queries_;
  TextsById documents_;
};

}  // namespace

std::optional<fs::path> beir_corpus(const fs::path& source) {
  std::error_code absent;
  if (!fs::is_directory(source / "qrels", absent) || !lines_named(source, "queries")) return std::nullopt;
  return lines_named(source, "corpus");
}

DatasetProfile import_beir(const fs::path& source, const ReadOptions& options, bool to_score, const fs::path& cache,
                           const Progress& progress) {
  DatasetProfile profile{.format = std::string(kBeirFormat)};
  SplitFiles files;
  for (const fs::path& file : list_parts(source / "qrels")) {
    const SplitName split = split_in_name(file);
    (split == SplitName::test         ? files.test
     : split == SplitName::validation ? files.validation
                                      : files.train)
        .push_back(file);
  }
  if (to_score) {
    files = {.train = !files.test.empty() ? files.test : !files.validation.empty() ? files.validation : files.train};
  } else if (files.train.empty()) {
    std::swap(files.train, files.validation.empty() ? files.test : files.validation);
    profile.warnings.emplace_back(TY_TEXT("There are no judgements for training, so those of {0} are trained on."),
                                  files.train[0].filename());
  }
  const JudgementReader reader(source, {.encoding = options.encoding, .skip_bad_rows = options.skip_bad_rows},
                               progress);
  const auto train = reader.read(files.train, true, cache.string() + ".0", profile.warnings);
  const auto validation = reader.read(files.validation, false, cache.string() + ".1", profile.warnings);
  const auto test = reader.read(files.test, false, cache.string() + ".2", profile.warnings);
  TableSizes sizes = write_table_cache(cache, *train, validation.get(), test.get(), profile, progress);
  for (const ColumnProfile& column : profile.columns) sizes.missing += column.missing;
  profile.set_sizes(sizes);
  return profile;
}

}  // namespace ty::data
