#include "engine/models/trees/xgboost/collective.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/device/nvidia_libraries.h"

namespace ty::trees {

Collective::Collective(Communicator& ranks, bool on_gpus, double timeout_seconds) {
  // XGBoost refuses NCCL before 2.21, and by itself looks only where the loader does.
  const std::string nccl = on_gpus ? load_nccl(21).string() : "";
  api_.silence();
  const auto timeout = static_cast<int64_t>(timeout_seconds);
  std::string address;
  if (ranks.leads()) {
    // No timeout: the tracker is idle for as long as the run lasts.
    nlohmann::json config = {
        {"dmlc_communicator", "rabit"}, {"n_workers", ranks.size()}, {"sortby", 1}, {"timeout", 0}};
    if (ranks.shares_memory()) config["host"] = "127.0.0.1";
    void* made = nullptr;
    api_.check(api_.tracker_create(config.dump().c_str(), &made));
    tracker_.reset(made);
    api_.check(api_.tracker_run(made, nullptr));
    const char* arguments = nullptr;
    api_.check(api_.tracker_arguments(made, &arguments));
    address = arguments;
  }
  ranks.share(address);
  nlohmann::json config = nlohmann::json::parse(address);
  config.update({{"dmlc_task_id", fmt::format("{:06}", ranks.rank())}, {"dmlc_timeout", timeout}, {"dmlc_retry", 1}});
  if (on_gpus) config["dmlc_nccl_path"] = nccl;
  api_.check(api_.collective_join(config.dump().c_str()));
}

Collective::~Collective() {
  // The results of these calls are ignored: they fail if a rank is gone, which has been reported by then.
  api_.collective_leave();
  if (tracker_) api_.tracker_wait(tracker_.get(), R"({"timeout": 5})");
}

}  // namespace ty::trees
