#pragma once

// The row ops that find a step's slopes, in their order, and those of ranking. Memory traffic bounds them all.

#include <type_traits>

#include "engine/models/knowledge/draws.h"

namespace ty::knowledge {

/// The three rows of a question, a number of each run at a time.
template <class Model>
struct QuestionRows {
  const float* given;
  const float* relation;
  const float* answer;
  int64_t run;
  bool back;
  float scale;

  TY_HOST_DEVICE QuestionRows(const Shape& shape, const float* entities, const float* relations, const Question& asked)
      : given(entities + asked.given * shape.dim),
        relation(relations + (shape.row_of_relation(asked) - shape.entities) * shape.relation_dim()),
        answer(entities + asked.answer * shape.dim),
        run(shape.dim / Model::kParts),
        back(shape.goes_back(asked)),
        scale(shape.relation_scale) {}

  struct Numbers {
    float given[Model::kParts], relation[Model::kParts], answer[Model::kParts], query[Model::kParts];
  };

  TY_HOST_DEVICE Numbers at(int64_t column) const {
    Numbers found;
    for (int part = 0; part < Model::kParts; ++part) {
      found.given[part] = given[part * run + column];
      found.answer[part] = answer[part * run + column];
      found.relation[part] = part < Model::kRelationParts ? scale * relation[part * run + column] : 0;
    }
    Model::query(found.given, found.relation, back, found.query);
    return found;
  }
};

/// Also scores each question's own answer, less the margin.
template <class Model, class Number>
struct MakeQueries {
  static constexpr int kLanes = 128;
  Shape shape;
  const float* entities;
  const float* relations;
  const Drawn* drawn;
  Number* queries;
  float* answer_scores;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const QuestionRows<Model> rows(shape, entities, relations, drawn[row].asked);
    float score = 0;
    share(team, rows.run, [&](int64_t column) {
      const auto numbers = rows.at(column);
      float unused[2][Model::kParts];
      score += score_term<Model>(numbers.query, numbers.answer, unused[0], unused[1]);
      for (int part = 0; part < Model::kParts; ++part)
        queries[row * shape.dim + part * rows.run + column] = numbers.query[part];
    });
    score = team.sum(score);
    if (team.lane() == 0) answer_scores[row] = score;
  }
};

/// Finds the loss's slope at each score. That of the answer replaces its score, and so do the others if they are
/// floats.
template <class Number, int kTeamLanes>
struct JudgeScores {
  static constexpr int kLanes = kTeamLanes;
  Recipe recipe;
  int64_t first_question;
  const Drawn* drawn;
  const uint32_t* candidates;
  int64_t stride;
  float* scores;
  Number* slopes;
  float* answer_scores;
  float* losses;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const Drawn own = drawn[row];
    const int64_t count = recipe.candidates();
    float* line = scores + row * stride;
    const float answer = answer_scores[row];
    if (recipe.negatives == 0) {
      share(team, own.others.count, [&](int64_t at) { line[own.others.all[at].answer] = -INFINITY; });
    } else {
      const uint32_t* ids = candidates + (first_question + row) / (recipe.questions / recipe.chunks) * count;
      share(team, count, [&](int64_t at) { line[at] = own.others.has_answer(ids[at]) ? -INFINITY : line[at]; });
    }
    team.sync();
    float top = recipe.softmax ? answer : -1e30F;
    sweep(team, line, count, [&](int64_t, float score) { top = score > top ? score : top; });
    top = team.max(top);
    const Verdict verdict = recipe.softmax ? by_softmax(team, line, slopes + row * stride, answer, top, own.weight)
                                           : one_by_one(team, line, slopes + row * stride, answer, top, own.weight);
    if (team.lane() > 0) return;
    answer_scores[row] = own.weight * verdict.answer_slope;
    losses[row] += own.weight * verdict.loss;
  }

 private:
  struct Verdict {
    float loss;
    float answer_slope;
  };

  /// Chances that are smaller still would be slow to multiply on a CPU.
  TY_ROW_CODE static float chance(float log) { return log < -50 ? 0 : expf(log); }
  TY_ROW_CODE static float softplus(float value) { return (value > 0 ? value : 0) + log1pf(chance(-fabsf(value))); }

  template <class Team>
  TY_ROW_CODE Verdict by_softmax(const Team& team, float* line, Number* to, float answer, float top,
                                 float weight) const {
    float total = 0;
    // A CPU keeps each chance, and a GPU is quicker to work it out again.
    constexpr bool kKeeps = Team::kLanes == 1;
    sweep(team, line, recipe.candidates(), [&](int64_t at, float score) {
      const float own = chance(score - top);
      total += own;
      if (kKeeps) line[at] = own;
    });
    const float rivals = team.sum(total);
    total = rivals + expf(answer - top);
    const float scale = weight / total;
    sweep(team, line, recipe.candidates(),
          [&](int64_t at, float value) { to[at] = scale * (kKeeps ? value : chance(value - top)); });
    return {logf(total) + top - answer, -rivals / total};
  }

  /// The negatives' weights count as constants.
  template <class Team>
  TY_ROW_CODE Verdict one_by_one(const Team& team, float* line, Number* to, float answer, float top,
                                 float weight) const {
    const float margin = recipe.shape.margin;
    float total = 0;
    float loss = 0;
    share(team, recipe.candidates(), [&](int64_t at) {
      const float share_of = line[at] == -INFINITY ? 0 : chance(recipe.sharpness * (line[at] - top));
      const float own_loss = softplus(margin + line[at]);
      total += share_of;
      loss += share_of * own_loss;
      line[at] = own_loss < 1e-12F ? 0 : -share_of * expm1f(-own_loss);
    });
    total = team.sum(total) + 1e-20F;
    share(team, recipe.candidates(), [&](int64_t at) { to[at] = line[at] * (0.5F * weight / total); });
    const float answer_loss = softplus(-margin - answer);
    return {0.5F * (answer_loss + team.sum(loss) / total), 0.5F * expm1f(-answer_loss)};
  }
};

/// From the slopes at the queries to those at each question's three rows, with their penalties.
template <class Model>
struct TraceBack {
  static constexpr int kLanes = 128;
  Recipe recipe;
  const float* parameters;
  const Drawn* drawn;
  const float* query_slopes;
  const float* answer_slopes;
  float* slopes;
  float* losses;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    constexpr int kParts = Model::kParts;
    const Shape& shape = recipe.shape;
    const QuestionRows<Model> rows(shape, parameters, parameters + shape.offset_of(shape.entities), drawn[row].asked);
    const int64_t table = recipe.questions * shape.dim;
    const float answer_slope = answer_slopes[row];
    const bool penalised = recipe.n3 > 0 || recipe.l2 > 0;
    float penalty = 0;
    share(team, rows.run, [&](int64_t column) {
      const auto numbers = rows.at(column);
      const int64_t first = row * shape.dim + column;
      float at_query[kParts], at_given[kParts], at_answer[kParts], at_relation[kParts];
      score_term<Model>(numbers.query, numbers.answer, at_query, at_answer);
      for (int part = 0; part < kParts; ++part) {
        at_query[part] = at_query[part] * answer_slope + query_slopes[first + part * rows.run];
        at_answer[part] *= answer_slope;
      }
      Model::slopes(numbers.given, numbers.relation, rows.back, at_query, at_given, at_relation);
      if (penalised) {
        penalty += penalise(numbers.given, at_given) + penalise(numbers.answer, at_answer);
        // A turn has no size.
        if constexpr (!std::is_same_v<Model, RotatE> && !std::is_same_v<Model, QuatE>)
          penalty += penalise(numbers.relation, at_relation);
      }
      for (int part = 0; part < kParts; ++part) {
        slopes[first + part * rows.run] = at_given[part];
        slopes[table + first + part * rows.run] = at_answer[part];
        if (part < Model::kRelationParts) slopes[2 * table + first + part * rows.run] = rows.scale * at_relation[part];
      }
    });
    penalty = team.sum(penalty);
    if (team.lane() == 0) losses[row] += penalty;
  }

 private:
  /// The runs make one number, except in SimplE.
  TY_ROW_CODE float penalise(const float* values, float* at_values) const {
    constexpr int kTogether = std::is_same_v<Model, SimplE> ? 1 : Model::kParts;
    float penalty = 0;
    for (int first = 0; first < Model::kParts; first += kTogether) {
      float square = 0;
      for (int part = first; part < first + kTogether; ++part) square += values[part] * values[part];
      const float size = sqrtf(square);
      penalty += square * (recipe.n3 * size + recipe.l2);
      for (int part = first; part < first + kTogether; ++part)
        at_values[part] += values[part] * (3 * recipe.n3 * size + 2 * recipe.l2);
    }
    return penalty;
  }
};

struct RankAnswers {
  static constexpr int kLanes = 256;
  int64_t entities;
  const Drawn* drawn;
  const float* scores;
  float* ranks;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const float* line = scores + row * entities;
    const Drawn own = drawn[row];
    const float score = line[own.asked.answer];
    const auto halves_ahead = [&](int64_t entity) { return line[entity] > score ? 2 : line[entity] == score ? 1 : 0; };
    int64_t halves = 0;
    share(team, entities, [&](int64_t entity) { halves += halves_ahead(entity); });
    share(team, own.others.count, [&](int64_t at) { halves -= halves_ahead(own.others.all[at].answer); });
    const float rank = 1 + team.sum(static_cast<float>(halves)) / 2;
    if (team.lane() == 0) ranks[row] = rank;
  }
};

struct FindKnownAnswers {
  static constexpr int kLanes = 1;
  const Question* asked;
  QuestionList known;
  Drawn* drawn;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& /*team*/) const {
    drawn[row] = {asked[row], 1, known.like(asked[row].given, asked[row].relation)};
  }
};

}  // namespace ty::knowledge
