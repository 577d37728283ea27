#include "engine/service/process.h"

#include "engine/core/signals.h"
#include "engine/models/families.h"
#include "engine/runner/rank_group.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/slurm/supervisor.h"
#include "engine/service/internal/worker.h"

namespace ty {

void prepare_environment() { keep_ranks_on_loopback(); }

bool serve_as_worker(int argc, const char* const* argv) {
  if (!is_worker(argc, argv)) return false;
  serve_parent(all_families(), watch_signals());
  return true;
}

std::optional<int> serve_as_job(int argc, const char* const* argv) {
  if (argc < 5 || argv[1] != slurm::kSuperviseArgument) return std::nullopt;
  return slurm::supervise(RunFolder(argv[2]), argv[3], {argv + 4, argv + argc});
}

Ranks::Ranks(Services& services, const std::stop_token& interrupt) : backend_(*services.backend_) {
  if (!launched_with_others()) return;
  cluster_ = join_cluster(interrupt);
  backend_.cluster = cluster_.get();
}

Ranks::~Ranks() = default;

int Ranks::rank() const { return cluster_ ? cluster_->rank() : 0; }

void Ranks::follow() const {
  follow_first_rank(*cluster_, backend_.models, [this](const fs::path& root, const RunSpec& spec) {
    return Workspace::open(root, backend_.models).model_context(spec);
  });
}

void Ranks::dismiss() const {
  try {
    if (cluster_) cluster_->order({});
  } catch (const std::exception&) {
    // They have given up already.
    return;
  }
}

}  // namespace ty
