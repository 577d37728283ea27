#include "engine/models/text/table_vectors.h"

#include <algorithm>
#include <unordered_map>

#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/data/columns/categories.h"
#include "engine/data/columns/row_names.h"
#include "engine/data/headings.h"
#include "engine/data/tables/beir.h"
#include "engine/evaluation/top_k.h"
#include "engine/models/text/background_encoder.h"

namespace ty::text {
namespace {

bool is_corpus(const Table& table) {
  const TableColumn* documents = find_column(table, data::kDocumentColumn);
  return documents != nullptr && documents->profile.role == Role::text &&
         find_column(table, data::kDocumentIdColumn) != nullptr;
}

std::vector<std::string> columns_to_embed(const Task& trained, const Table& table, const std::string& given) {
  const DatasetProfile outline = outline_of(table);
  std::vector<size_t> found = find_columns(given, outline.columns);
  if (found.empty()) {
    const auto is_there = [&](const std::string& name) { return find_column(table, name) != nullptr; };
    if (has_head(trained.kind) && std::ranges::all_of(trained.texts, is_there)) return trained.texts;
    if (is_corpus(table)) return {data::kDocumentColumn};
    found = table.columns.size() == 1 ? std::vector<size_t>{0} : text_columns(outline.columns);
    const auto is_headed_text = [&](size_t index) { return lower_case(outline.columns[index].name) == "text"; };
    if (std::ranges::any_of(found, is_headed_text)) std::erase_if(found, std::not_fn(is_headed_text));
  }
  std::vector<std::string> names;
  for (size_t index = 0; found.empty() && index < table.columns.size(); ++index)
    names.push_back(outline.columns[index].name);
  for (const size_t index : found) names.push_back(outline.columns[index].name);
  if (found.size() == 1 || !trimmed(given).empty()) return names;
  std::vector<Answer> answers;
  answers.reserve(names.size());
  for (const std::string& name : names) answers.push_back({Text::verbatim(name), "text", name});
  throw Question({}, {TY_TEXT("Say which column to embed, with the option text: one of {0}."), listed(names)}, answers);
}

/// Returns the column whose classes colour a map, or null.
const TableColumn* classes_in(const Task& trained, const Table& table) {
  if (trained.kind == TextSettings::CLASSES) return find_column(table, trained.label);
  const auto found = std::ranges::find_if(table.columns, [](const TableColumn& column) {
    const ColumnProfile& profile = column.profile;
    return (profile.type == kCategoryColumn && data::suggests_role(profile.name, Role::label)) ||
           (profile.whole_numbers && profile.distinct < kMostDistinctCounted &&
            data::names_role(profile.name, Role::label));
  });
  return found == table.columns.end() ? nullptr : &*found;
}

/// The text of each row of a table, as a number among the table's different texts.
class RowTexts {
 public:
  RowTexts(Table table, const Task& reading, std::vector<Text>& notices) : table_(std::move(table)) {
    // The import has numbered the texts of one column already, and the device waits while that is done again.
    const TableColumn* column = reading.texts.size() == 1 ? find_column(table_, reading.texts[0]) : nullptr;
    if (column != nullptr && !column->codes.empty()) {
      spellings_ = column->spellings;
      codes_ = column->codes;
      return;
    }
    joined_ = std::make_unique<Examples>(reading);
    joined_codes_ = joined_->texts_of(joined_->add(table_, false, notices), 0);
    spellings_ = joined_->texts();
    codes_ = joined_codes_;
  }

  const Table& table() const { return table_; }
  /// The last number is that of a missing text.
  uint32_t count() const { return static_cast<uint32_t>(spellings_.size() + 1); }
  uint32_t of_row(uint32_t row) const { return std::min(codes_[row], count() - 1); }
  std::string_view operator[](uint32_t text) const { return text < spellings_.size() ? trimmed(spellings_[text]) : ""; }

 private:
  Table table_;
  std::unique_ptr<Examples> joined_;
  TextIds joined_codes_;
  Names spellings_;
  std::span<const uint32_t> codes_;
};

/// The rows that get a vector.
struct EmbeddedRows {
  TextIds texts;
  int64_t empty = 0;
  data::NameTable names;
  std::vector<uint32_t> labels;
  OwnedNames label_names;
};

EmbeddedRows rows_to_embed(const RowTexts& texts, const Task& reading, const Task& trained, VectorNames naming) {
  const Table& table = texts.table();
  const bool of_corpus = is_corpus(table) && reading.texts[0] == data::kDocumentColumn;
  const RowNames ids(table, of_corpus ? data::kDocumentIdColumn : id_column(outline_of(table)));
  const RowNames numbers(table, "");
  const bool has_ids = of_corpus || (ids.are_ids() && find_column(table, ids.heading())->profile.missing == 0);
  EmbeddedRows rows;
  std::optional<Categories> classes;
  if (const TableColumn* column = classes_in(trained, table)) classes.emplace(*column);
  for (uint32_t row = 0; row < table.rows; ++row) {
    const uint32_t text = texts.of_row(row);
    if (naming == VectorNames::by_text && texts[text].empty()) continue;
    const uint32_t first = naming == VectorNames::by_text ? rows.names.intern(texts[text])
                           : has_ids                      ? rows.names.intern(ids(row))
                                                          : rows.names.append(numbers(row));
    if (first < rows.texts.size()) {
      if (texts[rows.texts[first]] == texts[text]) continue;
      throw InputError(TY_TEXT("The id \"{0}\" is there twice. Give each text its own."), rows.names.names()[first]);
    }
    rows.texts.push_back(text);
    if (texts[text].empty()) ++rows.empty;
    if (classes) rows.labels.push_back(classes->codes()[row]);
  }
  if (classes) std::ranges::for_each(classes->spellings, [&](const std::string& name) { rows.label_names.add(name); });
  return rows;
}

/// Gives each row its text's vector. Each text is encoded once, where it first occurs, and its vector is kept only
/// until its last row.
class RowVectors : public VectorStream {
 public:
  RowVectors(std::unique_ptr<BackgroundEncoder> running, const Encoder& encoder, RowTexts texts,
             std::shared_ptr<const EmbeddedRows> rows, int64_t dim)
      : width_(encoder.net.architecture.width),
        dim_(dim),
        normalizes_(encoder.normalizes()),
        texts_(std::move(texts)),
        tokenizer_(encoder.files, encoder.settings),
        rows_(std::move(rows)),
        rows_left_(texts_.count()),
        running_(std::move(running)) {
    for (const uint32_t text : rows_->texts) {
      if (rows_left_[text]++ == 0) distinct_.push_back(text);
    }
    running_->start(std::ssize(distinct_), [this, prompt = encoder.settings.prompt()](int64_t begin, int64_t end) {
      TokenLists lists;
      for (int64_t at = begin; at < end; ++at) tokenizer_.append(prompt, texts_[distinct_[at]], lists);
      return lists;
    });
  }

  std::span<const float> next(const Progress& progress) override {
    constexpr size_t kMostRows = 8192;
    std::vector<const float*> sources;
    TextIds finished;
    for (; row_ < rows_->texts.size() && sources.size() < kMostRows; ++row_) {
      const uint32_t text = rows_->texts[row_];
      const bool is_new = encoded_ < distinct_.size() && distinct_[encoded_] == text;
      // Fetching more would give up the vectors that `sources` point to.
      if (is_new && fresh_.empty() && !sources.empty()) break;
      sources.push_back(is_new ? take_new(text, progress) : kept_.at(text).data());
      if (--rows_left_[text] == 0 && !is_new) finished.push_back(text);
    }
    block_.resize(std::max(block_.size(), sources.size() * dim_));
    parallel_for(std::ssize(sources), 1024, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) std::copy_n(sources[row], dim_, &block_[row * dim_]);
      if (normalizes_) normalize_rows(std::span(block_).subspan(begin * dim_, (end - begin) * dim_), dim_);
    });
    for (const uint32_t text : finished) kept_.erase(text);
    return std::span(block_).first(sources.size() * dim_);
  }

  std::vector<Text> notices() const override {
    std::vector<Text> notices;
    tokenizer_.note_cut_texts(notices);
    if (rows_->empty > 0)
      notices.emplace_back(TY_TEXT("{0} of {1} rows have an empty text."), rows_->empty, rows_->texts.size());
    return notices;
  }

 private:
  const float* take_new(uint32_t text, const Progress& progress) {
    if (fresh_.empty()) fresh_ = running_->next(progress);
    const float* vector = fresh_.data();
    fresh_ = fresh_.subspan(width_);
    ++encoded_;
    if (rows_left_[text] > 1) {
      require_growth(kept_.size() * dim_ * sizeof(float), (kept_.size() + 1) * dim_ * sizeof(float));
      kept_[text].assign(vector, vector + dim_);
    }
    return vector;
  }

  int64_t width_;
  int64_t dim_;
  bool normalizes_;
  RowTexts texts_;
  TextTokenizer tokenizer_;
  std::shared_ptr<const EmbeddedRows> rows_;
  /// It counts, for each text, the rows that are still to come.
  std::vector<uint32_t> rows_left_;
  TextIds distinct_;
  size_t row_ = 0;
  size_t encoded_ = 0;
  std::span<const float> fresh_;
  std::unordered_map<uint32_t, std::vector<float>> kept_;
  std::vector<float> block_;
  /// It is the last member, since its threads read the others.
  std::unique_ptr<BackgroundEncoder> running_;
};

}  // namespace

NewPoints embed_table(Encoder encoder, const std::function<Table()>& read, const proto::TextEmbedOptions& options,
                      VectorNames naming, const Device& device) {
  const int64_t width = encoder.net.architecture.width, dim = options.has_dimensions() ? options.dimensions() : width;
  if (dim > width) throw InputError(TY_TEXT("This model has {0} dimensions. Set dimensions to at most that."), width);
  TextSettings& settings = encoder.settings;
  if (options.has_max_length()) settings.set_max_length(options.max_length());
  resolve_base(settings);
  encoder.net.longest = settings.max_length();
  auto running = std::make_unique<BackgroundEncoder>(encoder, device);

  const Table table = read();
  const Task reading{.texts = columns_to_embed(encoder.task, table, options.text())};
  const bool are_documents = settings.task() == TextSettings::PAIRS && reading.texts[0] != encoder.task.texts[0];
  settings.set_prompt(options.has_prompt() ? options.prompt()
                      : are_documents      ? settings.document_prompt()
                                           : settings.prompt());
  NewPoints points;
  RowTexts texts(table, reading, points.notices);
  const auto rows = std::make_shared<const EmbeddedRows>(rows_to_embed(texts, reading, encoder.task, naming));
  static_cast<Embedding&>(points) = {
      .names = rows->names.names(), .dim = dim, .labels = rows->labels, .label_names = rows->label_names.view()};
  points.owners = {rows};
  points.stream = std::make_unique<RowVectors>(std::move(running), encoder, std::move(texts), rows, dim);
  return points;
}

}  // namespace ty::text
