#include "engine/family/run_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/family/graphvite_file.h"
#include "engine/schema/values.h"
#include "engine/workspace/line_file.h"

namespace ty {
namespace {

constexpr int64_t kRunFileVersion = 2;
constexpr size_t kMostEntries = 1000;
constexpr size_t kMostRunFileBytes = size_t{64} << 20;
// Inside quotes, a backslash and a letter of the first string stand for the matching character of the second.
constexpr std::string_view kEscapeLetters = "\\\"nrt";
constexpr std::string_view kEscaped = "\\\"\n\r\t";

struct FileEntry {
  std::string key;
  std::string value;
  int64_t line = 0;
};

std::string entry_text(std::string_view key, std::string_view value) {
  const bool plain = !value.empty() && trimmed(value) == value && value.find_first_of("#\"\n\r\t") == std::string::npos;
  if (plain) return fmt::format("{} = {}\n", key, value);
  std::string escaped;
  for (const char letter : value) {
    const size_t at = kEscaped.find(letter);
    escaped += at == std::string::npos ? std::string{letter} : std::string{'\\', kEscapeLetters[at]};
  }
  return fmt::format("{} = \"{}\"\n", key, escaped);
}

std::string value_of(std::string_view text) {
  if (!trimmed(text).starts_with('"'))
    return std::string(trimmed(text.substr(0, std::min(text.find(" #"), text.find("\t#")))));
  std::string value;
  size_t at = text.find('"') + 1;
  for (; at < text.size() && text[at] != '"'; ++at) {
    const size_t escape =
        text[at] == '\\' && at + 1 < text.size() ? kEscapeLetters.find(text[at + 1]) : std::string::npos;
    value += escape == std::string::npos ? text[at] : kEscaped[escape];
    if (escape != std::string::npos) ++at;
  }
  const std::string_view rest = at < text.size() ? trimmed(text.substr(at + 1)) : "unclosed";
  if (!rest.empty() && !rest.starts_with('#')) {
    throw InputError(TY_TEXT("A value that opens with a quote must end with one, and nothing may follow it."));
  }
  return value;
}

void check_version(std::string_view written) {
  const int64_t version = parse_integer(written).value_or(0);
  if (version < 1)
    throw InputError(TY_TEXT("\"{0}\" is not a version. Write version = {1}."), written, kRunFileVersion);
  if (version > kRunFileVersion) {
    throw InputError(TY_TEXT("This run file has version {0}, and this release reads up to {1}. Update Trainyard."),
                     version, kRunFileVersion);
  }
}

/// Gives the errors of `action` their place in the file.
void at_line(const fs::path& file, int64_t line, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& failure) {
    throw InputError(Location{file, line}, failure.text());
  }
}

void add_entry(std::vector<FileEntry>& entries, std::string_view text, int64_t line) {
  const size_t sign = text.find_first_of("=:");
  if (sign == std::string::npos || entries.size() >= kMostEntries) {
    throw InputError(
        TY_TEXT("A run file has one \"key = value\" on each line. If this file is data, name a model before it."));
  }
  FileEntry entry{canonical_name(text.substr(0, sign)), value_of(text.substr(sign + 1)), line};
  if (const auto twin = std::ranges::find(entries, entry.key, &FileEntry::key); twin != entries.end()) {
    throw InputError(TY_TEXT("\"{0}\" is already given on line {1}. Keep one of the two."), entry.key, twin->line);
  }
  // The version is checked at once, since a later version may have lines that this one cannot read.
  if (entry.key == "version") check_version(entry.value);
  entries.push_back(std::move(entry));
}

std::vector<FileEntry> read_entries(std::string_view lines, const fs::path& file) {
  if (lines.size() > kMostRunFileBytes) {
    throw InputError({file}, TY_TEXT("A run file has at most 64 MiB. If this file is data, name a model before it."));
  }
  if (lines.starts_with("\xEF\xBB\xBF")) lines.remove_prefix(3);
  std::vector<FileEntry> entries;
  for (int64_t line = 1; !lines.empty(); ++line) {
    const std::string_view text = trimmed(take_line(lines));
    if (!text.empty() && !text.starts_with('#')) at_line(file, line, [&] { add_entry(entries, text, line); });
  }
  return entries;
}

/// Resolves a relative path against the file's folder. Settings would resolve it against the working folder.
std::string path_from(const fs::path& folder, const std::string& written) {
  if (written.starts_with("~/")) return std::get<std::string>(parse_setting({.type = FieldType::path}, written));
  return written.empty() ? "" : (folder / written).string();
}

bool names_a_path(const Settings& settings, const std::string& key) {
  const auto field = std::ranges::find(settings.fields(), key, &Field::key);
  return field != settings.fields().end() && field->type == FieldType::path;
}

void apply_entry(const FileEntry& entry, const fs::path& folder, const ModelTable& models, RunFile& run) {
  RunSpec& spec = run.spec;
  if (entry.key == "model") {
    spec = models.blank_spec(entry.value);
  } else if (entry.key == "preset") {
    models.apply_preset(spec, entry.value);
  } else if (entry.key == "data") {
    run.data = entry.value;
    spec.dataset.source = path_from(folder, entry.value);
  } else if (entry.key == "data_name") {
    spec.dataset.name = entry.value;
  } else if (entry.key == "data_fingerprint") {
    spec.dataset.fingerprint = entry.value;
  } else if (entry.key == "devices") {
    spec.devices = entry.value;
  } else if (entry.key == "gpu_memory") {
    spec.gpu_memory_bytes = parse_gpu_memory(entry.value);
  } else if (entry.key == "seed") {
    spec.seed = parse_seed(entry.value);
  } else if (names_a_path(spec.settings, entry.key)) {
    spec.settings.set(entry.key, path_from(folder, entry.value));
  } else if (entry.key != "version") {
    assign_to_spec(spec, entry.key + "=" + entry.value);
  }
}

/// A file that a run of version 1 stored goes on to mean that run. One that a person wrote gets today's defaults.
void upgrade_stored_run(const std::vector<FileEntry>& entries, RunSpec& spec) {
  const auto version = std::ranges::find(entries, "version", &FileEntry::key);
  if (version == entries.end() || parse_integer(version->value) != 1 || spec.dataset.fingerprint.empty()) return;
  for (const Field& field : spec.settings.fields()) {
    if (field.in_version_1 && std::ranges::count(entries, field.key, &FileEntry::key) == 0)
      spec.settings.set(field.key, *field.in_version_1);
  }
}

std::string settings_text(const Settings& settings, std::string_view prefix) {
  std::string text;
  for (const Field& field : settings.fields()) {
    if (settings.is_set(field.key)) text += entry_text(std::string(prefix) + field.key, *settings.get(field.key));
  }
  return text;
}

}  // namespace

std::optional<ForeignRun> read_foreign_file(const fs::path& file, const ModelTable& models,
                                            const std::vector<DatasetRecord>& datasets, const MovedFiles& moved) {
  if (is_graphvite_file(file)) return GraphViteFile(file, datasets).read(models);
  for (const Family* family : models.families()) {
    const auto* reader = dynamic_cast<const ForeignRunReader*>(family);
    if (reader == nullptr) continue;
    if (std::optional<ForeignRun> run = reader->read_foreign_run(file, moved)) return run;
  }
  return std::nullopt;
}

bool is_run_file(const fs::path& file) {
  constexpr size_t kHeadBytes = 16 << 10;
  const std::string head = read_file(file, kHeadBytes);
  std::set<std::string> keys;
  for (std::string_view lines = head; !lines.empty();) {
    const std::string_view line = take_line(lines);
    if (const size_t sign = line.find_first_of("=:"); sign != std::string::npos)
      keys.insert(canonical_name(line.substr(0, sign)));
  }
  return keys.contains("model") && (keys.contains("data") || file.extension() == ".run");
}

RunFile read_run_file(const fs::path& file, const ModelTable& models, const std::vector<DatasetRecord>& datasets) {
  if (std::error_code absent; fs::is_directory(file, absent))
    throw InputError({file}, TY_TEXT("This is a folder, and no run file. If it is data, name a model before it."));
  if (const std::optional<ForeignRun> foreign = read_foreign_file(file, models, datasets))
    return {foreign->spec, foreign->spec.dataset.source.string(), foreign->notices, foreign->exports};
  return parse_run_file(read_file(file, kMostRunFileBytes + 1), file, models);
}

RunFile parse_run_file(std::string_view text, const fs::path& file, const ModelTable& models) {
  std::vector<FileEntry> entries = read_entries(text, file);
  for (const char* key : {"model", "data"}) {
    const auto entry = std::ranges::find(entries, key, &FileEntry::key);
    if (entry == entries.end() || entry->value.empty()) {
      throw InputError({file}, TY_TEXT("A run file needs a line \"{0} = ...\", and this one has none."), key);
    }
  }
  // Wherever they stand, the model comes first, and the settings overrule the preset.
  std::ranges::stable_sort(
      entries, {}, [](const FileEntry& entry) { return std::pair(entry.key != "model", entry.key != "preset"); });
  RunFile run;
  const fs::path folder = fs::absolute(file).parent_path();
  for (const FileEntry& entry : entries) at_line(file, entry.line, [&] { apply_entry(entry, folder, models, run); });
  upgrade_stored_run(entries, run.spec);
  return run;
}

std::string run_file_text(const RunSpec& spec) {
  std::string text = "# A Trainyard run file. To train it anew: trainyard-cli train FILE\n";
  text += entry_text("version", std::to_string(kRunFileVersion));
  text += entry_text("model", spec.model);
  text += entry_text("data", spec.dataset.source.string());
  text += entry_text("data_name", spec.dataset.name);
  text += entry_text("data_fingerprint", spec.dataset.fingerprint);
  text += settings_text(spec.dataset.options, kImportPrefix);
  text += entry_text("devices", spec.devices);
  if (spec.gpu_memory_bytes > 0) text += entry_text("gpu_memory", std::to_string(spec.gpu_memory_bytes));
  text += entry_text("seed", std::to_string(spec.seed));
  return text + "\n" + settings_text(spec.settings, "");
}

}  // namespace ty
