#include "engine/runner/planner.h"

#include <algorithm>
#include <cmath>

#include "engine/core/units.h"
#include "engine/device/link.h"
#include "engine/runner/snapshots.h"
#include "engine/schema/common.pb.h"

namespace ty {
namespace {

/// Beside those that are kept lie the best, and the one that is being written.
int64_t most_snapshots_on_disk(const SnapshotPolicy& policy, const Needs& needs) {
  const int64_t by_steps = policy.every_steps > 0 ? (needs.total_steps - 1) / policy.every_steps : 0;
  double taken = 1 + static_cast<double>(by_steps);
  if (policy.every_seconds > 0) taken += std::floor(needs.seconds / policy.every_seconds);
  return static_cast<int64_t>(std::min(taken, static_cast<double>(policy.keep + 2)));
}

int64_t library_bytes(const Plan& plan) {
  return plan.devices.front().is_gpu() ? kCudaContextBytes + (plan.devices.size() > 1 ? kLinkBytes : 0) : 0;
}

/// A family's estimate takes the GPUs to exchange over PCIe. NVLink is about ten times as fast.
double seconds_of(const Needs& needs, const Resources& resources) {
  if (!resources.nvlink) return needs.seconds;
  const double exchanging =
      static_cast<double>(needs.total_steps) * exchange_seconds(needs.exchanged_bytes, resources.devices.front());
  return needs.seconds - 0.9 * std::min(exchanging, needs.seconds);
}

Text shortage(const Plan& plan, const Resources& resources) {
  if (plan.devices.front().is_gpu() && plan.bytes_per_device > plan.available_bytes) {
    return {
        TY_TEXT(
            "This run needs {0} of GPU memory, of which CUDA takes {1}, and {2} is available. Choose a smaller model, free memory or raise the cap, or train on the CPU."),
        format_bytes(plan.bytes_per_device), format_bytes(library_bytes(plan)), format_bytes(plan.available_bytes)};
  }
  if (resources.host_bytes && plan.host_bytes > *resources.host_bytes) {
    return {
        TY_TEXT("This run needs {0} of main memory, and {1} is free. Choose a smaller model, or close other programs."),
        format_bytes(plan.host_bytes), format_bytes(*resources.host_bytes)};
  }
  if (resources.disk_bytes && plan.disk_bytes > *resources.disk_bytes) {
    return {
        TY_TEXT(
            "This run needs {0} of disk space, and {1} is free. Keep fewer snapshots, make room, or use a workspace on another disk."),
        format_bytes(plan.disk_bytes), format_bytes(*resources.disk_bytes)};
  }
  return {};
}

/// Answers for one run, with any settings on any resources.
class Planner {
 public:
  Planner(const Family& family, const InputProfiles& data) : family_(family), data_(data) {}

  /// With `alone`, for one rank on the first device.
  std::pair<Plan, Needs> size_up(const RunSpec& spec, const Resources& resources, bool alone = false) const {
    Plan plan{.spec = spec, .devices = resources.devices};
    const bool threads = resources.hosts.empty();
    // The devices come first, since an automatic setting may follow from them.
    if (threads) plan.spec.devices = device_ids(plan.devices);
    plan.spec = resolved_spec(std::move(plan.spec), family_, data_);
    if (alone) plan.devices.resize(1);
    const int each = threads && !alone ? plan.spec.settings.as<proto::CommonSettings>().ranks_per_device() : 1;
    for (const Device& device : plan.devices) plan.ranks.insert(plan.ranks.end(), each, device);

    const int ranks = static_cast<int>(plan.ranks.size());
    const int64_t room = (resources.device_bytes - library_bytes(plan)) / each;
    const Needs needs = family_.needs(plan.spec, data_, {plan.devices.front(), ranks, room, threads});
    const bool one_machine = threads || std::ranges::count(resources.hosts, resources.hosts[0]) == ranks;
    if (ranks > 1 && one_machine && !needs.against_local_ranks.empty()) {
      if (!threads) throw InputError(needs.against_local_ranks);
      std::pair<Plan, Needs> single = size_up(spec, resources, true);
      single.first.notice = {TY_TEXT("The run trains on one device. {0}"), needs.against_local_ranks};
      return single;
    }
    if (ranks > needs.most_ranks) {
      throw InputError(TY_TEXT("{0} devices were picked, and {1} trains on at most {2}. Pick fewer."), ranks,
                       spec.model, needs.most_ranks);
    }
    plan.bytes_per_device = each * needs.trainer_bytes + library_bytes(plan);
    plan.available_bytes = resources.device_bytes;
    count_host(plan, needs, resources);
    plan.snapshot_bytes = needs.snapshot_bytes;
    plan.disk_bytes =
        needs.scratch_bytes + needs.snapshot_bytes * most_snapshots_on_disk(snapshot_policy(plan.spec), needs);
    plan.total_steps = needs.total_steps;
    plan.seconds = seconds_of(needs, resources) * each;
    plan.exchanged_bytes = needs.exchanged_bytes;
    plan.arrangement = needs.arrangement;
    plan.blocks = needs.blocks;
    plan.problem = shortage(plan, resources);
    plan.fits = plan.problem.empty();
    return {plan, needs};
  }

  /// Settings that the model refuses, such as a batch that its net cannot take, do not fit.
  bool fits(const RunSpec& spec, const Resources& resources) const {
    try {
      return size_up(spec, resources).first.fits;
    } catch (const InputError&) {
      return false;
    }
  }

  /// As far as the GPUs' memory goes. From two on, more never need more each.
  int devices_needed(const RunSpec& spec, const Resources& given, int most) const {
    const auto enough = [&](int count) {
      return fits(spec, {std::vector(count, given.devices.front()), given.device_bytes});
    };
    if (enough(1)) return 1;
    if (most < 2 || !enough(most)) return 0;
    int low = 2;
    while (low < most) {
      const int middle = (low + most) / 2;
      enough(middle) ? most = middle : low = middle + 1;
    }
    return low;
  }

  /// Says so if some of the GPUs would be clearly faster than all. It tries the fewest that fit, twice as many, and so
  /// on.
  void offer_fewer_devices(Plan& plan, const RunSpec& spec, const Resources& given) const {
    constexpr double kLeastSavedShare = 0.1, kLeastSavedSeconds = 1;
    double to_beat = plan.seconds - std::max(kLeastSavedShare * plan.seconds, kLeastSavedSeconds);
    int fastest = 0;
    for (int count = std::max(plan.devices_needed, 1); count < std::ssize(plan.devices); count *= 2) {
      Resources fewer = given;
      fewer.devices.resize(count);
      if (!fewer.hosts.empty()) fewer.hosts.resize(count);
      if (!fits(spec, fewer)) continue;
      if (const Plan other = size_up(spec, fewer).first; other.seconds < to_beat) {
        to_beat = other.seconds;
        fastest = static_cast<int>(other.devices.size());
      }
    }
    if (fastest == 0) return;
    const std::string less = format_seconds(to_beat), more = format_seconds(plan.seconds);
    if (fastest == 1) {
      plan.notice = {TY_TEXT("One GPU would be faster: about {0}, against {1} on {2}. Pick one."), less, more,
                     plan.devices.size()};
      plan.offers.push_back({TY_TEXT("Train on one GPU"), {}, 1});
    } else {
      plan.notice = {TY_TEXT("{0} GPUs would be faster: about {1}, against {2} on {3}. Pick fewer."), fastest, less,
                     more, plan.devices.size()};
      plan.offers.push_back({{TY_TEXT("Train on {0} such GPUs"), fastest}, {}, fastest});
    }
  }

  /// The mildest of each list that is enough.
  void offer_savings(Plan& plan, const RunSpec& spec, const Needs& needs, const Resources& resources) const {
    for (const std::vector<Saving>& list : needs.savings) {
      const auto enough = std::ranges::find_if(list, [&](const Saving& saving) {
        RunSpec changed = spec;
        for (const std::string& assignment : saving.assignments) changed.settings.assign(assignment);
        return fits(changed, resources);
      });
      if (enough != list.end()) plan.offers.push_back({enough->label, enough->assignments});
    }
  }

 private:
  static void count_host(Plan& plan, const Needs& needs, const Resources& resources) {
    const bool on_gpu = plan.devices.front().is_gpu();
    const int64_t others =
        (resources.hosts.empty() ? std::ssize(plan.ranks) : std::ranges::count(resources.hosts, resources.hosts[0])) -
        1;
    const auto with_others = [&](int64_t bytes) {
      return (on_gpu ? bytes + (others + 1) * kCudaHostBytes : std::max(bytes, needs.trainer_bytes)) +
             others * needs.rank_host_bytes;
    };
    plan.staged =
        needs.snapshot_bytes <= snapshot_policy(plan.spec).staging_bytes &&
        (needs.streamed_host_bytes == 0 || with_others(needs.host_bytes) <= resources.host_bytes.value_or(INT64_MAX));
    plan.host_bytes =
        with_others(plan.staged || needs.streamed_host_bytes == 0 ? needs.host_bytes : needs.streamed_host_bytes);
  }

  const Family& family_;
  const InputProfiles& data_;
};

void append(Text& text, const Text& more) { text = {Pattern{"{0} {1}"}, text, more}; }

}  // namespace

RunSpec resolved_spec(RunSpec spec, const Family& family, const InputProfiles& data) {
  family.resolve(spec, data);
  spec.settings.pin_defaults();
  return spec;
}

Plan make_plan(const RunSpec& spec, const Family& family, const InputProfiles& data, const Resources& resources) {
  const Planner planner(family, data);
  auto [plan, needs] = planner.size_up(spec, resources);
  plan.warnings = resources.warnings;
  plan.fits_when_free = plan.fits;
  const bool on_gpu = plan.devices.front().is_gpu();
  const bool short_of_gpu = on_gpu && plan.bytes_per_device > plan.available_bytes;
  if (on_gpu && (short_of_gpu || plan.devices.size() > 1)) {
    plan.devices_needed = planner.devices_needed(spec, resources, std::min(needs.most_ranks, kMostDevices));
  }
  if (on_gpu && plan.fits) planner.offer_fewer_devices(plan, spec, resources);
  if (!plan.notice.empty()) plan.warnings.push_back(plan.notice);
  if (plan.fits) return plan;

  Resources idle = resources;
  idle.device_bytes = std::max(resources.device_bytes, resources.idle_device_bytes);
  if (idle.host_bytes) idle.host_bytes = std::max(*idle.host_bytes, resources.idle_host_bytes);
  plan.fits_when_free = planner.fits(spec, idle);
  if (short_of_gpu && !resources.holders.empty()) append(plan.problem, resources.holders);
  if (short_of_gpu && plan.devices_needed > 0) {
    plan.offers.push_back({{TY_TEXT("Train on {0} such GPUs"), plan.devices_needed}, {}, plan.devices_needed});
  }
  planner.offer_savings(plan, spec, needs, resources);
  for (const Offer& offer : plan.offers) {
    append(plan.problem, offer.devices > 0 ? Text(TY_TEXT("On {0} such GPUs it fits."), offer.devices)
                                           : Text(TY_TEXT("With {0} it fits."), joined(offer.assignments, " and ")));
  }
  return plan;
}

void note_plan(RunRecord& record, const Plan& plan) {
  record.devices.clear();
  record.device_names.clear();
  for (const Device& device : plan.devices) {
    record.devices.push_back(device.id());
    record.device_names.push_back(device.name);
  }
  record.total_steps = plan.total_steps;
  record.planned_bytes = plan.bytes_per_device;
}

}  // namespace ty
