// The commands that describe the program itself.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "app/cli/settings_reference.h"
#include "engine/core/version.h"

namespace ty::cli {
namespace {

std::string_view type_name(FieldType type) {
  // In the order of the enumeration.
  constexpr std::array kNames = {"integer", "real", "boolean", "choice", "text", "path"};
  return kNames.at(static_cast<size_t>(type));
}

Json entry_json(const ReferenceSection& section, const ReferenceEntry& entry) {
  const Field& field = entry.field;
  return {{"key", field.key},
          {"group", section.group},
          {"models", entry.models},
          {"label", field.label.str()},
          {"help", field.help.str()},
          {"type", type_name(field.type)},
          {"default", value_json(field, field.default_value)},
          {"min", or_null(field.min)},
          {"max", or_null(field.max)},
          {"choices", field.choices},
          {"advanced", field.advanced},
          {"changeable", field.changeable}};
}

}  // namespace

Reply show_help(Session& session) { return {{{"help", session.arguments().help}}, session.arguments().help}; }

Reply show_version(Session& /*session*/) {
  return {{{"version", version()}}, fmt::format("trainyard-cli {}\n", version())};
}

Reply list_models(Session& session) {
  Json models = Json::array();
  Table rows;
  for (const ModelInfo& model : session.models().models()) {
    rows.push_back({model.name, model.help.str()});
    Json presets = Json::array();
    for (const Preset& preset : model.presets) {
      presets.push_back({{"name", preset.name}, {"help", preset.help.str()}, {"set", preset.assignments}});
      rows.push_back({"  --preset " + preset.name, preset.help.str()});
    }
    Json formats = Json::array();
    for (const ExportFormat& format : session.models().family_of(model.name).export_formats()) {
      formats.push_back(format.extension);
    }
    models.push_back({{"name", model.name},
                      {"label", model.label.str()},
                      {"help", model.help.str()},
                      {"kind", model.dataset_kind},
                      {"other_kinds", model.other_kinds},
                      {"presets", presets},
                      {"export_formats", formats}});
  }
  return {{{"models", models}}, format_table(rows)};
}

Reply list_settings(Session& session) {
  const std::string& only = session.arguments().subject;
  const std::vector<ModelInfo> models =
      only.empty() ? session.models().models() : std::vector{session.models().info_of(only)};
  const std::vector<ReferenceSection> sections = reference_sections(session.models(), models);
  Reply reply;
  for (const ReferenceSection& section : sections) {
    for (const ReferenceEntry& entry : section.entries) reply.json["settings"].push_back(entry_json(section, entry));
  }
  reply.text = session.arguments().markdown ? reference_markdown(sections, models) : reference_text(sections);
  return reply;
}

}  // namespace ty::cli
