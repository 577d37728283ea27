#include "engine/family/graphvite_file.h"

#include <yaml-cpp/yaml.h>

#include <charconv>

#include "engine/schema/values.h"

namespace ty {
namespace {

using Entry = GraphViteFile::Entry;

/// Flattens YAML into dotted keys, up to a limit: aliases can make a small file stand for a huge or endless tree.
class Flattener {
 public:
  explicit Flattener(const fs::path& file) : file_(file) {}

  std::vector<Entry> entries;

  void add(const YAML::Node& node, const std::string& key, int64_t line) {
    constexpr int kMostNodes = 1000;
    if (++nodes_ > kMostNodes || key.size() > 200)
      throw InputError({file_, line}, TY_TEXT("This holds far more than a GraphVite file does. Give one of those."));
    if (node.IsMap()) {
      for (const auto& item : node)
        add(item.second, (key.empty() ? "" : key + ".") + item.first.Scalar(), item.first.Mark().line + 1);
      return;
    }
    // The last of a repeated key counts, as in GraphVite.
    std::erase_if(entries, [&](const Entry& earlier) { return earlier.key == key; });
    Entry entry{key, {}, line};
    if (node.IsScalar()) entry.values = {node.Scalar()};
    for (size_t at = 0; node.IsSequence() && at < node.size(); ++at) {
      node[at].IsScalar() && ++nodes_ <= kMostNodes ? entry.values.push_back(node[at].Scalar())
                                                    : add(node[at], key + "[" + std::to_string(at) + "]", line);
    }
    if (!entry.values.empty() || (node.IsSequence() && node.size() == 0)) entries.push_back(std::move(entry));
  }

 private:
  const fs::path& file_;
  int nodes_ = 0;
};

/// Drops separators and letter case, so that "FB15k-237" matches "fb15k237".
std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char letter) { return std::string_view(" ._-").find(letter) != std::string_view::npos; });
  return letters;
}

/// Finds the files beside `source` whose name has a word that starts with `word`. If one name has no other word, only
/// that file is returned.
std::vector<fs::path> siblings_with(const fs::path& source, const std::string& word) {
  std::vector<fs::path> found;
  for (const fs::path& file :
       fs::is_regular_file(source) ? folder_entries(source.parent_path()) : std::vector<fs::path>()) {
    std::string words = " " + lower_case(file.filename().string());
    const std::string stem = words.substr(1, words.find('.') - 1);
    if (stem == word || stem == word + "s") return {file};
    std::ranges::replace_if(words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    if (file != source && words.find(" " + word) != std::string::npos) found.push_back(file);
  }
  return found;
}

}  // namespace

bool is_graphvite_file(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

GraphViteFile::GraphViteFile(const fs::path& file, std::vector<DatasetRecord> datasets)
    : file_(file), datasets_(std::move(datasets)) {
  constexpr size_t kMostBytes = size_t{1} << 18;
  const std::string text = read_file(file, kMostBytes + 1);
  if (text.size() > kMostBytes)
    throw InputError({file}, TY_TEXT("This holds far more than a GraphVite file does. Give one of those."));
  try {
    Flattener flat(file_);
    flat.add(YAML::Load(text), "", 1);
    entries_ = std::move(flat.entries);
  } catch (const YAML::Exception& failure) {
    throw InputError({file, failure.mark.line + 1},
                     TY_TEXT("This is not valid YAML: {0}. Check the indentation and the brackets."), failure.msg);
  }
  application_ = lower_case(joined(require("application").values));
}

Entry* GraphViteFile::find(const std::string& key) {
  const auto entry = std::ranges::find(entries_, key, &Entry::key);
  if (entry == entries_.end()) return nullptr;
  entry->taken = true;
  return &*entry;
}

const Entry& GraphViteFile::require(const std::string& key) {
  const Entry* entry = find(key);
  if (entry == nullptr || entry->values.empty())
    throw InputError({file_}, TY_TEXT("A GraphVite file needs the key {0}, and this one has none. Add it."), key);
  return *entry;
}

void GraphViteFile::at_key(const std::string& key, const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& failure) {
    const Entry* entry = find(key);
    throw InputError({file_, entry == nullptr ? 0 : entry->line}, Pattern{"{0}: {1}"}, key, failure.text());
  }
}

std::optional<std::string> GraphViteFile::take(const std::string& key) {
  const Entry* entry = find(key);
  if (entry == nullptr || joined(entry->values) == "auto") return std::nullopt;
  return joined(entry->values, ",");
}

std::optional<double> GraphViteFile::take_number(const std::string& key) {
  const std::optional<std::string> text = take(key);
  std::optional<double> number;
  if (text)
    at_key(key, [&] { number = std::get<double>(parse_setting({.key = key, .type = FieldType::real}, *text)); });
  return number;
}

void GraphViteFile::set(Settings& settings, std::string_view setting, const std::string& key,
                        const std::function<double(double)>& convert, std::optional<double> absent) {
  std::optional<std::string> text = take(key);
  if (const std::optional<double> number = !text ? absent : convert ? take_number(key) : std::nullopt) {
    std::array<char, 32> digits = {};
    text.emplace(digits.data(), std::to_chars(digits.begin(), digits.end(), convert ? convert(*number) : *number).ptr);
  }
  if (text) at_key(key, [&] { settings.set(setting, *text); });
}

GraphViteData GraphViteFile::resolve(const Entry& entry, const std::string& written) const {
  const size_t dot = written.rfind('.');
  if (!written.starts_with('<') || !written.ends_with('>') || dot == std::string::npos) {
    const fs::path path = std::get<std::string>(parse_setting({.type = FieldType::path}, written));
    std::error_code absent;
    return {{.source = fs::exists(path, absent) ? path : fs::absolute(file_).parent_path() / written,
             .options = import_options()}};
  }
  const std::string name = written.substr(1, dot - 1);
  const std::string split = written.substr(dot + 1, written.size() - dot - 2);
  const auto named = [&](const std::string& wanted, const auto& name_of) {
    return std::ranges::find(datasets_, letters_of(wanted),
                             [&](const DatasetRecord& one) { return letters_of(name_of(one)); });
  };
  const auto own_name = [](const DatasetRecord& one) { return one.name; };
  if (const auto exact = named(name + split, own_name); exact != datasets_.end())
    return {{.source = exact->source, .options = exact->options}, split};
  auto whole = named(name, own_name);
  if (whole == datasets_.end())
    whole = named(name, [](const DatasetRecord& one) { return one.source.parent_path().filename().string(); });
  if (whole == datasets_.end()) {
    throw InputError(
        {file_, entry.line},
        TY_TEXT(
            "{0} stands for a dataset, and the catalog has none named \"{1}\". Nothing is downloaded: add the data under that name."),
        written, name);
  }
  const bool apart = split == "test" || split == "valid" || split == "label";
  const std::vector<fs::path> beside = apart ? siblings_with(whole->source, split) : std::vector<fs::path>();
  if (beside.size() > 1) {
    throw InputError({file_, entry.line}, TY_TEXT("{0} could be {1} or {2}. Write the file's name in its place."),
                     written, beside[0], beside[1]);
  }
  return {{.source = beside.empty() ? whole->source : beside[0], .options = whole->options}, split};
}

GraphViteData GraphViteFile::data(const std::string& key) {
  const Entry& entry = require(key);
  if (entry.values.size() > 1)
    throw InputError({file_, entry.line}, TY_TEXT("{0} holds a list. Give the name of one file."), key);
  return resolve(entry, entry.values.front());
}

std::vector<GraphViteData> GraphViteFile::data_list(const std::string& key) {
  std::vector<GraphViteData> all;
  if (const Entry* entry = find(key)) {
    for (const std::string& written : entry->values) all.push_back(resolve(*entry, written));
  }
  return all;
}

std::optional<std::string> GraphViteFile::task(std::string_view name) {
  for (Entry& entry : entries_) {
    if (!entry.key.starts_with("evaluate") || !entry.key.ends_with(".task") || lower_case(joined(entry.values)) != name)
      continue;
    entry.taken = true;
    return entry.key.substr(0, entry.key.rfind('.') + 1);
  }
  return std::nullopt;
}

void GraphViteFile::save(const std::string& key, const std::string& extension) {
  const std::optional<std::string> written = take(key);
  if (!written) return;
  const fs::path file = fs::path(*written).replace_extension(extension);
  if (file != *written)
    notice({TY_TEXT("{0} is saved as {1}, since Trainyard does not write that format."), *written, file});
  run_.exports.push_back(file);
}

void GraphViteFile::cannot_honour(const std::string& key) {
  if (Entry* entry = find(key)) entry->taken = false;
}

void GraphViteFile::read_devices(RunSpec& spec) {
  // No list, an empty one and [0] all stand for whatever the computer has.
  const std::string gpus = take("resource.gpus").value_or("");
  if (!gpus.empty() && gpus != "0") {
    spec.devices = gpus;
  } else if (!discover_devices().gpus.empty()) {
    spec.devices = gpus.empty() ? "all" : gpus;
  }
  const std::string limit = "resource.gpu_memory_limit";
  if (const std::optional<std::string> bytes = take(limit))
    at_key(limit, [&] { spec.gpu_memory_bytes = parse_gpu_memory(*bytes); });
}

void GraphViteFile::read_start(RunSpec& spec) {
  const std::string key = "load.file_name";
  if (!take(key)) return;
  if (std::ranges::count(spec.settings.fields(), "start_file", &Field::key) == 0) return cannot_honour(key);
  const Entry& entry = require(key);
  fs::path written = entry.values.front();
  if (written.extension() == ".pkl") {
    notice({TY_TEXT("{0} is a pickle, so the run starts from the .npz file of that name."), written});
    written.replace_extension(".npz");
  }
  spec.settings.set("start_file", resolve(entry, written.string()).link.source.string());
}

ForeignRun GraphViteFile::read(const ModelTable& models) {
  RunSpec& spec = run_.spec;
  const std::string model = joined(require("train.model").values);
  at_key("train.model", [&] { spec = models.blank_spec(model); });
  read_devices(spec);
  const auto* reader = dynamic_cast<const GraphViteReader*>(&models.family_of(spec.model));
  if (reader == nullptr || !reader->read_graphvite(*this, spec)) {
    throw InputError({file_, require("application").line},
                     TY_TEXT("{0} is no model of the application \"{1}\". Change one of the two."), model,
                     application_);
  }
  read_start(spec);
  save("save.file_name", ".npz");
  if (take("format.comment").value_or("#") != "#") cannot_honour("format.comment");
  if (take("format.delimiters").value_or("").find_first_not_of(" \t\r\n,;|") != std::string::npos)
    cannot_honour("format.delimiters");
  std::vector<std::string> left;
  for (const Entry& entry : entries_) {
    if (!entry.taken && joined(entry.values) != "auto") left.push_back(entry.key);
  }
  if (!left.empty()) notice({TY_TEXT("Trainyard does not honour these keys: {0}."), joined(left)});
  return run_;
}

}  // namespace ty
