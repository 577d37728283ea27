#include <map>
#include <set>

#include "engine/hub/download.h"
#include "engine/hub/hashes.h"
#include "engine/hub/origin.h"

namespace ty::hub {
namespace {

class HubOrigin : public Origin {
 public:
  HubOrigin(const Environment& environment, const std::string& model, std::string revision, const Progress& progress)
      : model_(model),
        revision_(std::move(revision)),
        offline_(environment.offline),
        progress_(progress),
        cache_(environment.cache, model),
        client_(environment, model, progress.stop) {}

  std::string pinned_name() override { return model_ + '@' + commit(); }
  fs::path where(const std::string& name) const override { return fs::path(model_) / name; }
  bool is_here(const std::string& name) override { return is_present(cached(name)); }

  std::optional<int64_t> size(const std::string& name) override {
    if (is_here(name)) return readable_file_size(cached(name));
    if (cache_.is_known_absent(commit(), name) || counts_as_absent(name)) return std::nullopt;
    const std::optional<RemoteFile>& file = ask(name);
    return file ? std::optional(file->bytes) : std::nullopt;
  }

  int64_t missing_bytes(const std::string& name) override {
    return is_here(name) ? 0 : bytes_to_download(cache_, remote(name));
  }

  std::string read_range(const std::string& name, uint64_t offset, size_t size) override {
    if (is_here(name)) return read_local_range(cached(name), offset, size);
    std::string bytes;
    const auto begin = static_cast<int64_t>(offset);
    client_.get(commit(), name, begin, std::min(begin + static_cast<int64_t>(size), remote(name).bytes),
                [&](std::string_view piece) { bytes += piece; });
    return bytes;
  }

  fs::path fetch(const std::string& name) override {
    if (!is_here(name)) {
      const RemoteFile& file = remote(name);
      const BlobLock lock(cache_.lock_file(file.hash), progress_);
      if (!is_here(name) && !is_present(cache_.blob(file.hash))) {
        download_blob(client_, cache_, name, file, where(name), progress_);
        checked_.insert(name);
      }
      if (!is_here(name)) cache_.link(commit(), name, file.hash);
    }
    if (!checked_.contains(name)) check(name);
    return cached(name);
  }

 private:
  fs::path cached(const std::string& name) { return cache_.file(commit(), name); }

  /// A branch is looked up once, so that all files come from one commit.
  const std::string& commit() {
    if (!commit_.empty()) return commit_;
    if (is_commit(revision_)) return commit_ = revision_;
    try {
      const RemoteFile config = client_.head_config(revision_);
      answers_.emplace("config.json", config);
      cache_.note_commit(revision_, config.commit);
      return commit_ = config.commit;
    } catch (const Unreachable&) {
      const std::optional<std::string> last = cache_.commit_of(revision_);
      if (!last) throw;
      return commit_ = *last;
    }
  }

  /// A whole snapshot that another program fetched has no notes of what is absent. Offline it is taken as a folder is.
  bool counts_as_absent(const std::string& name) {
    return offline_ && !name.ends_with(".safetensors") && is_here("config.json") &&
           (is_here("model.safetensors") || is_here("model.safetensors.index.json"));
  }

  const std::optional<RemoteFile>& ask(const std::string& name) {
    if (const auto known = answers_.find(name); known != answers_.end()) return known->second;
    const std::optional<RemoteFile> file =
        name == "config.json" ? client_.head_config(commit()) : client_.head(commit(), name);
    if (!file) {
      // A mirror answers alike for a missing file and for a missing model or commit, which this refuses.
      ask("config.json");
      // It may also leave out large files, which another endpoint has.
      if (name.ends_with(".json") || name.ends_with(".txt")) cache_.note_absent(commit(), name);
    }
    return answers_[name] = file;
  }

  const RemoteFile& remote(const std::string& name) {
    const std::optional<RemoteFile>& file = ask(name);
    if (!file)
      throw InputError({where(name)}, TY_TEXT("The model has no such file. Choose one with safetensors weights."));
    return *file;
  }

  /// The copy stays, since other programs use it too, and a person may have edited it.
  void check(const std::string& name) {
    const std::optional<std::string> hash = cache_.hash_of(commit(), name);
    if (hash && !has_hash(cached(name), *hash, progress_)) {
      throw InputError({where(name)},
                       TY_TEXT("The copy in the cache is damaged or was changed. Delete {0}, and try again."),
                       cache_.blob(*hash));
    }
    checked_.insert(name);
  }

  std::string model_;
  std::string revision_;
  bool offline_;
  Progress progress_;
  Cache cache_;
  Client client_;
  std::string commit_;
  std::map<std::string, std::optional<RemoteFile>> answers_;
  std::set<std::string> checked_;
};

}  // namespace

std::unique_ptr<Origin> hub_origin(const std::string& model, const std::string& revision, const Progress& progress) {
  return std::make_unique<HubOrigin>(read_environment(), model, revision, progress);
}

}  // namespace ty::hub
