#include <future>
#include <numeric>
#include <set>

#include "engine/core/name_index.h"
#include "engine/core/parallel.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/splits.h"
#include "engine/data/triples/rows.h"
#include "engine/export/row_writer.h"
#include "engine/family/points.h"
#include "engine/family/refit.h"
#include "engine/family/trained_samples.h"
#include "engine/models/knowledge/completions.h"
#include "engine/models/knowledge/facts.h"
#include "engine/models/knowledge/holdout.h"
#include "engine/models/knowledge/ops.h"
#include "engine/models/knowledge/popularity.h"
#include "engine/models/knowledge/settings.pb.h"
#include "engine/models/knowledge/stored.h"

namespace ty::knowledge {
namespace {

/// The two questions of a triple count as one observation.
Estimate estimate_mrr(std::span<const Question> asked, int64_t relations, std::span<const float> ranks,
                      std::span<const double> baseline_ranks) {
  const auto triple_of = [&](size_t at) {
    const auto [given, relation, answer] = asked[at];
    return relation < relations ? Triple{given, relation, answer}
                                : Triple{answer, static_cast<uint32_t>(relation - relations), given};
  };
  std::vector<size_t> order(asked.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, triple_of);
  PairedMeans means;
  for (size_t at = 0; at < order.size(); ++at) means.add(at / 2, 1.0 / ranks[order[at]], 1 / baseline_ranks[order[at]]);
  return means.as_share();
}

class KnowledgeModel : public Model,
                       public VectorSource,
                       public PointSource,
                       public TripleCompleter,
                       public ListSource,
                       public HeldOutSource {
 public:
  /// If `state` is refitted, `scored` is the model from before.
  KnowledgeModel(const RunSpec& spec, State state, const ModelContext& context, std::unique_ptr<Model> scored = nullptr)
      : scored_(std::move(scored)),
        spec_(spec),
        labels_(context.inputs.location("label")),
        state_(std::move(state)),
        data_(triples_in(state_)),
        shape_(shape_of(spec, data_.entities.size(), data_.relations.size())),
        entities_(find_tensor(state_, kEntityTensor).values<float>()),
        relations_(find_tensor(state_, kRelationTensor).values<float>()),
        relation_names_(relation_names(data_.relations, shape_.reciprocal)) {
    require_fit(shape_.entities > 0 && std::ssize(entities_) == shape_.entities * shape_.dim &&
                std::ssize(relations_) == shape_.relation_rows() * shape_.relation_dim());
    if (scored_) {
      const TripleSplit held_out = is_validation_cut() ? &Triples::validation : &Triples::test;
      std::vector<Triple> all(data_.train.begin(), data_.train.end());
      all.insert(all.end(), (data_.*held_out).begin(), (data_.*held_out).end());
      data_ = with_splits(data_, std::move(all), held_out, {});
    }
    relation_vectors_.resize(shape_.relation_rows() * shape_.dim);
    for (int64_t row = 0; row < shape_.relation_rows(); ++row)
      relation_to_vector(shape_, &relations_[row * shape_.relation_dim()], &relation_vectors_[row * shape_.dim]);
  }

  Evaluation evaluate(const DataFile& data, const Settings& settings, const Progress& progress) const override {
    if (scored_ && data.path.empty()) return scored_->evaluate(data, settings, progress);
    const auto& options = settings.as<proto::KnowledgeEvaluation>();
    std::vector<Text> notices;
    const auto rank = [&](std::span<const Triple> triples, ScoredSplit split) {
      return score_triples(triples, split, options.most_triples(), progress);
    };
    if (!data.path.empty()) {
      std::vector<Triple> given;
      read_triples(data, false, notices, progress, [&](const data::TripleNames&, const std::optional<Triple>& known) {
        if (known) given.push_back(*known);
      });
      return with_notices(
          notices, rank(given, same_file(data.path, spec_.dataset.source) ? ScoredSplit::training : ScoredSplit::file));
    }
    const bool is_ours = spec_.settings.as<proto::KnowledgeSettings>().holdout() > 0 && !is_validation_cut();
    const bool has_tests = is_ours ? are_enough_to_score(std::ssize(data_.test), notices) : !data_.test.empty();
    if (is_ours && !has_tests && data_.validation.empty()) return {{}, notices};
    const bool validates = options.has_split() ? options.split() == proto::KnowledgeEvaluation::VALIDATION : !has_tests;
    if ((validates ? data_.validation : data_.test).empty()) {
      const Text none(TY_TEXT(
          "This run has no such triples to rank. Evaluate it on a file of triples, or train with holdout above 0."));
      if (options.has_split()) throw InputError(none);
      return {{}, {none}};
    }
    if (validates && !options.has_split())
      notices.emplace_back(TY_TEXT("There are no test triples, so the validation triples were ranked."));
    if (validates) return with_notices(notices, rank(data_.validation, ScoredSplit::validation));
    Evaluation tested = rank(data_.test, is_ours ? ScoredSplit::holdout : ScoredSplit::test);
    if (is_ours && data::split_in_name(spec_.dataset.source) == data::SplitName::train) {
      tested.notices.emplace_back(TY_TEXT(
          "The facts of this training file's other splits are unknown here, and count as wrong answers, which lowers the score. Put those files beside it."));
    }
    if (options.has_split() || data_.validation.empty()) return tested;
    return with_validation(std::move(tested), rank(data_.validation, ScoredSplit::validation));
  }

  std::vector<std::string> held_out_links() const override {
    std::vector<std::string> keys;
    for (const std::span<const Triple> split : {data_.validation, data_.test}) {
      for (const Triple& one : untrained(split, data_))
        keys.push_back(link_key(data_.entities[one.head], data_.relations[one.relation], data_.entities[one.tail]));
    }
    return keys;
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    RowWriter csv(to, options);
    for (const char* column : {"head", "relation", "tail", "prediction"}) csv.text(column);
    csv.end_row();
    std::vector<Text> notices;
    read_triples(data, true, notices, progress,
                 [&](const data::TripleNames& names, const std::optional<Triple>& known) {
                   for (const std::string_view name : names) csv.text(name);
                   known ? csv.number(score({known->head, known->relation, known->tail})) : csv.text("");
                   csv.end_row();
                 });
    return csv.finish() += {{}, notices};
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    return export_vectors(*this, file, options, progress);
  }

  std::optional<Embedding> vectors(VectorRole role) const override {
    if (role == VectorRole::main) return Embedding{data_.entities, shape_.dim, entities_};
    if (role == VectorRole::relation) return Embedding{relation_names_.view(), shape_.dim, relation_vectors_};
    return std::nullopt;
  }

  Points points(const Progress& /*progress*/) const override {
    Points points = points_of(*vectors(VectorRole::main), std::make_shared<State>(state_));
    points.degrees = degrees();
    label_if_possible(points, labels_);
    return points;
  }

  std::vector<Completion> complete(const OpenTriple& triple, int64_t count) const override {
    if (triple.head.empty() == triple.tail.empty())
      throw InputError(TY_TEXT("Give the head or the tail, and leave the other open."));
    const bool back = triple.head.empty();
    const uint32_t given = require_name(data_.entities, back ? triple.tail : triple.head);
    const uint32_t relation = require_name(data_.relations, triple.relation);
    std::vector<float> scores(shape_.entities);
    parallel_for(shape_.entities, 4096, [&](int64_t begin, int64_t end) {
      for (int64_t at = begin; at < end; ++at)
        scores[at] =
            score({given, static_cast<uint32_t>(relation + (back ? shape_.relations : 0)), static_cast<uint32_t>(at)});
    });
    std::set<int64_t> trained;
    for (const Triple& one : data_.train) {
      if (one.relation == relation && (back ? one.tail : one.head) == given) trained.insert(back ? one.head : one.tail);
    }
    std::vector<Completion> found;
    for (const int64_t row : highest_rows(scores, count))
      found.push_back({std::string(data_.entities[row]), scores[row], trained.contains(row)});
    return found;
  }

  std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const override {
    return write_completions({shape_, entities_, relations_, data_, spec_.dataset.options}, query, rows, progress);
  }

 private:
  bool is_validation_cut() const { return std::ranges::count(state_, kValidationIsCutTensor, &Tensor::name) > 0; }

  float score(const Question& asked) const {
    return with_scoring(shape_.scoring, [&]<class Functor>(Functor) {
      const QuestionRows<Functor> rows(shape_, entities_.data(), relations_.data(), asked);
      double sum = shape_.margin;
      float unused[2][Functor::kParts];
      for (int64_t column = 0; column < rows.part_dim; ++column) {
        const auto numbers = rows.at(column);
        sum += score_term<Functor>(numbers.query, numbers.answer, unused[0], unused[1]);
      }
      return static_cast<float>(sum);
    });
  }

  std::vector<float> degrees() const {
    std::vector<float> counts(shape_.entities);
    for (const Triple& one : data_.train) {
      ++counts[one.head];
      ++counts[one.tail];
    }
    return counts;
  }

  /// Gives `take` each row's names, and their numbers if the run knows all three.
  void read_triples(const DataFile& file, bool with_false_rows, std::vector<Text>& notices, const Progress& progress,
                    const auto& take) const {
    const NameIndex entities(data_.entities);
    const NameIndex relations(data_.relations);
    data::TripleReader reader(file.options, &relations, spec_.dataset.options);
    if (with_false_rows) reader.keep_false_rows();
    int64_t rows = 0;
    int64_t unknown = 0;
    std::pair<std::string, int64_t> first_unknown;
    for (const fs::path& part : data::list_parts(file.path)) {
      if (!with_false_rows && part != file.path && data::holds_negatives(part)) continue;
      reader.read(
          part,
          [&](const data::TripleNames& names, const data::Source& source, size_t offset) {
            const std::array rows_of = {data::find_as_merged(entities, names[0]),
                                        data::find_as_merged(relations, names[1]),
                                        data::find_as_merged(entities, names[2])};
            const auto missing = std::ranges::find(rows_of, std::optional<uint32_t>()) - rows_of.begin();
            ++rows;
            if (missing < 3 && unknown++ == 0) first_unknown = {std::string(names.at(missing)), source.at(offset).line};
            take(names, missing < 3 ? std::nullopt : std::optional(Triple{*rows_of[0], *rows_of[1], *rows_of[2]}));
          },
          progress);
    }
    if (unknown == rows) {
      throw InputError(
          {file.path, first_unknown.second},
          TY_TEXT(
              "No triple in this file has three names that the run knows. Give a head, a relation and a tail a line."));
    }
    notices.insert(notices.end(), reader.warnings().begin(), reader.warnings().end());
    if (unknown == 0) return;
    notices.emplace_back(
        TY_TEXT(
            "{0} of {1} triples have no score, as the run does not know one of their names. The first is \"{2}\" on line {3}."),
        unknown, rows, first_unknown.first, first_unknown.second);
  }

  /// Ranks at most `most` of the triples, or all if that is 0. Unless the split is `training`, it leaves out those that
  /// were trained on.
  Evaluation score_triples(std::span<const Triple> triples, ScoredSplit split, int64_t most,
                           const Progress& progress) const {
    Evaluation result;
    const std::vector<Triple> asked =
        split == ScoredSplit::training ? std::vector(triples.begin(), triples.end()) : untrained(triples, data_);
    note_left_out(triples.size() - asked.size(), triples.size(), result.notices);
    std::vector<Triple> sample(most > 0 ? std::min(most, std::ssize(asked)) : std::ssize(asked));
    for (size_t at = 0; at < sample.size(); ++at) sample[at] = asked[at * asked.size() / sample.size()];
    if (!sample.empty()) score_ranks(sample, asked, split, result, progress);
    return result;
  }

  void score_ranks(std::span<const Triple> triples, std::span<const Triple> known, ScoredSplit scored,
                   Evaluation& result, const Progress& progress) const {
    const std::vector<Question> asked = questions_of(triples, shape_.relations);
    const Device device = device_for_model(spec_.devices, result.notices);
    const std::vector<Question> facts = true_answers(asked, data_, known);
    auto baseline = std::async(std::launch::async, [&] { return popularity_ranks(shape_, data_.train, asked, facts); });
    const std::vector<float> ranks =
        module_for(device).rank({shape_, entities_, relations_, asked, facts}, device,
                                [&](double done) { progress.report(TY_TEXT("Ranking triples"), done); });
    result.score = make_score(scored, std::ssize(triples), mrr_metric(), Baseline::popularity,
                              estimate_mrr(asked, shape_.relations, ranks, baseline.get()));
    const std::vector<float> degree = degrees();
    double seen = 0;
    double seen_sum = 0;
    Metrics& metrics = result.metrics;
    for (size_t at = 0; at < ranks.size(); ++at) {
      metrics["mr"] += ranks[at];
      metrics["mrr"] += 1.0 / ranks[at];
      for (const int top : {1, 3, 10})
        metrics["hits_at_" + std::to_string(top)] += ranks[at] <= static_cast<float>(top) ? 1 : 0;
      if (degree[asked[at].given] == 0 || degree[asked[at].answer] == 0) continue;
      ++seen;
      seen_sum += 1.0 / ranks[at];
    }
    for (auto& [name, sum] : metrics) sum /= static_cast<double>(ranks.size());
    if (seen > 0) metrics["mrr_seen"] = seen_sum / seen;
    if (const auto unseen = std::ssize(triples) - static_cast<int64_t>(seen) / 2; unseen > 0) {
      result.notices.emplace_back(
          TY_TEXT(
              "{0} of the {1} test triples name an entity that is unseen in training. mrr counts them, and mrr_seen does not."),
          unseen, triples.size());
    }
  }

  std::unique_ptr<Model> scored_;
  RunSpec spec_;
  fs::path labels_;
  State state_;
  Triples data_;
  Shape shape_;
  std::span<const float> entities_;
  std::span<const float> relations_;
  OwnedNames relation_names_;
  std::vector<float> relation_vectors_;
};

}  // namespace

std::unique_ptr<Model> open_knowledge_model(const RunSpec& spec, State state, const ModelContext& context) {
  std::optional<State> refitted = refitted_state(state);
  auto scored = std::make_unique<KnowledgeModel>(spec, std::move(state), context);
  return refitted ? std::make_unique<KnowledgeModel>(spec, std::move(*refitted), context, std::move(scored))
                  : std::move(scored);
}

}  // namespace ty::knowledge
