#include "engine/models/text/encoder.h"

#include <algorithm>

#include "engine/data/columns/categories.h"
#include "engine/data/columns/row_names.h"
#include "engine/data/headings.h"
#include "engine/data/tables/beir.h"
#include "engine/evaluation/top_k.h"
#include "engine/models/text/recipe.h"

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

void keep_first_dimensions(std::vector<float>& vectors, int64_t width, int64_t kept) {
  const int64_t rows = std::ssize(vectors) / width;
  for (int64_t row = 1; row < rows && kept < width; ++row)
    std::copy_n(vectors.begin() + row * width, kept, vectors.begin() + row * kept);
  vectors.resize(rows * kept);
}

/// Owns what Points show.
struct EmbeddedRows {
  data::NameTable names;
  std::vector<float> vectors;
  std::vector<uint32_t> labels;
  OwnedNames label_names;
};

}  // namespace

Encode Encoder::open(const Device& device) const {
  const auto running =
      std::make_shared<transformer::TextEncoder>(net, weights.values<float>(), compute_options(settings, device));
  return [running](std::span<const transformer::Tokens> texts, const Progress& progress) {
    return running->encode(texts, progress);
  };
}

Encoder untrained_encoder(const std::string& base, const Progress& progress) {
  Encoder encoder;
  encoder.settings.set_base(base);
  encoder.settings.set_task(encoder.task.kind = TextSettings::SCORED_PAIRS);
  resolve_base(encoder.settings, progress);
  const hub::Repository repository(encoder.settings.base(), progress);
  encoder.files = BaseFiles::read(repository);
  encoder.net = net_of(encoder.settings, 2, 0);
  std::vector<float> weights = load_weights(repository, encoder.net, 0).net;
  const int64_t count = std::ssize(weights);
  encoder.weights = Tensor::of(kWeightsTensor, {count}, std::move(weights));
  return encoder;
}

Points embed_table(Encoder encoder, const Table& table, const proto::TextEmbedOptions& options, VectorNames naming,
                   const Device& device, const Progress& progress) {
  const int64_t width = encoder.net.architecture.width, dim = options.has_dimensions() ? options.dimensions() : width;
  if (dim > width) throw InputError(TY_TEXT("This model has {0} dimensions. Set dimensions to at most that."), width);
  const Task reading{.texts = columns_to_embed(encoder.task, table, options.text())};
  TextSettings& settings = encoder.settings;
  const bool are_documents = settings.task() == TextSettings::PAIRS && reading.texts[0] != encoder.task.texts[0];
  settings.set_prompt(options.has_prompt() ? options.prompt()
                      : are_documents      ? settings.document_prompt()
                                           : settings.prompt());
  if (options.has_max_length()) settings.set_max_length(options.max_length());
  resolve_base(settings);
  encoder.net.longest = settings.max_length();

  Points points;
  Examples examples(reading);
  const RowList rows = examples.add(table, false, points.notices);
  const bool of_corpus = is_corpus(table) && reading.texts[0] == data::kDocumentColumn;
  const RowNames ids(table, of_corpus ? data::kDocumentIdColumn : id_column(outline_of(table)));
  const RowNames numbers(table, "");
  const bool has_ids = of_corpus || (ids.are_ids() && find_column(table, ids.heading())->profile.missing == 0);
  const auto made = std::make_shared<EmbeddedRows>();
  std::optional<Categories> classes;
  if (const TableColumn* column = classes_in(encoder.task, table)) classes.emplace(*column);
  TextIds texts;
  for (const uint32_t row : rows) {
    const uint32_t text = examples.text_of(row, 0);
    if (naming == VectorNames::by_text && text == Examples::kEmptyText) continue;
    const std::string name =
        naming == VectorNames::by_text ? std::string(examples.texts()[text]) : (has_ids ? ids : numbers)(row);
    if (const uint32_t first = made->names.intern(name); first < texts.size()) {
      if (texts[first] == text) continue;
      throw InputError(TY_TEXT("The id \"{0}\" is there twice. Give each text its own."), name);
    }
    texts.push_back(text);
    if (classes) made->labels.push_back(classes->codes()[row]);
  }
  if (classes) std::ranges::for_each(classes->spellings, [&](const std::string& name) { made->label_names.add(name); });

  TokenTable tokens(encoder.files, settings, examples);
  made->vectors = tokens.encode(encoder.open(device), texts, 0, progress).vectors;
  keep_first_dimensions(made->vectors, width, dim);
  if (encoder.normalizes()) normalize_rows(made->vectors, dim);
  tokens.note_cut_texts(points.notices);
  if (const int64_t empty = std::ranges::count(texts, Examples::kEmptyText); empty > 0)
    points.notices.emplace_back(TY_TEXT("{0} of {1} rows have an empty text."), empty, texts.size());
  static_cast<Embedding&>(points) = {.names = made->names.names(),
                                     .dim = dim,
                                     .values = made->vectors,
                                     .labels = made->labels,
                                     .label_names = made->label_names.view()};
  points.owners = {made};
  return points;
}

}  // namespace ty::text
