// The commands that look something up among a run's vectors.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/opened_run.h"
#include "app/cli/reply.h"
#include "engine/family/points.h"

namespace ty::cli {
namespace {

int64_t wanted_count(const Session& session) {
  return count_option("--count", session.arguments().count, 10, 1'000'000);
}

}  // namespace

Reply neighbors(Session& session) {
  const int64_t count = wanted_count(session);
  const OpenedModel opened = open_run(session);
  const Points points = points_of(*opened.model, session.progress());
  session.notice(points.notices);
  const std::string& name = *session.arguments().object;
  Json found = Json::array();
  Table rows = {{"NAME", points.is_map ? "DISTANCE" : "COSINE", points.labels.empty() ? "" : "LABEL"}};
  for (const Neighbour& one : neighbours_of(points, require_name(points.names, name), count)) {
    const std::string label(points.label(one.row));
    found.push_back(
        {{"name", points.names[one.row]}, {"score", one.score}, {"label", label.empty() ? Json() : Json(label)}});
    rows.push_back({std::string(points.names[one.row]), fmt::format("{:.4f}", one.score), label});
  }
  return {{{"name", session.arguments().subject},
           {"step", opened.header.step},
           {"query", name},
           {"measure", points.is_map ? "distance" : "cosine"},
           {"neighbors", found}},
          format_table(rows)};
}

Reply complete(Session& session) {
  const Arguments& given = session.arguments();
  const int64_t count = wanted_count(session);
  const OpenedModel opened = open_run(session);
  Json found = Json::array();
  Table rows = {{given.head ? "TAIL" : "HEAD", "SCORE", "IN TRAINING"}};
  for (const Completion& one :
       complete_triple(*opened.model, {given.head.value_or(""), *given.relation, given.tail.value_or("")}, count)) {
    found.push_back({{"name", one.name}, {"score", one.score}, {"in_training", one.in_training}});
    rows.push_back({one.name, fmt::format("{:.4f}", one.score), one.in_training ? "yes" : "no"});
  }
  return {{{"name", given.subject}, {"step", opened.header.step}, {"completions", found}}, format_table(rows)};
}

}  // namespace ty::cli
