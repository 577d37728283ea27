#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {
namespace {

constexpr size_t kPrintedClasses = 50;

std::string state_name(const api::Dataset& dataset) {
  return lower_case(api::Dataset::SourceState_Name(dataset.source_state()));
}

Json dataset_json(Session& session, const api::Dataset& dataset) {
  Json json = {{"name", dataset.name()}, {"kind", dataset.kind()}, {"format", dataset.format()}};
  for (const api::Dataset::Count& count : dataset.counts()) json[count.key()] = count.value();
  json.update({{"warnings", json_of(dataset.warnings())},
               {"source", dataset.source()},
               {"source_state", state_name(dataset)},
               {"read_differently", dataset.read_differently()},
               {"options", settings_json(session.models().import_options().at(dataset.kind()), dataset.options())},
               {"fingerprint", dataset.fingerprint()},
               {"added_unix_ms", dataset.added_unix_ms()}});
  return json;
}

void add_class_balance(Reply& reply, const api::Dataset& dataset) {
  reply.json["class_balance"] = json_of(dataset.class_balance());
  Table rows = {{"CLASS", "TRAINING", "VALIDATION"}};
  for (const api::Dataset::Class& one : dataset.class_balance())
    rows.push_back({one.name(), std::to_string(one.train_rows()), std::to_string(one.validation_rows())});
  if (const size_t classes = rows.size() - 1; classes > kPrintedClasses) {
    rows.resize(kPrintedClasses + 1);
    rows.push_back({fmt::format("({} more; --json has all)", classes - kPrintedClasses)});
  }
  reply.text += "\n" + format_table(rows);
}

Json histogram_json(const api::Dataset::Histogram& histogram) {
  if (histogram.counts().empty()) return {};
  if (histogram.categories().empty()) return json_of(histogram, {"Histogram.categories"});
  return {{"categories", histogram.categories()}, {"counts", histogram.counts()}};
}

std::string bars_text(const std::vector<int64_t>& counts) {
  constexpr std::array<std::string_view, 9> kBars = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  std::string bars;
  for (const int64_t count : counts) bars += kBars[count <= 0 ? 0 : std::ceil(8.0 * count / std::ranges::max(counts))];
  return bars;
}

std::string values_text(const api::Dataset::Column& column) {
  constexpr size_t kPrintedCategories = 3;
  const api::Dataset::Histogram& histogram = column.histogram();
  if (histogram.bin_width() > 0 && column.type() == "date") {
    const auto day = [](double days) { return fmt::gmtime(static_cast<std::time_t>(std::floor(days)) * 86400); };
    return fmt::format("{:%F} to {:%F}", day(histogram.low()), day(histogram.high()));
  }
  if (histogram.bin_width() > 0 && column.distinct() == 1)
    return fmt::format("{}", static_cast<float>(histogram.low()));
  if (histogram.bin_width() > 0)
    return fmt::format("{} to {}", static_cast<float>(histogram.low()), static_cast<float>(histogram.high()));
  std::vector<std::string> names = vector_of(histogram.categories());
  names.resize(std::min(names.size(), kPrintedCategories));
  return joined(names) + (std::ssize(names) < histogram.categories_size() ? " ..." : "");
}

void add_columns(Reply& reply, const api::Dataset& dataset) {
  Table rows = {{"COLUMN", "TYPE", "MISSING", "DISTINCT", "MISSING %", "HISTOGRAM", "VALUES"}};
  for (const api::Dataset::Column& column : dataset.column_profiles()) {
    const Json json = json_of(column, {"Column.histogram", "Column.more_distinct", "Column.whole_numbers"});
    reply.json["column_profiles"].emplace_back(json)["histogram"] = histogram_json(column.histogram());
    rows.push_back({column.name(), column.type(), std::to_string(column.missing()), std::to_string(column.distinct()),
                    fmt::format("{:.1f}", 100 * column.missing_share()),
                    bars_text(vector_of(column.histogram().counts())), values_text(column)});
  }
  reply.text += "\n" + format_table(rows);
}

Reply dataset_reply(Session& session, const api::Dataset& dataset) {
  Table rows = {{"Dataset", dataset.name()},
                {"Kind", fmt::format("{} ({})", dataset.kind(), dataset.format())},
                {"Source", fmt::format("{} ({})", dataset.source(), state_name(dataset))}};
  for (const api::Dataset::Count& count : dataset.counts())
    rows.push_back({english(count.label()), std::to_string(count.value())});
  for (const api::Text& warning : dataset.warnings()) rows.push_back({"Warning", english(warning)});
  for (const api::Text& file : dataset.unreadable_files()) rows.push_back({"Left out", english(file)});
  Reply reply{dataset_json(session, dataset), format_table(rows)};
  if (dataset.kind() == "images") reply.json["unreadable_files"] = json_of(dataset.unreadable_files());
  if (!dataset.class_balance().empty()) add_class_balance(reply, dataset);
  if (!dataset.column_profiles().empty()) add_columns(reply, dataset);
  return reply;
}

api::ImportRequest import_request(const Session& session) {
  api::ImportRequest request;
  request.set_source(session.arguments().subject);
  add_all(request.mutable_assignments(), session.arguments().assignments);
  request.set_name(session.name());
  request.set_kind(session.arguments().kind.value_or(""));
  return request;
}

api::ChangeDatasetRequest change_request(const Session& session) {
  api::ChangeDatasetRequest request;
  request.set_name(session.arguments().subject);
  request.set_to(session.arguments().object.value_or(""));
  add_all(request.mutable_assignments(), session.arguments().assignments);
  return request;
}

}  // namespace

Reply data_add(Session& session) {
  return dataset_reply(session, session.services().datasets.add(import_request(session), session.call()));
}

Reply data_list(Session& session) {
  const api::DatasetList list =
      session.services().datasets.list(value_of(session.arguments().search.value_or("")), session.call());
  Json datasets = Json::array();
  Table rows = {{"NAME", "KIND", "SIZE", "SOURCE", "STATE"}};
  for (const api::Dataset& dataset : list.datasets()) {
    datasets.push_back(dataset_json(session, dataset));
    std::vector<std::string> size;
    for (const api::Dataset::Count& count : dataset.counts()) {
      if (size.size() < 2) size.push_back(fmt::format("{} {}", count.value(), count.key()));
    }
    rows.push_back({dataset.name(), dataset.kind(), joined(size), dataset.source(),
                    state_name(dataset) + (dataset.read_differently() ? ", but now read differently" : "")});
  }
  return {{{"datasets", datasets}}, datasets.empty() ? "No datasets found.\n" : format_table(rows)};
}

Reply data_show(Session& session) {
  const api::Dataset dataset = session.services().datasets.show(value_of(session.arguments().subject), session.call());
  Reply reply = dataset_reply(session, dataset);
  reply.json["distribution"] = json_of(dataset.distribution());
  return reply;
}

Reply data_preview(Session& session) {
  const api::Preview preview = session.services().datasets.preview(import_request(session), session.call());
  const api::Schema& schema = session.models().import_options().at("");
  Table rows = {vector_of(preview.column_names()), {}};
  for (const api::Text& role : preview.column_roles())
    rows[1].push_back(role.pattern().empty() ? "" : "(" + english(role) + ")");
  for (const api::Preview::Row& row : preview.rows()) rows.push_back(vector_of(row.cells()));

  Reply reply = preview.has_problem() ? failure_reply(preview.problem()) : Reply();
  reply.json.update({{"kind", preview.kind()},
                     {"options", settings_json(schema, preview.options())},
                     {"column_names", preview.column_names()},
                     {"column_roles", json_of(preview.column_roles())},
                     {"first_rows", Table(rows.begin() + 2, rows.end())}});
  reply.text = format_table(rows) + "Read with\n" + format_table(settings_table(schema, preview.options()));
  return reply;
}

Reply data_rename(Session& session) {
  return dataset_reply(session, session.services().datasets.rename(change_request(session), session.call()));
}

Reply data_refresh(Session& session) {
  return dataset_reply(session, session.services().datasets.refresh(change_request(session), session.call()));
}

Reply data_remove(Session& session) {
  const std::string& name = session.arguments().subject;
  session.services().datasets.remove(value_of(name), session.call());
  return {{{"removed", name}}, fmt::format("Removed the dataset \"{}\". Its source is untouched.\n", name)};
}

}  // namespace ty::cli
