// Comparing runs, and doing one again.

#include "engine/run/workbench_parts.h"

namespace ty {
namespace {

std::string command_word(const std::string& text) {
  const auto is_plain = [](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           std::string_view("_-+=.,/:").find(letter) != std::string_view::npos;
  };
  return !text.empty() && std::ranges::all_of(text, is_plain) ? text : shell_word(text);
}

void add_assignments(std::vector<std::string>& words, const Settings& settings, std::string_view prefix) {
  for (const Field& field : settings.fields()) {
    if (!settings.is_set(field.key)) continue;
    words.insert(words.end(), {"--set", std::string(prefix) + field.key + "=" + *settings.get(field.key)});
  }
}

}  // namespace

RunSpec Workbench::cloned_spec(std::string_view run) const {
  const RunFolder folder = run_folder(run);
  RunSpec spec = parts_->spec_of(folder);
  const Family& family = family_of(spec.model);
  const DatasetProfile data = parse_profile(folder.origin().profile);
  const auto outcome = [&](const RunSpec& some) -> std::optional<FlatSpec> {
    try {
      return flattened(resolved_spec(some, family, data));
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  const std::optional<FlatSpec> wanted = outcome(spec);
  if (!wanted) return spec;
  // One setting may be needed only as long as another is there, so it takes two rounds.
  for (int round = 0; round < 2; ++round) {
    for (const Field& field : std::vector(spec.settings.fields())) {
      if (!spec.settings.is_set(field.key)) continue;
      RunSpec without = spec;
      without.settings.unset(field.key);
      if (outcome(without) == wanted) spec = std::move(without);
    }
  }
  for (const DatasetRecord& dataset : parts_->catalog.with_fingerprint(spec.dataset.fingerprint)) {
    if (dataset.source == spec.dataset.source) spec.dataset.name = dataset.name;
  }
  return spec;
}

std::string Workbench::command_for(std::string_view run) const {
  const RunSpec spec = cloned_spec(run);
  std::vector<std::string> words = {"trainyard-cli", "--workspace", root(), "train", spec.model, spec.dataset.source};
  add_assignments(words, spec.dataset.options, kImportPrefix);
  add_assignments(words, spec.settings, "");
  words.insert(words.end(), {"--seed", std::to_string(spec.seed), "--devices", spec.devices});
  if (spec.gpu_memory_bytes > 0) words.insert(words.end(), {"--gpu-memory", std::to_string(spec.gpu_memory_bytes)});
  std::ranges::transform(words, words.begin(), command_word);
  return joined(words, " ");
}

Comparison Workbench::compare(const std::vector<std::string>& runs, std::string_view metric) const {
  std::multimap<std::string, fs::path> folders;
  for (const RunIndex::Entry& entry : parts_->runs.entries()) {
    if (!entry.trashed) folders.emplace(entry.name, entry.folder);
  }
  std::vector<ComparedRun> compared;
  for (const std::string& name : runs) {
    const RunFolder folder = folders.count(name) == 1 ? RunFolder(folders.find(name)->second) : run_folder(name);
    const auto is_it = [&](const ComparedRun& other) { return other.record.folder.native() == folder.path().native(); };
    if (std::ranges::none_of(compared, is_it))
      compared.push_back({folder.record(), flattened(parts_->spec_of(folder))});
  }
  return compare_runs(std::move(compared), parts_->models.metrics(), metric);
}

}  // namespace ty
