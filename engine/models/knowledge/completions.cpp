#include "engine/models/knowledge/completions.h"

#include "engine/core/memory_claim.h"
#include "engine/core/name_index.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/graphs/folder.h"
#include "engine/data/triples/rows.h"
#include "engine/models/knowledge/facts.h"
#include "engine/models/knowledge/ops.h"

namespace ty::knowledge {
namespace {

constexpr std::string_view kOpenEnd = "?";

/// Returns the questions whose names the run knows. Their answers are 0.
std::vector<Question> read_questions(const TrainedTriples& model, const DataFile& file, std::vector<Text>& notices,
                                     const Progress& progress) {
  const NameIndex entities(model.data.entities), relations(model.data.relations);
  data::TripleReader reader(file.options, &relations, model.import_options);
  std::vector<Question> asked;
  int64_t unknown = 0;
  std::pair<std::string, int64_t> first_unknown;
  const auto take = [&](const data::TripleNames& names, const data::Source& source, size_t offset) {
    const bool back = names[0] == kOpenEnd;
    if (back == (names[2] == kOpenEnd))
      throw InputError(source.at(offset),
                       TY_TEXT("A query needs a ? for its head or for its tail, and a name for the other."));
    const std::optional<uint32_t> given = data::find_as_merged(entities, names.at(back ? 2 : 0));
    const std::optional<uint32_t> relation = data::find_as_merged(relations, names[1]);
    if (given && relation) {
      asked.push_back({*given, static_cast<uint32_t>(*relation + (back ? model.shape.relations : 0)), 0});
    } else if (unknown++ == 0) {
      first_unknown = {std::string(names.at(given ? 1 : back ? 2 : 0)), source.at(offset).line};
    }
  };
  for (const fs::path& part : data::list_parts(file.path)) reader.read(part, take, progress);
  if (asked.empty()) {
    throw InputError(
        {file.path, first_unknown.second},
        TY_TEXT("No query in this file has two names that the run knows. Give a head, a relation and a ? a line."));
  }
  notices = reader.warnings();
  if (unknown > 0) {
    notices.emplace_back(
        TY_TEXT(
            "{0} of {1} queries have no answers, as the run does not know one of their names. The first is \"{2}\" on line {3}."),
        unknown, unknown + std::ssize(asked), first_unknown.first, first_unknown.second);
  }
  return asked;
}

/// Asks for further tails of some heads and relations from all over the training triples.
std::vector<Question> own_questions(const Triples& data) {
  constexpr size_t kMostQuestions = 100;
  std::vector<Question> asked(std::min(data.train.size(), kMostQuestions));
  for (size_t at = 0; at < asked.size(); ++at) {
    const Triple& one = data.train[at * data.train.size() / asked.size()];
    asked[at] = {one.head, one.relation, 0};
  }
  std::ranges::sort(asked);
  asked.erase(std::ranges::unique(asked).begin(), asked.end());
  return asked;
}

std::vector<float> query_vectors(const TrainedTriples& model, std::span<const Question> asked) {
  const int64_t dim = model.shape.dim;
  require_memory(static_cast<double>(asked.size() * dim * sizeof(float)));
  std::vector<float> queries(asked.size() * dim);
  with_scoring(model.shape.scoring, [&]<class Functor>(Functor) {
    for (size_t at = 0; at < asked.size(); ++at) {
      const QuestionRows<Functor> rows(model.shape, model.entities.data(), model.relations.data(), asked[at]);
      for (int64_t column = 0; column < rows.part_dim; ++column) {
        const auto numbers = rows.at(column);
        for (int part = 0; part < Functor::kParts; ++part)
          queries[at * dim + part * rows.part_dim + column] = numbers.query[part];
      }
    }
  });
  return queries;
}

}  // namespace

std::vector<Text> write_completions(const TrainedTriples& model, const ListQuery& query, RowSink& rows,
                                    const Progress& progress) {
  constexpr int64_t kUsualCount = 10;
  const Shape& shape = model.shape;
  std::vector<Text> notices;
  const std::vector<Question> asked =
      query.file.path.empty() ? own_questions(model.data) : read_questions(model, query.file, notices, progress);
  const std::vector<float> queries = query_vectors(model, asked);
  TopKSearch search{.queries = queries,
                    .items = model.entities,
                    .dim = shape.dim,
                    .count = std::min(query.count > 0 ? query.count : kUsualCount, shape.entities)};
  const auto subject = [](const Question& one) { return std::pair(one.given, one.relation); };
  std::vector<Question> sorted = asked;
  std::ranges::sort(sorted);
  const std::vector<Question> facts = true_answers(sorted, model.data, {});
  for (uint32_t at = 0; at < asked.size(); ++at) {
    for (const Question& fact : std::ranges::equal_range(facts, subject(asked[at]), {}, subject))
      search.known.emplace_back(at, fact.answer);
  }
  const Metric metric = with_scoring(shape.scoring, []<class Functor>(Functor) { return kMetricOf<Functor>; });
  const TopK found = metric == Metric::dot ? find_top_k(std::move(search), query.device, progress)
                                           : find_top_k(module_for(query.device).search_by(metric), std::move(search),
                                                        query.device, progress);

  rows.header({"head", "relation", "tail", "rank", "answer", "score"});
  for (int64_t at = 0; at < std::ssize(asked); ++at) {
    const bool back = asked[at].relation >= shape.relations;
    const std::string_view given = model.data.entities[asked[at].given];
    for (int64_t place = 0; place < found.count && found.of(at)[place] != kNoRow; ++place) {
      rows.text(back ? kOpenEnd : given);
      rows.text(model.data.relations[asked[at].relation % shape.relations]);
      rows.text(back ? given : kOpenEnd);
      rows.integer(place + 1);
      rows.text(model.data.entities[found.of(at)[place]]);
      rows.number(shape.margin + found.scores[at * found.count + place]);
      rows.end_row();
    }
  }
  return notices;
}

}  // namespace ty::knowledge
