// The commands that look inside snapshots.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

Json header_json(const api::Snapshot& snapshot) {
  return {{"step", snapshot.step()},
          {"path", snapshot.path()},
          {"bytes", snapshot.bytes()},
          {"metrics", metrics_of(snapshot.metrics())}};
}

std::string metric_or_dash(const api::Snapshot& snapshot, const std::string& name) {
  const std::optional<double> value = find_metric(snapshot.metrics(), name);
  return value ? figure(*value) : "-";
}

}  // namespace

Reply snapshots_show(Session& session) {
  const api::SnapshotContents contents = session.services().snapshots.inspect(session.run(), session.call());
  const api::Snapshot& snapshot = contents.snapshot();
  Json json = header_json(snapshot);
  Table facts = {{"Step", std::to_string(snapshot.step())}, {"Size", format_bytes(snapshot.bytes())}};
  for (const api::Metric& metric : snapshot.metrics()) facts.push_back({metric.name(), figure(metric.value())});

  Table rows = {{"TENSOR", "TYPE", "SHAPE", "MIN", "MAX", "MEAN", "DEVIATION"}};
  json["tensors"] = Json::array();
  for (const api::SnapshotContents::Tensor& tensor : contents.tensors()) {
    json["tensors"].push_back(json_of(tensor, {"Tensor.statistics"}));
    rows.push_back({tensor.name(), tensor.type(), fmt::format("{}", fmt::join(tensor.shape(), " x "))});
    if (!tensor.has_statistics()) continue;
    const api::SnapshotContents::Statistics& found = tensor.statistics();
    json["tensors"].back().update(json_of(found));
    for (const double value : {found.min(), found.max(), found.mean(), found.deviation()})
      rows.back().push_back(figure(value));
  }
  return {std::move(json), format_table(facts) + "\n" + format_table(rows)};
}

Reply snapshots_compare(Session& session) {
  const Arguments& given = session.arguments();
  if (!given.object && !given.step && !given.other_step) {
    throw InputError(TY_TEXT("Say what to compare: give --step N, or a second run."));
  }
  api::SnapshotPair pair;
  *pair.mutable_first() = session.run();
  *pair.mutable_second() = run_ref(given.object.value_or(given.subject), parse_step(given.other_step));
  const api::SnapshotComparison found = session.services().snapshots.compare(pair, session.call());
  const api::Snapshot& first = found.first();
  const api::Snapshot& second = found.second();
  Json json = {{"first", header_json(first)},
               {"second", header_json(second)},
               {"settings", json_of(found.settings())},
               {"tensors", Json::array()}};

  Table facts = {{"", "FIRST", "SECOND"}, {"Step", std::to_string(first.step()), std::to_string(second.step())}};
  auto names = metrics_of(first.metrics());
  names.merge(metrics_of(second.metrics()));
  for (const auto& metric : names)
    facts.push_back({metric.first, metric_or_dash(first, metric.first), metric_or_dash(second, metric.first)});
  for (const api::SnapshotComparison::SettingChange& change : found.settings())
    facts.push_back({change.key(), change.first().substr(0, 40), change.second().substr(0, 40)});

  Table rows = {{"TENSOR", "CHANGE", "RELATIVE", "LARGEST", "COSINE"}};
  for (const api::SnapshotComparison::TensorChange& tensor : found.tensors()) {
    Json& entry = json["tensors"].emplace_back(json_of(tensor, {"TensorChange.distance"}));
    rows.push_back({tensor.name(), entry["change"]});
    if (!tensor.has_distance()) continue;
    const api::SnapshotComparison::Distance& distance = tensor.distance();
    entry.update(json_of(distance));
    rows.back().insert(rows.back().end(), {figure(distance.relative()), figure(distance.largest()),
                                           distance.has_cosine() ? figure(distance.cosine()) : "-"});
  }
  return {std::move(json), format_table(facts) + "\n" + format_table(rows)};
}

}  // namespace ty::cli
