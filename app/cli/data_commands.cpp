#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/spec_from_arguments.h"
#include "engine/data/sizes.h"

namespace ty::cli {
namespace {

constexpr size_t kPrintedClasses = 50;

std::string state_name(SourceState state) {
  if (state == SourceState::unchanged) return "unchanged";
  return state == SourceState::changed ? "changed" : "missing";
}

Json dataset_json(const DatasetRecord& dataset) {
  const DatasetProfile& profile = dataset.profile;
  Settings options = import_options(profile.kind);
  options.parse(dataset.options.serialize());
  Json json = {{"name", dataset.name}, {"kind", profile.kind}, {"format", profile.format}};
  for (const Count& count : profile.counts) json[count.key] = count.value;
  json.update({{"warnings", texts_json(profile.warnings)},
               {"source", dataset.source.string()},
               {"source_state", state_name(dataset.source_state)},
               {"options", settings_json(options)},
               {"fingerprint", profile.fingerprint},
               {"added_unix_ms", dataset.added_unix_ms}});
  return json;
}

void add_class_balance(Reply& reply, const DatasetProfile& profile) {
  if (profile.classes.empty()) return;
  Table rows = {{"CLASS", "TRAINING", "VALIDATION"}};
  for (const auto& [name, train_rows, validation_rows] : profile.classes) {
    reply.json["class_balance"].push_back(
        {{"name", name}, {"train_rows", train_rows}, {"validation_rows", validation_rows}});
    rows.push_back({name, std::to_string(train_rows), std::to_string(validation_rows)});
  }
  if (rows.size() > kPrintedClasses + 1) {
    rows.resize(kPrintedClasses + 1);
    rows.push_back({fmt::format("({} more; --json has all)", profile.classes.size() - kPrintedClasses)});
  }
  reply.text += "\n" + format_table(rows);
}

Json histogram_json(const ColumnHistogram& histogram) {
  if (histogram.counts.empty()) return {};
  if (!histogram.categories.empty()) return {{"categories", histogram.categories}, {"counts", histogram.counts}};
  return {{"low", histogram.low},
          {"high", histogram.high},
          {"bin_width", histogram.bin_width},
          {"counts", histogram.counts}};
}

std::string bars_text(const std::vector<int64_t>& counts) {
  constexpr std::array<std::string_view, 9> kBars = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  std::string bars;
  for (const int64_t count : counts) bars += kBars[count <= 0 ? 0 : std::ceil(8.0 * count / std::ranges::max(counts))];
  return bars;
}

std::string values_text(const ColumnProfile& column) {
  constexpr size_t kPrintedCategories = 3;
  const ColumnHistogram& histogram = column.histogram;
  if (histogram.bin_width > 0 && column.type == "date") {
    const auto day = [](double days) { return fmt::gmtime(static_cast<std::time_t>(std::floor(days)) * 86400); };
    return fmt::format("{:%F} to {:%F}", day(histogram.low), day(histogram.high));
  }
  if (histogram.bin_width > 0 && column.distinct == 1) return fmt::format("{}", static_cast<float>(histogram.low));
  if (histogram.bin_width > 0)
    return fmt::format("{} to {}", static_cast<float>(histogram.low), static_cast<float>(histogram.high));
  std::vector<std::string> names = histogram.categories;
  names.resize(std::min(names.size(), kPrintedCategories));
  return joined(names) + (names.size() < histogram.categories.size() ? " ..." : "");
}

void add_columns(Reply& reply, const DatasetProfile& profile) {
  if (profile.columns.empty()) return;
  Table rows = {{"COLUMN", "TYPE", "MISSING", "DISTINCT", "MISSING %", "HISTOGRAM", "VALUES"}};
  for (const ColumnProfile& column : profile.columns) {
    const double share = static_cast<double>(column.missing) / std::max<int64_t>(profile.sizes<TableSizes>().rows, 1);
    reply.json["column_profiles"].push_back({{"name", column.name},
                                             {"type", column.type},
                                             {"missing", column.missing},
                                             {"distinct", column.distinct},
                                             {"missing_share", share},
                                             {"histogram", histogram_json(column.histogram)}});
    rows.push_back({column.name, column.type, std::to_string(column.missing), std::to_string(column.distinct),
                    fmt::format("{:.1f}", 100 * share), bars_text(column.histogram.counts), values_text(column)});
  }
  reply.text += "\n" + format_table(rows);
}

Reply dataset_reply(const DatasetRecord& dataset) {
  const DatasetProfile& profile = dataset.profile;
  Table rows = {{"Dataset", dataset.name},
                {"Kind", fmt::format("{} ({})", profile.kind, profile.format)},
                {"Source", fmt::format("{} ({})", dataset.source.string(), state_name(dataset.source_state))}};
  for (const Count& count : profile.counts) rows.push_back({count.label.str(), std::to_string(count.value)});
  for (const Text& warning : profile.warnings) rows.push_back({"Warning", warning.str()});
  for (const Text& file : profile.unreadable) rows.push_back({"Left out", file.str()});
  Reply reply{dataset_json(dataset), format_table(rows)};
  if (profile.kind == "images") reply.json["unreadable_files"] = texts_json(profile.unreadable);
  add_class_balance(reply, profile);
  add_columns(reply, profile);
  return reply;
}

Settings with_import_options(const Session& session, Settings options) {
  for (std::string_view assignment : session.arguments().assignments) {
    if (assignment.starts_with(kImportPrefix)) assignment.remove_prefix(kImportPrefix.size());
    options.assign(assignment);
  }
  return options;
}

Catalog& catalog_of(Session& session) { return session.workbench().catalog(); }

}  // namespace

Reply data_add(Session& session) {
  const Arguments& given = session.arguments();
  const Settings options = with_import_options(session, import_options());
  return dataset_reply(catalog_of(session).add(given.subject, session.name(), lower_case(given.kind.value_or("")),
                                               options, session.progress()));
}

Reply data_list(Session& session) {
  Json datasets = Json::array();
  Table rows = {{"NAME", "KIND", "SIZE", "SOURCE", "STATE"}};
  for (const DatasetRecord& dataset : catalog_of(session).list(session.arguments().search.value_or(""))) {
    datasets.push_back(dataset_json(dataset));
    std::vector<std::string> size;
    for (const Count& count : dataset.profile.counts) {
      if (size.size() < 2) size.push_back(fmt::format("{} {}", count.value, count.key));
    }
    rows.push_back(
        {dataset.name, dataset.profile.kind, joined(size), dataset.source.string(), state_name(dataset.source_state)});
  }
  session.notice(catalog_of(session).problems());
  return {{{"datasets", datasets}}, datasets.empty() ? "No datasets found.\n" : format_table(rows)};
}

Reply data_show(Session& session) {
  Catalog& catalog = catalog_of(session);
  DatasetRecord dataset = catalog.get(session.arguments().subject);
  if (dataset.source_state == SourceState::changed) dataset = catalog.confirmed(dataset, session.progress());
  const Distribution& plot = dataset.profile.distribution;
  Reply reply = dataset_reply(dataset);
  reply.json["distribution"] = {
      {"x_label", plot.x_label.str()}, {"y_label", plot.y_label.str()}, {"x", plot.x}, {"y", plot.y}};
  return reply;
}

Reply data_preview(Session& session) {
  const std::string& operand = session.arguments().subject;
  const DatasetRecord dataset =
      named_dataset(session, operand).value_or(DatasetRecord{.source = operand, .options = import_options()});
  const Preview preview = preview_dataset(dataset.source, with_import_options(session, dataset.options));

  Table rows = {preview.column_names, {}};
  for (const Text& role : preview.column_roles) rows[1].push_back(role.empty() ? "" : "(" + role.str() + ")");
  rows.insert(rows.end(), preview.rows.begin(), preview.rows.end());
  Reply reply;
  if (preview.problem)
    reply = failure_reply(std::make_exception_ptr(InputError(preview.problem->where(), preview.problem->text())));
  reply.json.update({{"kind", preview.kind},
                     {"options", settings_json(preview.detected)},
                     {"column_names", preview.column_names},
                     {"column_roles", texts_json(preview.column_roles)},
                     {"first_rows", preview.rows}});
  reply.text = format_table(rows) + "Read with\n" + format_table(settings_table(preview.detected));
  return reply;
}

Reply data_rename(Session& session) {
  const Arguments& given = session.arguments();
  catalog_of(session).rename(given.subject, *given.object);
  return dataset_reply(catalog_of(session).get(*given.object));
}

Reply data_refresh(Session& session) {
  const Arguments& given = session.arguments();
  return dataset_reply(catalog_of(session).refresh(given.subject, given.object.value_or(""), session.progress()));
}

Reply data_remove(Session& session) {
  const std::string& name = session.arguments().subject;
  catalog_of(session).remove(name);
  return {{{"removed", name}}, fmt::format("Removed the dataset \"{}\". Its source is untouched.\n", name)};
}

}  // namespace ty::cli
