// The commands that look inside snapshots.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

// In the order of their enumerations.
constexpr std::array kTypeNames = {"float32", "uint8", "uint32", "uint64"};
constexpr std::array kChangeNames = {"same", "changed", "reshaped", "only_first", "only_second"};

std::string figure(double value) { return fmt::format("{:.4g}", value); }

Json header_json(const SnapshotInfo& snapshot) {
  return {{"step", snapshot.header.step},
          {"path", snapshot.path.string()},
          {"bytes", snapshot.bytes},
          {"metrics", snapshot.header.metrics}};
}

std::string metric_or_dash(const SnapshotInfo& snapshot, const std::string& name) {
  const auto found = snapshot.header.metrics.find(name);
  return found == snapshot.header.metrics.end() ? "-" : figure(found->second);
}

}  // namespace

Reply snapshots_show(Session& session) {
  const auto [info, tensors] =
      session.workbench().inspect_snapshot(session.arguments().subject, session.step(), session.progress());
  Json json = header_json(info);
  Table facts = {{"Step", std::to_string(info.header.step)}, {"Size", format_bytes(info.bytes)}};
  for (const auto& [name, value] : info.header.metrics) facts.push_back({name, figure(value)});
  Table rows = {{"TENSOR", "TYPE", "SHAPE", "MIN", "MAX", "MEAN", "DEVIATION"}};
  json["tensors"] = Json::array();
  for (const auto& [tensor, found] : tensors) {
    const char* type = kTypeNames.at(static_cast<size_t>(tensor.type));
    json["tensors"].push_back(
        {{"name", tensor.name}, {"type", type}, {"shape", tensor.shape}, {"bytes", tensor.bytes}});
    rows.push_back({tensor.name, type, fmt::format("{}", fmt::join(tensor.shape, " x "))});
    if (!found) continue;
    json["tensors"].back().update({{"min", found->min},
                                   {"max", found->max},
                                   {"mean", found->mean},
                                   {"deviation", found->deviation},
                                   {"zeros", found->zeros},
                                   {"histogram", found->histogram}});
    for (const double value : {found->min, found->max, found->mean, found->deviation})
      rows.back().push_back(figure(value));
  }
  return {std::move(json), format_table(facts) + "\n" + format_table(rows)};
}

Reply snapshots_compare(Session& session) {
  const Arguments& given = session.arguments();
  if (!given.object && !given.step && !given.other_step) {
    throw InputError(TY_TEXT("Say what to compare: give --step N, or a second run."));
  }
  const auto [first, second, settings, tensors] = session.workbench().compare_snapshots(
      given.subject, session.step(), given.object.value_or(given.subject), session.other_step(), session.progress());
  Json json = {{"first", header_json(first)},
               {"second", header_json(second)},
               {"settings", Json::array()},
               {"tensors", Json::array()}};
  Table facts = {{"", "FIRST", "SECOND"},
                 {"Step", std::to_string(first.header.step), std::to_string(second.header.step)}};
  Metrics names = first.header.metrics;
  names.insert(second.header.metrics.begin(), second.header.metrics.end());
  for (const auto& metric : names)
    facts.push_back({metric.first, metric_or_dash(first, metric.first), metric_or_dash(second, metric.first)});
  for (const SettingChange& change : settings) {
    json["settings"].push_back({{"key", change.key}, {"first", change.first}, {"second", change.second}});
    facts.push_back({change.key, change.first.substr(0, 40), change.second.substr(0, 40)});
  }
  Table rows = {{"TENSOR", "CHANGE", "RELATIVE", "LARGEST", "COSINE"}};
  for (const auto& [name, kind, distance] : tensors) {
    const char* change = kChangeNames.at(static_cast<size_t>(kind));
    json["tensors"].push_back({{"name", name}, {"change", change}});
    rows.push_back({name, change});
    if (!distance) continue;
    json["tensors"].back().update(
        {{"relative", distance->relative}, {"largest", distance->largest}, {"cosine", or_null(distance->cosine)}});
    rows.back().insert(rows.back().end(), {figure(distance->relative), figure(distance->largest),
                                           distance->cosine ? figure(*distance->cosine) : "-"});
  }
  return {std::move(json), format_table(facts) + "\n" + format_table(rows)};
}

}  // namespace ty::cli
