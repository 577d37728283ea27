#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ty::slurm {

/// A choice of devices such as "slurm:gpu,gpus=2,time=4:00:00,account=lab". What it leaves out follows from the
/// partition and the plan.
struct Selection {
  std::string partition;
  std::string gpu_kind;
  std::optional<int> gpus;  ///< On each node.
  int nodes = 1;
  std::optional<int> ranks;             ///< On each node, for the CPU.
  std::optional<int> cores;             ///< For each rank.
  std::optional<int64_t> memory_bytes;  ///< On each node. With 0, none is asked for.
  std::optional<int64_t> minutes;
  std::vector<std::string> options;  ///< For sbatch: "--account=lab".
};

/// Its texts have no blank, quote or control character, and so are safe in an #SBATCH line. Throws InputError.
Selection parse_selection(std::string_view devices);
/// Whether a name has only such letters.
bool is_plain(std::string_view text);

/// Reads a time as sbatch does: "90", "4:00:00" or "2-12". Seconds are rounded up.
std::optional<int64_t> parse_minutes(std::string_view text);

}  // namespace ty::slurm
