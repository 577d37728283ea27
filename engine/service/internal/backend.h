#pragma once

#include <atomic>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "engine/service/internal/workspace.h"
#include "engine/workspace/queue_marks.h"

namespace ty {

struct DataFindings;

/// A value that several threads use, one at a time.
template <class Value>
class Locked {
 public:
  auto with(const auto& use) {
    const std::scoped_lock lock(mutex_);
    return use(value_);
  }

 private:
  std::mutex mutex_;
  Value value_;
};

/// What the services of one workspace share. Any thread may call it.
class Backend {
 public:
  /// The model that was last asked a question, with the snapshot that was then its run's newest.
  struct KeptModel {
    std::pair<fs::path, int64_t> newest;
    std::shared_ptr<const OpenedModel> opened;
  };

  Backend(std::optional<fs::path> root, std::vector<const Family*> families)
      : models(std::move(families)), root_(std::move(root)) {}

  /// Says where the workspace is, or would be.
  fs::path root() const;
  /// Opens it on the first call, so that a request which needs no workspace creates none.
  Workspace& workspace(const Call& call = {});
  /// Picks the devices and creates their CUDA contexts on a spare thread, while the caller imports and prepares data.
  /// The choice comes before the contexts.
  std::future<std::string> start_devices(std::string selection);

  const ModelTable models;
  /// It is set before the first request, if at all.
  Cluster* cluster = nullptr;
  std::atomic<FileSystem*> snapshot_files = &FileSystem::real();
  /// By the run's folder: the files to export when it finishes.
  Locked<std::map<fs::path, std::vector<fs::path>>> pending_exports;
  /// By their ids.
  Locked<std::map<std::string, DatasetRecord>> removed_datasets;
  Locked<KeptModel> kept_model;
  /// By the run's folder, with the time of its newest snapshot then.
  Locked<std::map<fs::path, std::pair<int64_t, std::shared_ptr<const DataFindings>>>> kept_findings;
  Locked<std::optional<QueueMarks>> queue_marks;

 private:
  std::optional<fs::path> root_;
  Locked<std::optional<Workspace>> workspace_;
  Locked<std::jthread> device_start_;
};

}  // namespace ty
