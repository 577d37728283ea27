#include "app/cli/comparison_reply.h"

#include <fmt/format.h>

#include "engine/core/units.h"

namespace ty::cli {
namespace {

std::string setting_cell(const ComparedRun& run, const std::string& key) {
  const std::string value = run.setting(key);
  if (value.find('\n') != std::string::npos) return fmt::format("({} lines)", std::ranges::count(value, '\n'));
  return value.empty() ? "-" : value;
}

void add_groups(Reply& reply, const Comparison& comparison) {
  std::vector<std::string> keys = comparison.differing;
  std::erase(keys, "seed");
  Table rows = {keys};
  rows[0].insert(rows[0].begin(), {"RUNS", "MEAN", "SPREAD"});
  reply.json["groups"] = Json::array();
  for (const SeedGroup& group : comparison.groups) {
    Json json = {{"runs", Json::array()}, {"metrics", Json::object()}};
    for (const size_t at : group.runs) json["runs"].push_back(comparison.runs[at].record.name);
    for (const auto& [name, spread] : group.metrics)
      json["metrics"][name] = {{"mean", spread.mean}, {"deviation", spread.deviation}, {"count", spread.count}};
    reply.json["groups"].push_back(json);
    if (!group.metrics.contains(comparison.metric)) continue;
    const Spread& score = group.metrics.at(comparison.metric);
    rows.push_back(
        {std::to_string(score.count), fmt::format("{:.4g}", score.mean), fmt::format("{:.2g}", score.deviation)});
    for (const std::string& key : keys) rows.back().push_back(setting_cell(comparison.runs[group.runs[0]], key));
  }
  if (comparison.groups.size() < comparison.runs.size() && rows.size() > 1)
    reply.text += fmt::format("\nOver seeds, {}:\n", comparison.metric) + format_table(rows);
}

}  // namespace

Reply comparison_reply(const Comparison& comparison) {
  const RunRecord& best = comparison.runs.at(0).record;
  Reply reply{{{"metric", comparison.metric},
               {"lower_is_better", comparison.lower_is_better},
               {"best", best.status == RunStatus::finished ? Json(best.name) : Json()},
               {"differing", comparison.differing},
               {"runs", Json::array()}}};
  Table rows = {comparison.differing};
  rows[0].insert(rows[0].begin(), {"RUN", "STATUS", "TIME", comparison.metric});
  for (const ComparedRun& run : comparison.runs) {
    const RunRecord& record = run.record;
    const auto score = record.metrics.find(comparison.metric);
    Json json = run_reply(record).json;
    json["score"] = score == record.metrics.end() ? Json() : Json(score->second);
    json["values"] = Json::object();
    rows.push_back({record.name, record.weak ? "stopped early" : std::string(status_name(record.status)),
                    format_seconds(record.train_seconds),
                    score == record.metrics.end() ? "-" : fmt::format("{:.4g}", score->second)});
    for (const std::string& key : comparison.differing) {
      json["values"][key] = run.setting(key);
      rows.back().push_back(setting_cell(run, key));
    }
    reply.json["runs"].push_back(json);
  }
  reply.text = format_table(rows);
  add_groups(reply, comparison);
  return reply;
}

}  // namespace ty::cli
