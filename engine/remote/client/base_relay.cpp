#include "engine/remote/client/base_relay.h"

#include "engine/hub/cache.h"
#include "engine/hub/client.h"
#include "engine/hub/repository.h"
#include "engine/models/families.h"
#include "engine/service/internal/bases.h"
#include "engine/service/internal/convert.h"

namespace ty::remote {

const ModelTable& own_models() {
  static const ModelTable models(all_families());
  return models;
}

void BaseRelay::relay(const PathMap& paths, const api::RunSpec& message, const Call& call) {
  const RunSpec spec = spec_from(message, own_models());
  const BaseUser* user = base_user_of(own_models().family_of(spec.model), spec);
  if (user == nullptr) return;
  const std::string base = *user->base_of(spec), key = spec.model + ' ' + base;
  // A folder travels as any other path does.
  if (std::error_code absent; base.starts_with('/') || paths.named_on_server(base) || fs::exists(base, absent)) return;
  if (const std::scoped_lock lock(mutex_); relayed_.contains(key)) return;
  try {
    const hub::Repository repository(user->check_base(spec, call), call);
    if (repository.download_bytes() > 0) repository.fetch();
    send_from_cache(paths, repository.pinned_name(), call);
  } catch (const hub::Unreachable&) {
    api::RunSpec named;
    named.set_model(message.model());
    *named.mutable_settings() = message.settings();
    if (!connection_.ask<api::Pretrained>("plans.base", named, call).is_here()) throw;
  }
  const std::scoped_lock lock(mutex_);
  relayed_.insert(key);
}

void BaseRelay::relay(const PathMap& paths, const std::string& base, const Call& call) {
  std::exception_ptr refusal;
  for (const ModelInfo& model : own_models().models()) {
    if (dynamic_cast<const PretrainedFamily*>(&own_models().family_of(model.name)) == nullptr) continue;
    RunSpec spec = own_models().blank_spec(model.name);
    spec.settings.set(kBaseKey, base);
    try {
      return relay(paths, to_message(spec), call);
    } catch (const InputError&) {
      if (!refusal) refusal = std::current_exception();
    }
  }
  if (refusal) std::rethrow_exception(refusal);
}

void BaseRelay::send_from_cache(const PathMap& paths, const std::string& pinned_name, const Call& call) {
  const size_t at = pinned_name.find('@');
  const std::string commit = pinned_name.substr(at + 1);
  const fs::path cache = hub::read_environment().cache;
  const fs::path snapshot = hub::Cache(cache, pinned_name.substr(0, at)).file(commit, "").parent_path();
  const auto list = [&] {
    std::vector<SourceFile> files = files_of_source(snapshot);
    // Other programs may have fetched the weights in further formats.
    std::erase_if(files, [&](const SourceFile& file) {
      const fs::path ending = file.path.extension();
      return ending != ".json" && ending != ".txt" && (ending != ".safetensors" || file.path.parent_path() != snapshot);
    });
    for (const SourceFile& branch : files_of_source(snapshot.parent_path().parent_path() / "refs")) {
      if (!branch.is_folder && trimmed(read_file(branch.path)) == commit) files.push_back(branch);
    }
    return files;
  };
  uploader_.send(
      snapshot.parent_path().parent_path(), list,
      [&](const fs::path& local) { return paths.hub_cache() / local.lexically_relative(cache); }, call);
}

}  // namespace ty::remote
