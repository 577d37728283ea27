#pragma once

// The ranks of a run other than the first, whose trainer the Runner holds.

#include <optional>
#include <thread>

#include "engine/device/cluster.h"
#include "engine/family/model_table.h"
#include "engine/runner/plan.h"
#include "engine/runner/rank_watch.h"
#include "engine/runner/resources.h"

namespace ty {

/// Has each further rank make its trainer and obey the first's, until this object ends.
class RankGroup {
 public:
  /// As threads of this process. The family must outlive this.
  RankGroup(const Family& family, const Plan& plan, const DatasetContents& data, const ModelContext& context = {});
  /// As the cluster's other processes, which find the data in `workspace`. The plan is for cluster_resources().
  RankGroup(Cluster& cluster, const Plan& plan, const fs::path& workspace);
  ~RankGroup() { dismiss(); }

  /// Call it before the first rank's trainer ends, because closing a link may wait for the others to close theirs.
  void dismiss();

  /// From now on, and until the other ranks have ended, no exchange can hang for ever. Call it once.
  void start_watch(RankWatch::Options options);
  RankWatch& watch() { return *watch_; }

  /// Returns the first rank's communicator.
  Communicator& ranks() const { return *first_; }

 private:
  std::vector<std::unique_ptr<Communicator>> own_;
  Communicator* first_;
  std::vector<Device> devices_;  ///< Of the ranks, if they are threads.
  bool dismissed_ = false;
  std::optional<RankWatch> watch_;  ///< It outlives the threads, which may be what hangs.
  std::vector<std::jthread> threads_;
};

/// Has each process pick its device: the spec's that has its number among its machine's processes. Throws InputError.
Resources cluster_resources(Cluster& cluster, const RunSpec& spec, const fs::path& workspace);

/// Opens the workspace, and gives a trainer its way to the data there.
using ContextMaker = std::function<ModelContext(const fs::path& workspace, const RunSpec& spec)>;

/// All that a process other than the first does. Returns when it is dismissed, and throws if the cluster fails.
void follow_first_rank(Cluster& cluster, const ModelTable& models, const ContextMaker& context_of);

}  // namespace ty
