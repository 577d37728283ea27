#pragma once

#include <optional>
#include <string>
#include <vector>

namespace ty::cli {

class Session;
struct Reply;
using Command = Reply (*)(Session&);

/// The command line as it was typed. Each command reads the fields that its parser fills.
struct Arguments {
  Command command = nullptr;
  std::string help;  ///< The page that --help asked for.

  std::optional<std::string> workspace;
  std::optional<std::string> host;
  bool json = false;

  std::string subject;                ///< The first operand: a model, a run, a dataset or a file.
  std::optional<std::string> object;  ///< The second.
  std::vector<std::string> more;      ///< Any after those.
  std::vector<std::string> assignments;
  std::optional<std::string> name;
  std::optional<std::string> kind;
  std::optional<std::string> search;
  std::optional<std::string> preset;
  std::optional<std::string> devices;
  std::optional<std::string> gpu_memory;
  std::optional<std::string> seed;
  std::optional<std::string> step;
  std::optional<std::string> output;  ///< --export or --to
  std::optional<std::string> layer;
  bool no_escape_formulas = false;
  bool shap = false;
  std::optional<std::string> other_step;
  bool in_place = false;
  bool as_imported = false;
  bool no_restart = false;
  bool no_wait = false;
  bool markdown = false;
  bool self_test = false;
  std::optional<std::string> hosts;
  std::optional<std::string> slurm_nodes;
  std::optional<std::string> ranks;
  std::optional<std::string> count;
  std::optional<std::string> head;
  std::optional<std::string> relation;
  std::optional<std::string> tail;
  std::optional<std::string> among;
  std::optional<std::string> titles;
  bool all = false;
  std::vector<std::string> axes;
  std::optional<std::string> trials;
  std::optional<std::string> metric;
  bool stop_weak = false;
  bool improve = false;
  bool remove = false;
  bool force = false;
  bool clean = false;
  bool spare_snapshots = false;
  bool stdio = false;
  bool lasting = false;
  bool daemon = false;
};

/// Returns `first`, and the further operands after it.
inline std::vector<std::string> operands_from(const std::string& first, const Arguments& arguments) {
  std::vector<std::string> operands = arguments.more;
  operands.insert(operands.begin(), first);
  return operands;
}

struct OptionOutline {
  std::string name;   ///< "--set", or an operand's "RUN".
  std::string value;  ///< Empty for a flag and for an operand.
  std::string help;
  bool required = false;

  bool is_operand() const { return !name.starts_with('-'); }
};

struct CommandOutline {
  std::string name;
  std::string help;
  std::vector<OptionOutline> options;
  std::vector<CommandOutline> commands;
};

/// All that the parser takes.
CommandOutline program_outline();

/// Throws InputError for bad usage, and has then still set `json`.
void parse_arguments(int argc, const char* const* argv, Arguments& arguments);

}  // namespace ty::cli
