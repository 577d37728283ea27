#include "engine/models/text/model.h"

#include "engine/data/columns/row_names.h"
#include "engine/data/columns/shared_rows.h"
#include "engine/export/model_folder.h"
#include "engine/export/row_writer.h"
#include "engine/family/refit.h"
#include "engine/models/text/exports.h"
#include "engine/models/text/own_texts.h"
#include "engine/models/text/recipe.h"
#include "engine/models/text/references.h"
#include "engine/models/text/scoring.h"
#include "engine/models/text/table_vectors.h"
#include "engine/transformer/checkpoint.h"

namespace ty::text {
namespace {

const Table& table_in(const DatasetContents& contents) { return *std::get<std::shared_ptr<const Table>>(contents); }

Table read_table(const ModelContext& context, const DataFile& data, std::vector<Text>& notices,
                 const Progress& progress) {
  return table_in(context.read(data, "table", notices, progress));
}

NewPoints embed_file(const Encoder& encoder, const ModelContext& context, const DataFile& data, const Settings& options,
                     const Device& device, const Progress& progress) {
  std::vector<Text> notices;
  const auto read = [&] { return read_table(context, data, notices, progress); };
  NewPoints points = embed_table(encoder, read, options.as<proto::TextEmbedOptions>(), VectorNames::by_id, device);
  points.notices.insert(points.notices.begin(), notices.begin(), notices.end());
  return points;
}

/// Numbers the samples by the rows of their own table, whose first is the row `first` of the examples.
void place_samples(ScoredSamples& samples, DataPart part, const Table& table, int64_t first) {
  samples.part = part;
  samples.part_rows = table.rows;
  for (ScoredSample& sample : samples.all) sample.row -= static_cast<uint32_t>(first);
}

class UntrainedModel : public Embedder {
 public:
  UntrainedModel(Encoder encoder, ModelContext context) : encoder_(std::move(encoder)), context_(std::move(context)) {}

  NewPoints embed(const DataFile& data, const Settings& options, const Device& device,
                  const Progress& progress) const override {
    return embed_file(encoder_, context_, data, options, device, progress);
  }

 private:
  Encoder encoder_;
  ModelContext context_;
};

class TextModel : public Model, public PointSource, public Embedder, public SampleSource, public QueryEmbedder {
 public:
  TextModel(RunSpec spec, const State& state, ModelContext context)
      : spec_(std::move(spec)), context_(std::move(context)) {
    final_ = {.settings = settings_, .files = BaseFiles::from_state(state), .task = Task::from_state(settings_, state)};
    final_.net = net_of(settings_, std::ssize(task().texts), std::ssize(task().classes));
    const std::optional<State> refitted = refitted_state(state);
    is_refitted_ = refitted.has_value();
    const auto weights_in = [&](const State& tensors, const char* name) {
      const Tensor& found = find_tensor(tensors, name);
      require_fit(std::ssize(found.values<float>()) == transformer::count_weights(final_.net));
      return found;
    };
    scored_weights_ = weights_in(state, kWeightsTensor);
    final_.weights = refitted ? weights_in(*refitted, kWeightsTensor) : scored_weights_;
    final_.pooler = pooler_in(state);
    untouched_weights_ = weights_in(state, kUntouchedTensor);
    if (has_head(task().kind)) references_.emplace(state, task(), final_.net.architecture.width);
  }

  Evaluation evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const override {
    std::vector<Text> notices;
    Evaluation found = data.path.empty() ? evaluate_own(notices, progress) : evaluate_file(data, notices, progress);
    return with_notices(notices, std::move(found));
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    constexpr size_t kMostProbabilityColumns = 20, kRowsAtOnce = 1 << 16;
    std::vector<Text> notices;
    const Table table = read_table(context_, data, notices, progress);
    Examples examples(task());
    const RowList rows = examples.add(table, false, notices);
    TokenTable tokens(final_.files, settings_, examples);
    const Encode model = final_.open(device_for_model(spec_.devices, notices));
    const RowNames names(table, task().id);
    const std::vector<std::string>& classes = task().classes;
    const size_t listed_classes = classes.size() <= kMostProbabilityColumns ? classes.size() : 0;
    RowWriter csv(to, options);
    csv.text(names.heading());
    csv.text("prediction");
    if (!classes.empty()) csv.text("confidence");
    for (size_t at = 0; at < listed_classes; ++at) csv.text("probability_" + classes[at]);
    csv.end_row();
    int64_t empty = 0;
    for (size_t first = 0; first < rows.size(); first += kRowsAtOnce) {
      const RowList some(&rows[first], &rows[first] + std::min(kRowsAtOnce, rows.size() - first));
      const std::vector<float> outputs = predict_rows(examples, some, tokens, model, progress);
      const size_t width = outputs.size() / some.size();
      for (const uint32_t row : some) {
        const std::span<const float> own = std::span(outputs).subspan((row - first) * width, width);
        const auto best = std::ranges::max_element(own);
        csv.text(names(row));
        if (!classes.empty()) csv.text(classes[best - own.begin()]);
        csv.number(*best);
        for (const float probability : own.first(listed_classes)) csv.number(probability);
        csv.end_row();
        empty += examples.lacks_text(row) ? 1 : 0;
      }
    }
    tokens.note_cut_texts(notices);
    if (empty > 0) notices.emplace_back(TY_TEXT("{0} of {1} rows have an empty text."), empty, rows.size());
    return csv.finish() += {{}, notices};
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    if (names_folder(file)) return export_folder(final_, file);
    if (lower_case(file.extension().string()) == ".onnx") return export_onnx(final_, file);
    const Points own = points(progress);
    return export_embedding(own, file, options, progress) += {{}, own.notices};
  }

  Points points(const Progress& progress) const override {
    std::vector<Text> notices;
    proto::TextEmbedOptions options;
    if (!has_head(task().kind)) options.set_text(task().texts[1]);
    const auto read = [&] { return table_in(context_.own_data(progress)); };
    const Device device = device_for_model(spec_.devices, notices);
    Points own = gathered(embed_table(final_, read, options, VectorNames::by_text, device), progress);
    own.notices = std::move(notices);
    return own;
  }

  NewPoints embed(const DataFile& data, const Settings& options, const Device& device,
                  const Progress& progress) const override {
    return embed_file(final_, context_, data, options, device, progress);
  }

  OwnSamples samples_to_check(const Progress& progress) const override {
    std::vector<Text> notices;
    const Device device = device_for_model(spec_.devices, notices);
    OwnTexts own(final_, spec_.seed, table_in(context_.own_data(progress)));
    if (has_head(task().kind)) own.embed_and_guess(open(scored_weights_, device), progress);
    // Training has pulled each text towards its label, right or wrong.
    own.embed(open(untouched_weights_, device), progress);
    OwnSamples samples = own.take(std::move(notices));
    samples.vectors_tell_copies = true;
    return samples;
  }

  std::optional<OwnSamples> samples_to_map(const Progress& progress) const override {
    if (!has_head(task().kind)) return std::nullopt;
    std::vector<Text> notices;
    const Device device = device_for_model(spec_.devices, notices);
    OwnTexts own(final_, spec_.seed, table_in(context_.own_data(progress)));
    own.embed_and_guess(final_.open(device), progress);
    if (is_refitted_) own.guess_unseen(open(scored_weights_, device), progress);
    return own.take(std::move(notices));
  }

  Embed query_embedder() const override { return query_embedder_of(final_); }

 private:
  const Task& task() const { return final_.task; }

  Encode open(const Tensor& weights, const Device& device) const {
    return Encoder{.settings = settings_, .net = final_.net, .weights = weights}.open(device);
  }

  /// Measures each scorer's rows with the weights, and judges the first against its baseline.
  std::vector<Evaluation> score(const std::vector<Scorer>& scorers, const Examples& examples, const Tensor& weights,
                                std::vector<Text>& notices, const Progress& progress) const {
    const Device device = device_for_model(spec_.devices, notices);
    TokenTable tokens(final_.files, settings_, examples);
    std::vector<Measurement> measured;
    {
      const Encode model = open(weights, device);
      for (const Scorer& scorer : scorers) measured.push_back(scorer.measure(tokens, model, device, progress));
    }
    tokens.note_cut_texts(notices);
    std::vector<Evaluation> found(measured.size());
    std::ranges::transform(measured, found.begin(), &Measurement::evaluation);
    // Each reference would find itself.
    if (references_ && scorers[0].split() == ScoredSplit::training) return found;
    Encode untouched = open(untouched_weights_, device);
    if (references_) untouched = references_->as_head_of(untouched, task(), device);
    found[0] = scorers[0].judge(measured[0], scorers[0].measure(tokens, untouched, device, progress));
    return found;
  }

  Evaluation evaluate_own(std::vector<Text>& notices, const Progress& progress) const {
    const Table table = table_in(context_.own_data(progress));
    const OwnExamples own(settings_, spec_.seed, task(), table);
    notices = own.notices;
    std::vector<Scorer> scorers;
    if (!own.test.empty()) scorers.emplace_back(own.examples, own.test, ScoredSplit::test, own.train, own.all, notices);
    if (!own.validation.empty()) {
      const Scorer& scorer =
          scorers.emplace_back(own.examples, own.validation, own.validation_split, own.train, own.all, notices);
      if (scorer.split() == ScoredSplit::holdout && scorer.size() < kFewestScoredRows) {
        if (own.test.empty()) are_enough_to_score(scorer.size(), notices);
        scorers.pop_back();
      }
    } else if (scorers.empty()) {
      notices.emplace_back(
          TY_TEXT("This run has no validation rows. Evaluate it on another table, or train with holdout above 0."));
    }
    if (scorers.empty()) return {};
    std::vector<Evaluation> found = score(scorers, own.examples, scored_weights_, notices, progress);
    if (!own.test.empty()) {
      place_samples(found[0].samples, DataPart::test, *table.test, std::ssize(own.all) - table.test->rows);
    } else if (own.validation_split == ScoredSplit::validation) {
      place_samples(found[0].samples, DataPart::validation, *table.validation, table.rows);
    } else {
      place_samples(found[0].samples, DataPart::main, table, 0);
    }
    if (found.size() == 1 || !found[0].score) return found[0];
    // Only the name of the metric is taken from the score on validation.
    found[1].score = found[0].score;
    return with_validation(std::move(found[0]), found[1]);
  }

  Evaluation evaluate_file(const DataFile& data, std::vector<Text>& notices, const Progress& progress) const {
    const Table table = read_table(context_, data, notices, progress);
    const std::optional<DatasetContents> contents = data_to_compare(context_, notices, progress);
    Examples examples(task());
    RowList trained;
    if (contents) {
      OwnExamples own(settings_, spec_.seed, task(), table_in(*contents));
      trained = own.train;
      if (is_refitted_) trained.insert(trained.end(), own.validation.begin(), own.validation.end());
      examples = std::move(own.examples);
    }
    const RowList rows = examples.add(table, true, notices), samples = examples.samples_among(rows, notices);
    if (samples.empty())
      throw InputError({data.path}, TY_TEXT("Too few rows have both their texts and a label: {0}. Add some."), 0);
    const bool is_own = contents && have_same_rows(table_in(*contents), table);
    std::vector<Scorer> scorers;
    scorers.emplace_back(examples, samples, is_own ? ScoredSplit::training : ScoredSplit::file, trained, rows, notices);
    Evaluation found = score(scorers, examples, final_.weights, notices, progress)[0];
    place_samples(found.samples, DataPart::main, table, rows.front());
    return found;
  }

  RunSpec spec_;
  const TextSettings& settings_ = spec_.settings.as<TextSettings>();
  ModelContext context_;
  /// It has the refitted weights, if there are any.
  Encoder final_;
  bool is_refitted_ = false;
  Tensor scored_weights_;
  Tensor untouched_weights_;
  std::optional<References> references_;
};

}  // namespace

std::unique_ptr<Model> open_text_model(const RunSpec& spec, const State& state, const ModelContext& context) {
  return std::make_unique<TextModel>(spec, state, context);
}

std::unique_ptr<Embedder> open_untrained(const std::string& base, const ModelContext& context,
                                         const Progress& progress) {
  return std::make_unique<UntrainedModel>(untrained_encoder(base, progress), context);
}

}  // namespace ty::text
