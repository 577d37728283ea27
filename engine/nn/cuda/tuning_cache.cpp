#include "engine/nn/cuda/tuning_cache.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "engine/core/error.h"

namespace ty::nn::gpu {

TuningCache::TuningCache(const std::string& name) {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  if (cache == nullptr && home == nullptr) return;
  std::string plain = name;
  std::ranges::replace_if(plain, [](char letter) { return letter == ' ' || letter == '/'; }, '-');
  file_ = (cache != nullptr ? fs::path(cache) : fs::path(home) / ".cache") / "trainyard" / "algorithms" / plain;
  load();
}

void TuningCache::load() {
  std::ifstream lines(file_);
  std::string problem;
  for (int64_t choice = 0; lines >> problem >> choice;) choices_.try_emplace(problem, choice);
}

std::optional<int64_t> TuningCache::find(const std::string& problem) const {
  const auto found = choices_.find(problem);
  return found == choices_.end() ? std::nullopt : std::optional(found->second);
}

void TuningCache::note(const std::string& problem, int64_t choice) {
  choices_[problem] = choice;
  changed_ = true;
}

void TuningCache::save() {
  if (!changed_ || file_.empty()) return;
  // Another process may have added to it.
  load();
  std::string text;
  for (const auto& [problem, choice] : choices_) text += problem + ' ' + std::to_string(choice) + '\n';
  try {
    FileSystem::real().create_folders(file_.parent_path());
    write_file(file_, text, Durability::cached);
    changed_ = false;
  } catch (const WriteError&) {
    file_.clear();
  }
}

}  // namespace ty::nn::gpu
