#include "app/cli/settings_reference.h"

#include <fmt/format.h>

#include <algorithm>

namespace ty::cli {
namespace {

constexpr std::string_view kPageStart = R"(# Settings

Give a setting as `--set KEY=VALUE`, or as a line of a [run file](command-line.md#run-files). The desktop's forms have
the same ones. A default of `auto` follows from the data: `trainyard-cli plan` shows the value that a run would get.

This page is the output of `trainyard-cli settings --markdown`. To change it, edit the setting's `.proto` file and run
that again.
)";

void add_fields(ReferenceSection& section, const Settings& settings, const std::string& model) {
  if (!model.empty()) section.models.push_back(model);
  auto next = section.entries.begin();
  for (const Field& field : settings.fields()) {
    auto entry = std::ranges::find(section.entries, field.key, [](const auto& known) { return known.field.key; });
    if (entry == section.entries.end()) entry = section.entries.insert(next, {field});
    if (!model.empty()) entry->models.push_back(model);
    next = entry + 1;
  }
}

std::string values_of(const Field& field) {
  if (field.type == FieldType::choice) return joined(field.choices);
  if (field.type == FieldType::boolean) return "true, false";
  if (field.type == FieldType::path) return "a path";
  if (field.type == FieldType::text) return field.code ? "lines of text" : "text";
  if (field.min && field.max) return fmt::format("{} to {}", *field.min, *field.max);
  if (field.min) return fmt::format("{} or more", *field.min);
  return field.max ? fmt::format("up to {}", *field.max) : "a number";
}

std::string default_of(const Field& field) {
  return field.default_value == "" ? "none" : field.default_value.value_or("auto");
}

std::string meaning_of(const ReferenceSection& section, const ReferenceEntry& entry) {
  std::string meaning = entry.field.help.str();
  if (entry.models != section.models) meaning += " Only for " + joined(entry.models) + ".";
  if (entry.field.changeable) meaning += " Can change on resume.";
  return meaning;
}

std::string table_row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) {
    row += ' ';
    for (const char letter : cell) row += letter == '|' ? std::string("\\|") : std::string{letter};
    row += " |";
  }
  return row + "\n";
}

std::string presets_markdown(const std::vector<ModelInfo>& models) {
  std::string page = "\n## Presets\n\n`--preset NAME` applies these before any `--set`.\n\n";
  page += "| Model | Preset | Sets |\n|---|---|---|\n";
  for (const ModelInfo& model : models) {
    for (const Preset& preset : model.presets) {
      if (preset.assignments.empty()) continue;
      page += table_row({model.name, "`" + preset.name + "`", "`" + joined(preset.assignments, "`, `") + "`"});
    }
  }
  return page;
}

}  // namespace

std::vector<ReferenceSection> reference_sections(const ModelTable& table, const std::vector<ModelInfo>& models) {
  std::vector<ReferenceSection> sections;
  for (const Family* family : table.families()) {
    ReferenceSection training{"training"};
    ReferenceSection evaluation{"evaluation"};
    for (const ModelInfo& model : models) {
      if (&table.family_of(model.name) != family) continue;
      add_fields(training, family->settings(model.name), model.name);
      add_fields(evaluation, family->evaluation_options(), model.name);
    }
    if (training.models.empty()) continue;
    training.title = "Training " + joined(training.models);
    evaluation.title = "Evaluating " + joined(evaluation.models);
    sections.push_back(training);
    if (!evaluation.entries.empty()) sections.push_back(evaluation);
  }
  add_fields(sections.emplace_back(ReferenceSection{"import", "Importing data"}), import_options(), "");
  return sections;
}

std::string reference_text(const std::vector<ReferenceSection>& sections) {
  std::string text;
  for (const ReferenceSection& section : sections) {
    text += (text.empty() ? "" : "\n") + section.title + "\n";
    for (const ReferenceEntry& entry : section.entries) {
      text += fmt::format("  {} ({}; default {})\n      {}\n", entry.field.key, values_of(entry.field),
                          default_of(entry.field), meaning_of(section, entry));
    }
  }
  return text;
}

std::string reference_markdown(const std::vector<ReferenceSection>& sections, const std::vector<ModelInfo>& models) {
  std::string page(kPageStart);
  for (const ReferenceSection& section : sections) {
    page += "\n## " + section.title + "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    for (const ReferenceEntry& entry : section.entries) {
      page += table_row(
          {"`" + entry.field.key + "`", default_of(entry.field), values_of(entry.field), meaning_of(section, entry)});
    }
  }
  return page + presets_markdown(models);
}

}  // namespace ty::cli
