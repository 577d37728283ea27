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

void add_settings(ReferenceSection& section, const api::Schema& schema, const std::string& model) {
  if (!model.empty()) section.models.push_back(model);
  auto next = section.entries.begin();
  for (const api::Setting& setting : schema.settings()) {
    auto entry =
        std::ranges::find(section.entries, setting.key(), [](const auto& known) { return known.setting.key(); });
    if (entry == section.entries.end()) entry = section.entries.insert(next, {setting});
    if (!model.empty()) entry->models.push_back(model);
    next = entry + 1;
  }
}

std::string values_of(const api::Setting& setting) {
  if (setting.type() == api::Setting::CHOICE) return joined(vector_of(setting.choices()));
  if (setting.type() == api::Setting::BOOLEAN) return "true, false";
  if (setting.type() == api::Setting::PATH) return "a path";
  if (setting.type() == api::Setting::TEXT) return setting.code() ? "lines of text" : "text";
  if (setting.has_min() && setting.has_max()) return fmt::format("{} to {}", setting.min(), setting.max());
  if (setting.has_min()) return fmt::format("{} or more", setting.min());
  return setting.has_max() ? fmt::format("up to {}", setting.max()) : "a number";
}

std::string default_of(const api::Setting& setting) {
  const std::string value = setting_value(setting, {}).value_or("auto");
  return value.empty() ? "none" : value;
}

std::string meaning_of(const ReferenceSection& section, const ReferenceEntry& entry) {
  std::string meaning = english(entry.setting.help());
  if (entry.models != section.models) meaning += " Only for " + joined(entry.models) + ".";
  if (entry.setting.changeable()) meaning += " Can change on resume.";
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

std::string presets_markdown(const std::vector<api::ModelInfo>& models) {
  std::string page = "\n## Presets\n\n`--preset NAME` applies these before any `--set`.\n\n";
  page += "| Model | Preset | Sets |\n|---|---|---|\n";
  for (const api::ModelInfo& model : models) {
    for (const api::ModelInfo::Preset& preset : model.presets()) {
      if (preset.set().empty()) continue;
      page += table_row({model.name(), "`" + preset.name() + "`", "`" + joined(vector_of(preset.set()), "`, `") + "`"});
    }
  }
  return page;
}

}  // namespace

std::vector<ReferenceSection> reference_sections(const std::vector<api::ModelInfo>& models,
                                                 const api::Schema& import_options) {
  std::vector<ReferenceSection> sections;
  for (auto next = models.begin(); next != models.end();) {
    ReferenceSection training{"training"};
    ReferenceSection evaluation{"evaluation"};
    for (const int family = next->family(); next != models.end() && next->family() == family; ++next) {
      add_settings(training, next->settings(), next->name());
      add_settings(evaluation, next->evaluation_options(), next->name());
    }
    training.title = "Training " + joined(training.models);
    evaluation.title = "Evaluating " + joined(evaluation.models);
    sections.push_back(training);
    if (!evaluation.entries.empty()) sections.push_back(evaluation);
  }
  add_settings(sections.emplace_back(ReferenceSection{"import", "Importing data"}), import_options, "");
  return sections;
}

std::string reference_text(const std::vector<ReferenceSection>& sections) {
  std::string text;
  for (const ReferenceSection& section : sections) {
    text += (text.empty() ? "" : "\n") + section.title + "\n";
    for (const ReferenceEntry& entry : section.entries) {
      text += fmt::format("  {} ({}; default {})\n      {}\n", entry.setting.key(), values_of(entry.setting),
                          default_of(entry.setting), meaning_of(section, entry));
    }
  }
  return text;
}

std::string reference_markdown(const std::vector<ReferenceSection>& sections,
                               const std::vector<api::ModelInfo>& models) {
  std::string page(kPageStart);
  for (const ReferenceSection& section : sections) {
    page += "\n## " + section.title + "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
    for (const ReferenceEntry& entry : section.entries) {
      page += table_row({"`" + entry.setting.key() + "`", default_of(entry.setting), values_of(entry.setting),
                         meaning_of(section, entry)});
    }
  }
  return page + presets_markdown(models);
}

}  // namespace ty::cli
