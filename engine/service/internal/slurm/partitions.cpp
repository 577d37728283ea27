#include "engine/service/internal/slurm/partitions.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <regex>

#include "engine/core/units.h"
#include "engine/device/devices.h"
#include "engine/schema/values.h"
#include "engine/service/devices.h"
#include "engine/service/internal/slurm/commands.h"

namespace ty::slurm {
namespace {

constexpr double kListSeconds = 600;
constexpr double kFailureSeconds = 60;

/// Slurm does not know a GPU's memory, but sites name their kinds after the card. A card that comes in several sizes
/// stands here with its smallest.
std::optional<int64_t> gpu_bytes_in(const std::string& name) {
  constexpr std::array<std::pair<const char*, int>, 22> kGigabytes = {
      {{"b200", 180}, {"gh200", 96}, {"h200", 141},  {"h100", 80},   {"h800", 80}, {"a100", 40},
       {"a800", 40},  {"a6000", 48}, {"a5000", 24},  {"a4000", 16},  {"a40", 48},  {"a30", 24},
       {"a10", 24},   {"l40", 48},   {"l4", 24},     {"v100", 16},   {"t4", 16},   {"5090", 32},
       {"4090", 24},  {"3090", 24},  {"2080ti", 11}, {"rtx8000", 48}}};
  const std::string words = lower_case(name);
  // A card gives a little less than its name says.
  const auto usable = [](int64_t gigabytes) { return (gigabytes << 30) / 100 * 92; };
  if (std::smatch size; std::regex_search(words, size, std::regex(R"((?:^|\D)(\d{1,3})gb)")))
    return usable(std::stoi(size.str(1)));
  for (const auto& [card, gigabytes] : kGigabytes) {
    if (std::regex_search(words, std::regex(std::string(card) + R"((?!\d))"))) return usable(gigabytes);
  }
  return std::nullopt;
}

/// Reads "gpu:a100:4(S:0-1),gpu:2,nic:1". A node without GPUs has one kind, with none.
std::vector<std::pair<std::string, int>> gpus_in(const std::string& resources) {
  std::vector<std::pair<std::string, int>> kinds;
  for (const std::string& entry : split_at(std::regex_replace(resources, std::regex(R"(\([^)]*\))"), ""), ',')) {
    const std::vector<std::string> parts = split_at(entry, ':');
    if (parts.size() < 2 || parts[0] != "gpu") continue;
    const int count = static_cast<int>(std::clamp<int64_t>(parse_integer(parts.back()).value_or(0), 0, 4096));
    if (count > 0) kinds.emplace_back(parts.size() > 2 && is_plain(parts[1]) ? parts[1] : "", count);
  }
  if (kinds.empty()) kinds.emplace_back("", 0);
  return kinds;
}

void add_nodes(std::vector<api::Partition>& list, api::Partition nodes) {
  const auto same = std::ranges::find_if(list, [&](const api::Partition& one) {
    return one.name() == nodes.name() && one.gpu_kind() == nodes.gpu_kind() && (one.gpus() > 0) == (nodes.gpus() > 0);
  });
  if (same == list.end()) return list.push_back(std::move(nodes));
  const auto size = [](const api::Partition& one) { return std::tuple(one.gpus(), one.memory_bytes(), one.cores()); };
  const int count = same->nodes() + nodes.nodes();
  if (size(nodes) > size(*same)) *same = std::move(nodes);
  same->set_nodes(count);
}

/// Gives each its id, and leaves one as the default: Slurm's own, unless only another has GPUs.
void name_entries(std::vector<api::Partition>& list) {
  const auto merit = [](const api::Partition& one) { return std::pair(one.gpus() > 0, one.is_default()); };
  std::ranges::stable_sort(list, std::greater(), merit);
  for (api::Partition& entry : list) {
    std::string id = "slurm:" + entry.name();
    const bool has_company = std::ranges::count(list, entry.name(), &api::Partition::name) > 1;
    if (has_company && entry.gpus() == 0) id += ",gpus=0";
    if (has_company && !entry.gpu_kind().empty()) id += ",gpu=" + entry.gpu_kind();
    entry.set_id(id);
    entry.set_is_default(&entry == &list.front());
  }
}

std::vector<api::Partition> read_partitions() {
  const auto number = [](const std::string& cell) { return std::max<int64_t>(std::atoll(cell.c_str()), 0); };
  std::vector<api::Partition> list;
  for (const auto& row :
       rows_in(run_command({"sinfo", "--noheader", "--exact", "--format=%P|%a|%l|%D|%c|%m|%G|%f"}), 8)) {
    api::Partition entry;
    entry.set_is_default(row[0].ends_with('*'));
    entry.set_name(row[0].substr(0, row[0].size() - (entry.is_default() ? 1 : 0)));
    if (row[1] != "up" || number(row[3]) == 0 || !is_plain(entry.name())) continue;
    if (const auto minutes = parse_minutes(row[2])) entry.set_time_limit_seconds(*minutes * 60);
    entry.set_nodes(static_cast<int>(number(row[3])));
    entry.set_cores(static_cast<int>(number(row[4])));
    // A site that does not count memory leaves its nodes at 1 MiB.
    if (number(row[5]) > 1) entry.set_memory_bytes(number(row[5]) << 20);
    for (const auto& [kind, count] : gpus_in(row[6])) {
      api::Partition nodes = entry;
      nodes.set_gpu_kind(kind);
      nodes.set_gpus(count);
      // A node's features may name its card too, but a size among them may be its main memory's.
      const std::string card = kind.empty() ? std::regex_replace(lower_case(row[7]), std::regex("gb"), "") : kind;
      if (const auto bytes = gpu_bytes_in(card); bytes && count > 0) nodes.set_gpu_bytes(*bytes);
      add_nodes(list, std::move(nodes));
    }
  }
  if (list.empty()) throw Error(TY_TEXT("None of its partitions is up."));
  name_entries(list);
  return list;
}

}  // namespace

std::vector<api::Partition> partitions() {
  static std::mutex mutex;
  static std::optional<Stopwatch> age;
  static std::vector<api::Partition> list;
  static Text problem;
  const std::scoped_lock lock(mutex);
  if (!age || age->seconds() > (list.empty() ? kFailureSeconds : kListSeconds)) {
    try {
      list = read_partitions();
    } catch (const Error& failure) {
      // A list that was right ten minutes ago serves better than none.
      problem = failure.text();
    }
    age.emplace();
  }
  if (!list.empty()) return list;
  throw Error(TY_TEXT("Slurm cannot be used. {0} To train on this machine, choose its CPU or its GPUs."), problem);
}

api::Partition partition_for(const Selection& selection) {
  if (!is_login_node()) {
    throw InputError(own_job_id() != 0
                         ? TY_TEXT("This process is part of a Slurm job already. Choose the job's own devices.")
                         : TY_TEXT("This machine has no working sbatch. Choose its own devices, or use a login node."));
  }
  const std::vector<api::Partition> all = partitions();
  const bool wants_cpu = selection.gpus == 0 || (!selection.gpus && selection.ranks);
  const auto suits = [&](const api::Partition& one) {
    return (selection.partition.empty() || one.name() == selection.partition) &&
           (selection.gpu_kind.empty() || one.gpu_kind() == selection.gpu_kind) &&
           one.gpus() >= selection.gpus.value_or(0);
  };
  auto found =
      std::ranges::find_if(all, [&](const auto& one) { return suits(one) && (!wants_cpu || one.gpus() == 0); });
  // A node with GPUs has cores too.
  if (found == all.end()) found = std::ranges::find_if(all, suits);
  if (found != all.end()) return *found;
  std::vector<std::string> offers;
  offers.reserve(all.size());
  for (const api::Partition& one : all)
    offers.push_back(one.id() + (one.gpus() > 0 ? " (" + std::to_string(one.gpus()) + " × GPU)" : ""));
  throw InputError(TY_TEXT("Slurm has no such partition, or none with those GPUs on a node. Choose from: {0}."),
                   joined(offers, "; "));
}

std::string off_login_node(const std::string& devices, const Call& call) {
  if (lower_case(trimmed(devices)) != "auto" || !is_login_node()) return devices;
  std::string chosen = partitions().front().id();
  call.notify(Text{
      TY_TEXT("This is a login node of Slurm, so the devices are {0}. To train here, choose cpu or a GPU's number."),
      chosen});
  return chosen;
}

std::string settled_devices(const std::string& devices, const Call& call) {
  const std::string chosen = off_login_node(devices, call);
  if (!is_slurm(chosen)) return device_ids(select_devices(chosen));
  partition_for(parse_selection(chosen));
  return joined(split_at(chosen, ','), ",");
}

}  // namespace ty::slurm
