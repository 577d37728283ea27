#pragma once

// The row ops that compute a step's gradients, in their order, and those of ranking. Memory traffic bounds them all.

#include <type_traits>

#include "engine/models/knowledge/draws.h"

namespace ty::knowledge {

/// Reads the three embeddings of a question, one number of each part at a time.
template <class Model>
struct QuestionRows {
  const float* given;
  const float* relation;
  const float* answer;
  int64_t part_dim;
  bool back;
  float scale;

  TY_HOST_DEVICE QuestionRows(const Shape& shape, const float* entities, const float* relations, const Question& asked)
      : given(entities + asked.given * shape.dim),
        relation(relations + (shape.row_of_relation(asked) - shape.entities) * shape.relation_dim()),
        answer(entities + asked.answer * shape.dim),
        part_dim(shape.dim / Model::kParts),
        back(shape.goes_back(asked)),
        scale(shape.relation_scale) {}

  struct Numbers {
    float given[Model::kParts], relation[Model::kParts], answer[Model::kParts], query[Model::kParts];
  };

  TY_HOST_DEVICE Numbers at(int64_t column) const {
    Numbers found;
    for (int part = 0; part < Model::kParts; ++part) {
      found.given[part] = given[part * part_dim + column];
      found.answer[part] = answer[part * part_dim + column];
      found.relation[part] = part < Model::kRelationParts ? scale * relation[part * part_dim + column] : 0;
    }
    Model::query(found.given, found.relation, back, found.query);
    return found;
  }
};

/// Makes each question's query vector, and scores its own answer, without the margin.
template <class Model, class Number>
struct MakeQueries {
  static constexpr int kLanes = 256;
  Shape shape;
  const float* entities;
  const float* relations;
  const Example* examples;
  Number* queries;
  float* answer_scores;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const QuestionRows<Model> rows(shape, entities, relations, examples[row].asked);
    float score = 0;
    share(team, rows.part_dim, [&](int64_t column) {
      const auto numbers = rows.at(column);
      float unused[2][Model::kParts];
      score += score_term<Model>(numbers.query, numbers.answer, unused[0], unused[1]);
      for (int part = 0; part < Model::kParts; ++part)
        queries[row * shape.dim + part * rows.part_dim + column] = numbers.query[part];
    });
    score = team.sum(score);
    if (team.lane() == 0) answer_scores[row] = score;
  }
};

/// Runs two ops that do not depend on each other in one launch, with the teams of the first.
template <class First, class Second>
struct BothOps {
  static constexpr int kLanes = First::kLanes;
  int64_t first_rows;
  First first;
  Second second;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    row < first_rows ? first(row, team) : second(row - first_rows, team);
  }
};

/// Computes the loss and its gradient at each score. Candidates that are true answers are masked, so that they are no
/// negatives. The answer's gradient overwrites its score, and so do the others if they are floats.
template <class Number, int kTeamLanes>
struct LossGradients {
  static constexpr int kLanes = kTeamLanes;
  Recipe recipe;
  int64_t first_question;
  const Example* examples;
  const uint32_t* candidates;
  int64_t stride;
  float* scores;
  Number* gradients;
  float* answer_scores;
  float* losses;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const Example own = examples[row];
    const int64_t count = recipe.candidates();
    float* line = scores + row * stride;
    const float answer = answer_scores[row];
    if (recipe.negatives == 0) {
      share(team, own.true_answers.count, [&](int64_t at) { line[own.true_answers.all[at].answer] = -INFINITY; });
    } else {
      const uint32_t* ids = candidates + (first_question + row) / (recipe.questions / recipe.chunks) * count;
      share(team, count, [&](int64_t at) { line[at] = own.true_answers.has_answer(ids[at]) ? -INFINITY : line[at]; });
    }
    team.sync();
    float largest = recipe.softmax ? answer : -1e30F;
    sweep(team, line, count, [&](int64_t, float score) { largest = score > largest ? score : largest; });
    largest = team.max(largest);
    const AnswerTerms terms =
        recipe.softmax ? softmax_loss(team, line, gradients + row * stride, answer, largest, own.weight)
                       : self_adversarial_loss(team, line, gradients + row * stride, answer, largest, own.weight);
    if (team.lane() > 0) return;
    answer_scores[row] = own.weight * terms.answer_gradient;
    losses[row] += own.weight * terms.loss;
  }

 private:
  struct AnswerTerms {
    float loss;
    float answer_gradient;
  };

  /// Flushes tiny results to zero, since denormal numbers are slow to multiply on a CPU.
  TY_ROW_CODE static float exp_or_zero(float log) { return log < -50 ? 0 : expf(log); }
  TY_ROW_CODE static float softplus(float value) {
    return (value > 0 ? value : 0) + log1pf(exp_or_zero(-fabsf(value)));
  }

  template <class Team>
  TY_ROW_CODE AnswerTerms softmax_loss(const Team& team, float* line, Number* to, float answer, float largest,
                                       float weight) const {
    float total = 0;
    // A CPU stores each exponential, and a GPU is quicker to compute it again.
    constexpr bool kKeeps = Team::kLanes == 1;
    sweep(team, line, recipe.candidates(), [&](int64_t at, float score) {
      const float own = exp_or_zero(score - largest);
      total += own;
      if (kKeeps) line[at] = own;
    });
    const float negatives_total = team.sum(total);
    total = negatives_total + expf(answer - largest);
    const float scale = weight / total;
    sweep(team, line, recipe.candidates(),
          [&](int64_t at, float value) { to[at] = scale * (kKeeps ? value : exp_or_zero(value - largest)); });
    return {logf(total) + largest - answer, -negatives_total / total};
  }

  /// The self-adversarial negative sampling loss of RotatE's paper. The negatives' weights count as constants.
  template <class Team>
  TY_ROW_CODE AnswerTerms self_adversarial_loss(const Team& team, float* line, Number* to, float answer, float largest,
                                                float weight) const {
    const float margin = recipe.shape.margin;
    float total = 0;
    float loss = 0;
    share(team, recipe.candidates(), [&](int64_t at) {
      const float adversarial_weight =
          line[at] == -INFINITY ? 0 : exp_or_zero(recipe.adversarial_temperature * (line[at] - largest));
      const float own_loss = softplus(margin + line[at]);
      total += adversarial_weight;
      loss += adversarial_weight * own_loss;
      line[at] = own_loss < 1e-12F ? 0 : -adversarial_weight * expm1f(-own_loss);
    });
    total = team.sum(total) + 1e-20F;
    share(team, recipe.candidates(), [&](int64_t at) { to[at] = line[at] * (0.5F * weight / total); });
    const float answer_loss = softplus(-margin - answer);
    return {0.5F * (answer_loss + team.sum(loss) / total), 0.5F * expm1f(-answer_loss)};
  }
};

/// Backpropagates from the queries to each question's three embeddings, and adds the N3 and L2 penalties.
template <class Model>
struct BackpropagateQueries {
  static constexpr int kLanes = 256;
  Recipe recipe;
  const float* parameters;
  const Example* examples;
  const float* query_gradients;
  const float* answer_gradients;
  float* gradients;
  float* losses;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    constexpr int kParts = Model::kParts;
    const Shape& shape = recipe.shape;
    const QuestionRows<Model> rows(shape, parameters, parameters + shape.offset_of(shape.entities),
                                   examples[row].asked);
    const int64_t table = recipe.questions * shape.dim;
    const float answer_gradient = answer_gradients[row];
    const bool penalised = recipe.n3 > 0 || recipe.l2 > 0;
    float penalty = 0;
    share(team, rows.part_dim, [&](int64_t column) {
      const auto numbers = rows.at(column);
      const int64_t first = row * shape.dim + column;
      float d_query[kParts], d_given[kParts], d_answer[kParts], d_relation[kParts];
      score_term<Model>(numbers.query, numbers.answer, d_query, d_answer);
      for (int part = 0; part < kParts; ++part) {
        d_query[part] = d_query[part] * answer_gradient + query_gradients[first + part * rows.part_dim];
        d_answer[part] *= answer_gradient;
      }
      Model::backward(numbers.given, numbers.relation, rows.back, d_query, d_given, d_relation);
      if (penalised) {
        penalty += penalise(numbers.given, d_given) + penalise(numbers.answer, d_answer);
        // A rotation has a fixed length, so it is not penalised.
        if constexpr (!std::is_same_v<Model, RotatE> && !std::is_same_v<Model, QuatE>)
          penalty += penalise(numbers.relation, d_relation);
      }
      for (int part = 0; part < kParts; ++part) {
        gradients[first + part * rows.part_dim] = d_given[part];
        gradients[table + first + part * rows.part_dim] = d_answer[part];
        if (part < Model::kRelationParts)
          gradients[2 * table + first + part * rows.part_dim] = rows.scale * d_relation[part];
      }
    });
    penalty = team.sum(penalty);
    if (team.lane() == 0) losses[row] += penalty;
  }

 private:
  /// The parts make up one complex number or quaternion, whose modulus is penalised. SimplE's parts are separate.
  TY_ROW_CODE float penalise(const float* values, float* d_values) const {
    constexpr int kTogether = std::is_same_v<Model, SimplE> ? 1 : Model::kParts;
    float penalty = 0;
    for (int first = 0; first < Model::kParts; first += kTogether) {
      float square = 0;
      for (int part = first; part < first + kTogether; ++part) square += values[part] * values[part];
      const float size = sqrtf(square);
      penalty += square * (recipe.n3 * size + recipe.l2);
      for (int part = first; part < first + kTogether; ++part)
        d_values[part] += values[part] * (3 * recipe.n3 * size + 2 * recipe.l2);
    }
    return penalty;
  }
};

/// Counts the entities that score above each answer, a tie as half, and leaves out the other true answers.
struct RankAnswers {
  static constexpr int kLanes = 1024;
  int64_t entities;
  const Example* examples;
  const float* scores;
  float* ranks;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& team) const {
    const float* line = scores + row * entities;
    const Example own = examples[row];
    const float score = line[own.asked.answer];
    const auto halves_ahead = [&](float other) { return other > score ? 2 : other == score ? 1 : 0; };
    int64_t halves = 0;
    sweep(team, line, entities, [&](int64_t, float other) { halves += halves_ahead(other); });
    share(team, own.true_answers.count,
          [&](int64_t at) { halves -= halves_ahead(line[own.true_answers.all[at].answer]); });
    const float rank = 1 + team.sum(static_cast<float>(halves)) / 2;
    if (team.lane() == 0) ranks[row] = rank;
  }
};

struct FindKnownAnswers {
  static constexpr int kLanes = 1;
  const Question* asked;
  QuestionList known;
  Example* examples;

  template <class Team>
  TY_ROW_CODE void operator()(int64_t row, const Team& /*team*/) const {
    examples[row] = {asked[row], 1, known.matching(asked[row].given, asked[row].relation)};
  }
};

}  // namespace ty::knowledge
