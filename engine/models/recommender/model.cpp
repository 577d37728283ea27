#include <numeric>

#include "engine/family/points.h"
#include "engine/family/refit.h"
#include "engine/family/trained_samples.h"
#include "engine/models/recommender/holdout.h"
#include "engine/models/recommender/later_rows.h"
#include "engine/models/recommender/recipe.h"
#include "engine/models/recommender/recommend.h"
#include "engine/models/recommender/settings.pb.h"

namespace ty::recommender {
namespace {

Trained trained_in(const RunSpec& spec, const State& state) {
  const Interactions data = interactions_in(state);
  const State latest = refitted_state(state).value_or(state);
  const std::span<const uint64_t> trained = find_tensor(latest, kTrainedTensor).values<uint64_t>();
  Trained model{.data = data,
                .shape = shape_of(spec, data),
                .weighing = {data, spec.settings.as<proto::RecommenderSettings>().min_value()},
                .choice = choice_in(state),
                .vectors = find_tensor(latest, kVectorTensor).values<float>(),
                .options = spec.dataset.options};
  require_fit(std::ssize(model.vectors) == model.shape.floats() && trained.size() == 1);
  model.shape.interactions = static_cast<int64_t>(trained[0]);
  return model;
}

/// The questions that a file of later interactions asks.
struct FileQuestions {
  Questions questions;
  int64_t rows = 0;
  int64_t of_unknown_users = 0;
  int64_t of_unknown_items = 0;
  int64_t trained = 0;
};

/// Unless it `keeps_trained`, it asks only for what the users do not have yet.
FileQuestions questions_in(const Interactions& given, const Trained& model, const LaterRows& later,
                           bool keeps_trained) {
  std::vector<uint32_t> items(given.item_count());
  // An unknown item gets a number that no list has, and so is a miss.
  for (int64_t item = 0; item < given.item_count(); ++item)
    items[item] = later.find_item(given.item_name(item)).value_or(model.shape.items + item);
  FileQuestions found;
  for (int64_t row = 0; row < given.user_count(); ++row) {
    const std::optional<uint32_t> user = later.find_user(given.user_name(row));
    Question question{.user = user.value_or(0)};
    if (user && !keeps_trained) {
      question.known.assign(model.data.items.data() + model.data.offsets[*user],
                            model.data.items.data() + model.data.offsets[*user + 1]);
    }
    for (uint64_t entry = given.offsets[row]; entry < given.offsets[row + 1]; ++entry) {
      if (!model.weighing.shows_interest(given, entry)) continue;
      const uint32_t item = items[given.items[entry]];
      ++found.rows;
      if (!user) {
        ++found.of_unknown_users;
      } else if (std::ranges::binary_search(question.known, item)) {
        ++found.trained;
      } else {
        found.of_unknown_items += item >= model.shape.items ? 1 : 0;
        question.wanted.push_back(item);
      }
    }
    std::ranges::sort(question.wanted);
    if (!question.wanted.empty()) found.questions.push_back(std::move(question));
  }
  return found;
}

class RecommenderModel : public Model, public VectorSource, public PointSource, public ListSource {
 public:
  RecommenderModel(const RunSpec& spec, State state, const ModelContext& context)
      : spec_(spec),
        test_file_(context.inputs.location("test_file")),
        state_(std::move(state)),
        model_(trained_in(spec, state_)),
        scored_vectors_(find_tensor(state_, kVectorTensor).values<float>()),
        held_out_(find_tensor(state_, kHeldOutTensor).values<uint32_t>()) {
    require_fit(scored_vectors_.size() == model_.vectors.size() &&
                std::ranges::adjacent_find(held_out_, std::greater_equal()) == held_out_.end() &&
                (held_out_.empty() || held_out_.back() < model_.data.items.size()));
  }

  Evaluation evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const override {
    std::vector<Text> notices;
    const Device device = device_for_model(spec_.devices, notices);
    if (!data.path.empty()) return with_notices(notices, score_file(data, ScoredSplit::file, device, progress));
    std::optional<Evaluation> result;
    if (!test_file_.empty()) {
      try {
        result = score_file(test_file_, ScoredSplit::test, device, progress);
      } catch (const InputError& failure) {
        notices.emplace_back(TY_TEXT("The split in {0} is left out. {1}"), test_file_.filename(), failure);
      }
    }
    if (held_out_.empty()) {
      if (!result)
        notices.emplace_back(
            TY_TEXT(
                "There is no score, since nothing was held out. That takes a holdout above 0, and {0} users with two items or more. Evaluate the run on a file."),
            2 * kFewestScoredRows);
      return with_notices(notices, result.value_or(Evaluation()));
    }
    const std::vector<float> popularity = popularity_of(model_.data, model_.weighing, held_out_);
    const auto score = [&](Half half) {
      return score_questions(held_out_questions(model_.data, held_out_, half), ScoredSplit::holdout, model_.shape,
                             scored_vectors_, popularity, device, progress);
    };
    return with_notices(notices, with_validation(result ? *result : score(Half::scoring), score(Half::choosing)));
  }

  ExportResult predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                       const Progress& progress) const override {
    const LaterRows later(model_);
    const data::ParsedGraph pairs = later.read_pairs(data, progress).graph;
    const Names names = pairs.names.names();
    const int64_t dim = model_.shape.dim;
    RowWriter csv(to, options);
    csv.header({"user", "item", "prediction"});
    int64_t rows = 0, unknown = 0;
    std::string first_unknown;
    for (const data::EdgeBlock& block : pairs.blocks) {
      for (const data::Edge pair : block.edges) {
        progress.throw_if_cancelled();
        const std::optional<uint32_t> user = later.find_user(names[pair.source]);
        const std::optional<uint32_t> item = later.find_item(names[pair.target]);
        csv.text(names[pair.source]);
        csv.text(names[pair.target]);
        if (user && item) {
          const float* own = &model_.vectors[*user * dim];
          csv.number(std::inner_product(own, own + dim, &model_.item_vectors()[*item * dim], 0.0F));
        } else {
          csv.text("");
          if (unknown++ == 0) first_unknown = data::excerpt(names[user ? pair.target : pair.source]);
        }
        csv.end_row();
        ++rows;
      }
    }
    const Text no_score(
        TY_TEXT(
            "{0} of {1} pairs have no score, as the run does not know their user or their item. The first is \"{2}\"."),
        unknown, rows, first_unknown);
    if (unknown == rows) throw InputError({data.path}, no_score);
    ExportResult result = csv.finish() += {{}, pairs.warnings};
    if (unknown > 0) result.notices.push_back(no_score);
    return result;
  }

  ExportResult export_to(const fs::path& file, const ExportOptions& options, const Progress& progress) const override {
    return export_vectors(*this, file, options, progress);
  }

  std::optional<Embedding> vectors(VectorRole role) const override {
    if (role != VectorRole::main) return std::nullopt;
    return Embedding{model_.data.names, model_.shape.dim, model_.vectors};
  }

  Points points(const Progress& /*progress*/) const override {
    const Interactions& data = model_.data;
    Points points = points_of(Embedding{data.names, model_.shape.dim, model_.vectors}, std::make_shared<State>(state_));
    points.degrees.resize(data.names.size());
    for (int64_t user = 0; user < data.user_count(); ++user)
      points.degrees[user] = static_cast<float>(data.offsets[user + 1] - data.offsets[user]);
    for (const uint32_t item : data.items) ++points.degrees[data.user_count() + item];
    return points;
  }

  std::vector<Text> write_list(const ListQuery& query, RowSink& rows, const Progress& progress) const override {
    return write_recommendations(model_, query, rows, progress);
  }

 private:
  Evaluation score_file(const DataFile& file, ScoredSplit split, const Device& device, const Progress& progress) const {
    std::vector<Text> notices;
    const LaterRows later(model_);
    const Interactions given = later.read_interactions(file, notices, progress);
    FileQuestions asked = questions_in(given, model_, later, false);
    if (asked.questions.empty() && asked.trained > 0) {
      split = ScoredSplit::training;
      asked = questions_in(given, model_, later, true);
    }
    if (asked.of_unknown_users + asked.of_unknown_items + asked.trained == asked.rows) {
      throw InputError(
          {file.path},
          TY_TEXT(
              "No new interaction here is of a user and an item that the run knows, and has a value that counts. Check the options user_column and item_column."));
    }
    note_left_out(asked.trained, asked.rows, notices);
    if (asked.of_unknown_users > 0)
      notices.emplace_back(TY_TEXT("{0} of {1} interactions are left out, as the run does not know their user."),
                           asked.of_unknown_users, asked.rows);
    if (asked.of_unknown_items > 0)
      notices.emplace_back(TY_TEXT("{0} of {1} interactions count as misses, as the run does not know their item."),
                           asked.of_unknown_items, asked.rows);
    const std::vector<float> popularity =
        popularity_of(model_.data, model_.weighing, has_refit(state_) ? std::span<const uint32_t>() : held_out_);
    return with_notices(
        notices, score_questions(asked.questions, split, model_.shape, model_.vectors, popularity, device, progress));
  }

  RunSpec spec_;
  fs::path test_file_;
  State state_;
  /// It has the refitted vectors, if there are any.
  Trained model_;
  std::span<const float> scored_vectors_;
  std::span<const uint32_t> held_out_;
};

}  // namespace

std::unique_ptr<Model> open_recommender_model(const RunSpec& spec, State state, const ModelContext& context) {
  return std::make_unique<RecommenderModel>(spec, std::move(state), context);
}

}  // namespace ty::recommender
