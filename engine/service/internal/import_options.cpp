#include "engine/service/internal/import_options.h"

#include <algorithm>

#include "engine/data/dataset.h"
#include "engine/data/graphs/node_table.h"

namespace ty {
namespace {

bool offers(const Settings& options, std::string_view key) {
  return std::ranges::count(options.fields(), key, &Field::key) > 0;
}

/// A graph with a table of nodes also takes the options that say how to read that table.
bool reads_node_table(const Settings& options, const std::string& key) {
  return options.is_set("nodes") && data::node_table_options(options).is_set(key);
}

}  // namespace

void check_options(const Settings& given, std::string_view kind) {
  const std::vector<std::string>& kinds = given.field("kind").choices;
  if (std::ranges::count(kinds, kind) == 0) return;
  const Settings applicable = import_options(kind);
  for (const Field& field : given.fields()) {
    if (!given.is_set(field.key) || offers(applicable, field.key) || reads_node_table(given, field.key)) continue;
    if (field.key == "target" && kind == "table")
      throw InputError(
          TY_TEXT("\"target\" names a column of an edge list. The column to predict is the setting \"label\"."));
    std::vector<std::string> others = kinds;
    std::erase_if(others, [&](const std::string& other) { return !offers(import_options(other), field.key); });
    throw InputError(
        TY_TEXT("The import option \"{0}\" does not apply to data of the kind \"{1}\", only to: {2}. Leave it out."),
        field.key, kind, joined(others));
  }
}

Settings applicable_options(Settings stored) {
  const Settings applicable = import_options(stored.get("kind").value_or("graph"));
  for (const Field& field : stored.fields()) {
    if (!offers(applicable, field.key) && !reads_node_table(stored, field.key)) stored.unset(field.key);
  }
  return stored;
}

}  // namespace ty
