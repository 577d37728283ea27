#include "app/cli/comparison_reply.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/units.h"

namespace ty::cli {
namespace {

std::string setting_of(const api::Comparison::Entry& run, const std::string& key) {
  return run.settings().contains(key) ? run.settings().at(key) : "";
}

std::string setting_cell(const api::Comparison::Entry& run, const std::string& key) {
  const std::string value = setting_of(run, key);
  if (value.find('\n') != std::string::npos) return fmt::format("({} lines)", std::ranges::count(value, '\n'));
  return value.empty() ? "-" : value;
}

void add_groups(Reply& reply, const api::Comparison& comparison) {
  std::vector<std::string> keys = vector_of(comparison.differing());
  std::erase(keys, "seed");
  Table rows = {keys};
  rows[0].insert(rows[0].begin(), {"RUNS", "MEAN", "SPREAD"});
  reply.json["groups"] = Json::array();
  for (const api::Comparison::Group& group : comparison.groups()) {
    Json json = {{"runs", Json::array()}, {"metrics", Json::object()}};
    for (const int at : group.runs()) json["runs"].push_back(comparison.runs(at).run().name());
    for (const api::Comparison::Spread& spread : group.metrics()) {
      json["metrics"][spread.name()] = json_of(spread, {"Spread.name"});
      if (spread.name() != comparison.metric()) continue;
      rows.push_back(
          {std::to_string(spread.count()), figure(spread.mean()), fmt::format("{:.2g}", spread.deviation())});
      for (const std::string& key : keys) rows.back().push_back(setting_cell(comparison.runs(group.runs(0)), key));
    }
    reply.json["groups"].push_back(json);
  }
  if (comparison.groups_size() < comparison.runs_size() && rows.size() > 1)
    reply.text += fmt::format("\nOver seeds, {}:\n", comparison.metric()) + format_table(rows);
}

}  // namespace

Reply comparison_reply(const api::Comparison& comparison) {
  const api::Run& best = comparison.runs().at(0).run();
  Reply reply{{{"metric", comparison.metric()},
               {"lower_is_better", comparison.lower_is_better()},
               {"best", best.status() == api::Run::FINISHED && !comparison.scored_apart() ? Json(best.name()) : Json()},
               {"differing", comparison.differing()},
               {"runs", Json::array()}}};
  Table rows = {vector_of(comparison.differing())};
  rows[0].insert(rows[0].begin(), {"RUN", "STATUS", "TIME", comparison.metric()});
  for (const api::Comparison::Entry& entry : comparison.runs()) {
    const api::Run& run = entry.run();
    const std::optional<double> score = find_metric(run.metrics(), comparison.metric());
    Json& json = reply.json["runs"].emplace_back(run_json(run));
    json.update({{"score", score ? Json(*score) : Json()}, {"values", Json::object()}});
    rows.push_back({run.name(), outcome_of(run), format_seconds(run.train_seconds()), score ? figure(*score) : "-"});
    for (const std::string& key : comparison.differing()) {
      json["values"][key] = setting_of(entry, key);
      rows.back().push_back(setting_cell(entry, key));
    }
  }
  reply.text = format_table(rows);
  add_groups(reply, comparison);
  return reply;
}

}  // namespace ty::cli
