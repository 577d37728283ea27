#include "engine/hub/repository.h"

#include <cmath>
#include <set>

#include "engine/hub/cache.h"
#include "engine/hub/environment.h"
#include "engine/hub/hashes.h"
#include "engine/hub/json.h"
#include "engine/hub/offered_models.h"
#include "engine/hub/origin.h"

namespace ty::hub {
namespace {

constexpr int64_t kMostTextBytes = 64 << 20;
constexpr size_t kMostShards = 1000;
constexpr const char* kWeightsFile = "model.safetensors";
constexpr const char* kIndexFile = "model.safetensors.index.json";

/// Whether the path is relative, and has no step that is empty, "." or "..".
bool stays_within(const std::string& path) {
  const std::string steps = "/" + path + "/";
  const auto has = [&](const char* part) { return steps.find(part) != std::string::npos; };
  const auto is_odd = [](unsigned char letter) { return letter < ' ' || letter == '\\'; };
  return path.size() < 256 && !has("//") && !has("/./") && !has("/../") && std::ranges::none_of(path, is_odd);
}

bool is_hub_path(const std::string& path) {
  constexpr const char* kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-/";
  return stays_within(path) && path.find_first_not_of(kLetters) == std::string::npos;
}

/// The cache spells the slash as "--", so the hub allows that in no name.
bool is_model_name(const std::string& name) {
  return is_hub_path(name) && std::ranges::count(name, '/') <= 1 && name.find("--") == std::string::npos;
}

/// Returns OWNER/NAME and the revision, of a base that is no folder.
std::pair<std::string, std::string> name_and_revision(const std::string& base) {
  if (std::error_code failure; fs::exists(base, failure))
    throw InputError(Location{base}, TY_TEXT("This is a file. Name the model's folder, which holds config.json."));
  const size_t at = base.find('@');
  const std::string name = base.substr(0, at);
  const OfferedModel* offered = find_offered_model(name);
  const std::string revision = at != std::string::npos ? base.substr(at + 1) : offered ? offered->commit : "main";
  if (!is_model_name(name) || !is_hub_path(revision)) {
    throw InputError(TY_TEXT("\"{0}\" is neither a folder nor a model's name. Give a folder, OWNER/NAME or "
                             "OWNER/NAME@REVISION."),
                     base);
  }
  return {offered ? offered->name : name, revision};
}

std::unique_ptr<Origin> origin_of(const std::string& base, const Progress& progress) {
  if (std::error_code failure; fs::is_directory(base, failure)) return folder_origin(base);
  const auto [name, revision] = name_and_revision(base);
  return hub_origin(name, revision, progress);
}

std::vector<std::string> shards_in(const std::string& index, const fs::path& where) {
  const Json whole = parse_json(index, where);
  const Json& files = member(whole, "weight_map");
  std::set<std::string> shards;
  for (const Json& file : files) {
    const std::string name = file.is_string() ? file.get<std::string>() : file.dump();
    if (!stays_within(name) || !name.ends_with(".safetensors"))
      throw InputError({where}, TY_TEXT("\"{0}\" is not a .safetensors file within the model's folder."), name);
    shards.insert(name);
  }
  if (shards.empty() || shards.size() > kMostShards)
    throw InputError({where}, TY_TEXT("\"weight_map\" must name from 1 to {0} files."), kMostShards);
  return {shards.begin(), shards.end()};
}

}  // namespace

Repository::Repository(const std::string& base, Progress progress)
    : progress_(std::move(progress)), origin_(origin_of(base, progress_)) {}
Repository::~Repository() = default;
Repository::Repository(Repository&&) noexcept = default;

bool Repository::is_here(const std::string& base) {
  if (std::error_code failure; fs::is_directory(base, failure)) return true;
  const auto [name, revision] = name_and_revision(base);
  const Cache cache(read_environment().cache, name);
  const std::optional<std::string> commit = is_commit(revision) ? revision : cache.commit_of(revision);
  return commit && (is_present(cache.file(*commit, kWeightsFile)) || is_present(cache.file(*commit, kIndexFile)));
}

std::string Repository::pinned_name() const { return origin_->pinned_name(); }

fs::path Repository::where(const std::string& name) const { return origin_->where(name); }

std::optional<std::string> Repository::read(const std::string& name) const {
  const bool is_json = name.ends_with(".json");
  if (!stays_within(name) || (!is_json && fs::path(name).filename() != "vocab.txt"))
    throw InputError({where("")}, TY_TEXT("\"{0}\" is not a JSON file within the model's folder."), name);
  const std::optional<int64_t> size = origin_->size(name);
  if (!size) return std::nullopt;
  if (*size > kMostTextBytes)
    throw InputError({where(name)}, TY_TEXT("This file is larger than 64 MiB, which is too large for its kind."));
  std::string text = read_file(origin_->fetch(name), kMostTextBytes);
  if (is_json) check_json(text, where(name));
  return text;
}

std::vector<std::string> Repository::weight_files() const {
  if (origin_->is_here(kWeightsFile) || (!origin_->is_here(kIndexFile) && origin_->size(kWeightsFile)))
    return {kWeightsFile};
  if (const std::optional<std::string> index = read(kIndexFile)) {
    std::vector<std::string> shards = shards_in(*index, where(kIndexFile));
    for (const std::string& shard : shards) {
      if (!origin_->size(shard))
        throw InputError({where(shard)},
                         TY_TEXT("This part of the weights is missing. Fetch or save the model again."));
    }
    return shards;
  }
  for (const char* pickle : {"pytorch_model.bin", "pytorch_model.bin.index.json"}) {
    if (!origin_->size(pickle)) continue;
    throw InputError({where(pickle)},
                     TY_TEXT("This model's weights are a pickle, which can run code and is not read. If you trust it, "
                             "load it with transformers, write it to a folder with save_pretrained(), and name that "
                             "folder."));
  }
  throw InputError({where(kWeightsFile)}, TY_TEXT("The model has no such file. Choose one with safetensors weights."));
}

int64_t Repository::download_bytes() const {
  int64_t bytes = 0;
  for (const std::string& name : weight_files()) bytes += origin_->missing_bytes(name);
  return bytes;
}

TensorList Repository::tensors() const {
  TensorList all;
  for (const std::string& name : weight_files()) {
    const auto read_range = [&](uint64_t offset, size_t size) { return origin_->read_range(name, offset, size); };
    TensorList own;
    try {
      own = read_safetensors_header(where(name), origin_->size(name).value_or(0), read_range).tensors;
    } catch (const InputError&) {
      // A damaged copy in the cache has a message of its own, which says what to delete.
      if (origin_->is_here(name)) origin_->fetch(name);
      throw;
    }
    all.merge(own);
    if (own.empty()) continue;
    throw InputError({where(name)}, TY_TEXT("The tensor \"{0}\" is in two files. Fetch or save the model again."),
                     own.begin()->first);
  }
  return all;
}

void Repository::fetch() const {
  for (const std::string& name : weight_files()) origin_->fetch(name);
}

State Repository::load(const std::function<bool(const std::string& name)>& wanted) const {
  fetch();
  // Listing the tensors refuses one that is in two shards.
  const size_t count = tensors().size();
  State state;
  state.reserve(count);
  for (const std::string& file_name : weight_files()) {
    const SafetensorsFile file(origin_->fetch(file_name));
    for (const auto& [name, tensor] : file.tensors()) {
      progress_.throw_if_cancelled();
      if (!tensor.is_real() || (wanted && !wanted(name))) continue;
      std::vector<float> values = file.read(name);
      if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
        throw InputError(
            {where(file_name)},
            TY_TEXT("The tensor \"{0}\" holds a number that is not finite. Fetch or save the model again."), name);
      }
      state.push_back(Tensor::of(name, tensor.shape, std::move(values)));
    }
  }
  return state;
}

}  // namespace ty::hub
