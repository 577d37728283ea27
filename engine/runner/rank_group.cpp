#include "engine/runner/rank_group.h"

#include <cstdio>
#include <utility>

#include "engine/family/run_file.h"

namespace ty {
namespace {

enum : int64_t { kPickDevices = 1, kBeginTraining };

/// What a process says of its device. It crosses the network as it lies in memory.
struct DeviceReport {
  int index = Device::kCpu;
  int processors = 0;
  int compute_capability = 0;
  int64_t total_bytes = 0;
  int64_t free_bytes = 0;
  std::array<char, 128> name = {};
  std::array<char, 512> refusal = {};
};

void obey_orders(const Family& family, const RunSpec& spec, const DatasetContents& data, const Device& device,
                 Communicator& ranks, int blocks, const ModelContext& context) {
  std::unique_ptr<Trainer> trainer;
  try {
    trainer = family.make_trainer(spec, data, {device, {}, {ranks.broken()}, &ranks, blocks, context});
    for (Order order = ranks.await_order(); order.what != 0; order = ranks.await_order())
      dynamic_cast<DistributedTrainer&>(*trainer).obey(order);
  } catch (const std::exception&) {
    // Before the trainer ends, which may wait for a GPU that waits for the others.
    ranks.give_up(std::current_exception());
  }
}

Device own_device(const Cluster& cluster, const std::string& selection) {
  const std::vector<std::string>& hosts = cluster.hosts();
  const size_t place = std::count(hosts.begin(), hosts.begin() + cluster.rank(), hosts[cluster.rank()]);
  const bool any_gpu = lower_case(trimmed(selection)) == "auto" && !discover_devices().gpus.empty();
  const std::vector<Device> devices = any_gpu ? discover_devices().gpus : select_devices(selection);
  // A launcher may show each process just its own GPU.
  return devices[place % devices.size()];
}

/// All ranks call it together.
std::vector<DeviceReport> gather_devices(Cluster& cluster, std::string selection, Device& own) {
  cluster.share(selection);
  DeviceReport report;
  try {
    own = own_device(cluster, selection);
    report = {own.index, own.processors, own.compute_capability, own.total_bytes,
              read_telemetry(own).free_bytes.value_or(own.total_bytes)};
    own.name.copy(report.name.data(), report.name.size() - 1);
  } catch (const Error& refusal) {
    std::snprintf(report.refusal.data(), report.refusal.size(), "%s", refusal.what());
  }
  std::vector<DeviceReport> reports(cluster.size());
  cluster.barrier();
  cluster.gather(std::as_bytes(std::span(&report, 1)), std::as_writable_bytes(std::span(reports)));
  return reports;
}

/// What the other processes need to make their trainers.
struct TrainingJob {
  std::string workspace;
  std::string spec;
  std::string fingerprint;

  void share(Cluster& cluster) {
    for (std::string* part : {&workspace, &spec, &fingerprint}) cluster.share(*part);
  }
};

void set_hang_timeout(Cluster& cluster, const RunSpec& spec) { cluster.set_timeout(hang_patience_seconds(spec)); }

void train_as_told(Cluster& cluster, const ModelTable& models, const ContextMaker& context_of, const Device& device,
                   int blocks) {
  TrainingJob job;
  job.share(cluster);
  const fs::path root = job.workspace;
  if (std::error_code absent; !fs::is_directory(root / "runs", absent)) {
    throw InputError({root},
                     TY_TEXT("This machine does not see the workspace. Keep it in a folder that all machines share."));
  }
  RunSpec spec = parse_run_file(job.spec, root / "spec.run", models).spec;
  spec.dataset.fingerprint = job.fingerprint;
  set_hang_timeout(cluster, spec);
  const ModelContext context = context_of(root, spec);
  obey_orders(models.family_of(spec.model), spec, context.own_data({cluster.broken()}), device, cluster, blocks,
              context);
}

}  // namespace

RankGroup::RankGroup(const Family& family, const Plan& plan, const DatasetContents& data, const ModelContext& context)
    : own_(thread_communicators(static_cast<int>(plan.ranks.size()), repeats_a_gpu(plan.ranks))),
      first_(own_.front().get()),
      devices_(plan.ranks) {
  try {
    for (size_t rank = 1; rank < own_.size(); ++rank) {
      threads_.emplace_back(obey_orders, std::cref(family), plan.spec, data, plan.ranks[rank], std::ref(*own_[rank]),
                            plan.blocks, context);
    }
  } catch (const std::exception&) {
    first_->give_up(std::current_exception());
    throw;
  }
}

RankGroup::RankGroup(Cluster& cluster, const Plan& plan, const fs::path& workspace) : first_(&cluster) {
  set_hang_timeout(cluster, plan.spec);
  cluster.order({kBeginTraining, {plan.blocks}});
  TrainingJob{workspace, run_file_text(plan.spec), plan.spec.dataset.fingerprint}.share(cluster);
}

void RankGroup::start_watch(RankWatch::Options options) {
  std::vector<Communicator*> ranks = {first_};
  for (size_t rank = 1; rank < own_.size(); ++rank) ranks.push_back(own_[rank].get());
  watch_.emplace(std::move(ranks), devices_, std::move(options));
}

void RankGroup::dismiss() {
  if (std::exchange(dismissed_, true)) return;
  if (watch_ && !first_->broken().stop_requested()) watch_->note_dismissal();
  if (!threads_.empty()) {
    first_->give_up(std::make_exception_ptr(Cancelled()));
    return;
  }
  try {
    first_->order({});
  } catch (const std::exception&) {
    // They are gone already.
    return;
  }
}

Resources cluster_resources(Cluster& cluster, const RunSpec& spec, const fs::path& workspace) {
  cluster.order({kPickDevices});
  Device own;
  const std::vector<DeviceReport> reports = gather_devices(cluster, spec.devices, own);
  Resources resources = host_resources(workspace);
  resources.hosts = cluster.hosts();
  resources.device_bytes = spec.gpu_memory_bytes > 0 && own.is_gpu() ? spec.gpu_memory_bytes : INT64_MAX;
  for (size_t rank = 0; rank < reports.size(); ++rank) {
    const DeviceReport& report = reports[rank];
    const std::string& host = resources.hosts[rank];
    if (report.refusal[0] != '\0') throw InputError(TY_TEXT("Rank {0} ({1}): {2}"), rank, host, report.refusal.data());
    if ((report.index != Device::kCpu) != own.is_gpu()) {
      throw InputError(
          TY_TEXT(
              "Of the machines {0} and {1}, only one has a GPU. Leave the other out, or train on the CPUs with --devices cpu."),
          resources.hosts[0], host);
    }
    resources.devices.push_back({report.index, std::string(report.name.data()) + " (" + host + ")",
                                 rank == 0 ? own.uuid : "", report.total_bytes, report.processors,
                                 report.compute_capability});
    resources.device_bytes = std::min(resources.device_bytes, report.free_bytes);
  }
  return resources;
}

void follow_first_rank(Cluster& cluster, const ModelTable& models, const ContextMaker& context_of) {
  try {
    Device own;
    for (Order order = cluster.await_order(); order.what != 0; order = cluster.await_order()) {
      if (order.what == kPickDevices) gather_devices(cluster, {}, own);
      if (order.what == kBeginTraining)
        train_as_told(cluster, models, context_of, own, static_cast<int>(order.numbers[0]));
    }
  } catch (const std::exception&) {
    cluster.give_up(std::current_exception());
    throw;
  }
}

}  // namespace ty
