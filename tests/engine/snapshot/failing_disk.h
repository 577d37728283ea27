#pragma once

#include <map>
#include <mutex>
#include <set>

#include "engine/core/error.h"
#include "engine/core/files.h"

namespace ty::testing {

/// Works on real files, but fails a chosen call, and knows what a power cut would take because it was never synced.
class FailingDisk : public FileSystem {
 public:
  /// Calls count from 0. With `stays_down`, every later call fails too, as if the process had died there.
  explicit FailingDisk(int failing_call = -1, bool stays_down = false)
      : failing_call_(failing_call), stays_down_(stays_down) {}

  bool failed() const { return failing_call_ >= 0 && calls_ > failing_call_; }

  /// Loses the bytes and new names that were not synced. A disk may or may not have stored an unsynced rename.
  void cut_power(bool renames_survive) {
    for (const fs::path& file : unsynced_bytes_) {
      if (fs::exists(file)) fs::resize_file(file, 0);
    }
    for (const fs::path& path : unsynced_names_) fs::remove_all(path);
    for (const auto& [to, from] : unsynced_renames_) {
      if (!renames_survive && fs::exists(to)) fs::rename(to, from);
    }
  }

  std::unique_ptr<WritableFile> create(const fs::path& file) override {
    const auto lock = begin_call();
    unsynced_names_.insert(file);
    return std::make_unique<File>(*this, file);
  }

  void create_folders(const fs::path& folder) override {
    const auto lock = begin_call();
    if (fs::create_directories(folder)) unsynced_names_.insert(folder);
  }

  void rename(const fs::path& from, const fs::path& to) override {
    const auto lock = begin_call();
    fs::rename(from, to);
    unsynced_renames_[to] = from;
    for (std::set<fs::path>* paths : {&unsynced_bytes_, &unsynced_names_}) {
      for (const fs::path& path : std::set(*paths)) {
        if (path.parent_path() == from) paths->insert(to / path.filename());
      }
    }
  }

  void sync_folder(const fs::path& folder) override {
    const auto lock = begin_call();
    const auto inside = [&](const fs::path& path) {
      std::error_code gone;
      return fs::equivalent(path.parent_path(), folder, gone);
    };
    std::erase_if(unsynced_names_, inside);
    std::erase_if(unsynced_renames_, [&](const auto& renamed) { return inside(renamed.first); });
  }

  /// Each file is a call, so that a removal can stop halfway.
  void remove(const fs::path& path) override {
    if (fs::is_directory(path)) {
      for (const fs::path& child : std::set<fs::path>(fs::directory_iterator(path), {})) remove(child);
    }
    const auto lock = begin_call();
    fs::remove(path);
  }

 private:
  struct File : WritableFile {
    FailingDisk& disk;
    fs::path path;
    std::unique_ptr<WritableFile> file = real().create(path);

    File(FailingDisk& owner, fs::path name) : disk(owner), path(std::move(name)) {}

    void append(Bytes bytes) override {
      const auto lock = disk.begin_call();
      disk.unsynced_bytes_.insert(path);
      file->append(bytes);
    }
    void sync() override {
      const auto lock = disk.begin_call();
      disk.unsynced_bytes_.erase(path);
    }
  };

  std::unique_lock<std::mutex> begin_call() {
    std::unique_lock lock(mutex_);
    const int call = calls_++;
    if (call == failing_call_ || (stays_down_ && failed())) throw WriteError(TY_TEXT("The disk is full."));
    return lock;
  }

  int failing_call_;
  bool stays_down_;
  int calls_ = 0;
  std::mutex mutex_;
  std::set<fs::path> unsynced_bytes_;
  std::set<fs::path> unsynced_names_;
  std::map<fs::path, fs::path> unsynced_renames_;
};

}  // namespace ty::testing
