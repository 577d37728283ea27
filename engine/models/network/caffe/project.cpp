#include "engine/models/network/caffe/project.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/models/network/caffe/project_nets.h"
#include "engine/workspace/line_file.h"

namespace ty::network {
namespace {

/// Whether a line starts with one of the fields, as a prototxt writes them.
bool has_field(std::string_view lines, std::initializer_list<std::string_view> fields) {
  while (!lines.empty()) {
    const std::string_view line = take_line(lines);
    const size_t end = line.find_first_of(":{");
    if (end != std::string::npos && std::ranges::count(fields, trimmed(line.substr(0, end))) > 0) return true;
  }
  return false;
}

void require_fields(const SolverText& solver) {
  const caffe::Solver& given = solver.fields;
  if (given.max_iter() < 1) {
    throw InputError(solver.at("max_iter"), TY_TEXT("The solver needs {0}, above 0. Add it."), "max_iter");
  }
  if (!given.has_base_lr())
    throw InputError({solver.file}, TY_TEXT("The solver needs {0}, above 0. Add it."), "base_lr");
  if (!given.has_lr_policy()) {
    throw InputError({solver.file}, TY_TEXT("The solver needs an lr_policy. For a steady rate, write \"fixed\"."));
  }
  const std::string policy = lower_case(given.lr_policy());
  const auto lacks = [&](std::string_view field) {
    throw InputError(solver.at("lr_policy"), TY_TEXT("The policy \"{0}\" needs a {1} above 0. Add it to the solver."),
                     policy, field);
  };
  if ((policy == "step" || policy == "sigmoid") && given.stepsize() < 1) lacks("stepsize");
  // With Caffe's default of 0, these would stop learning.
  if ((policy == "step" || policy == "multistep" || policy == "exp") && given.gamma() <= 0) lacks("gamma");
  if (given.has_type() && given.has_solver_type()) {
    throw InputError(solver.at("solver_type"), TY_TEXT("The solver has both type and solver_type. Keep one of them."));
  }
}

void take_solver(const SolverText& solver, Settings& settings) {
  const caffe::Solver& given = solver.fields;
  const auto take = [&](std::string_view key, const std::string& field, const auto& value) {
    try {
      settings.set(key, fmt::format("{}", value));
    } catch (const InputError& failure) {
      throw InputError(solver.at(field), failure.text());
    }
  };
  take("solver", "type", given.has_solver_type() ? caffe::Solver::OldType_Name(given.solver_type()) : given.type());
  take("steps", "max_iter", given.max_iter());
  take("learning_rate", "base_lr", given.base_lr());
  take("lr_policy", "lr_policy", given.lr_policy());
  take("gamma", "gamma", given.gamma());
  take("power", "power", given.power());
  take("stepsize", "stepsize", given.stepsize());
  take("stepvalues", "stepvalue", fmt::format("{}", fmt::join(given.stepvalue(), ", ")));
  take("momentum", "momentum", given.momentum());
  take("momentum2", "momentum2", given.momentum2());
  take("rms_decay", "rms_decay", given.rms_decay());
  take("delta", "delta", given.delta());
  take("weight_decay", "weight_decay", given.weight_decay());
  take("regularization", "regularization_type", given.regularization_type());
  take("clip_gradients", "clip_gradients", std::max(given.clip_gradients(), 0.0));
  take("iter_size", "iter_size", given.iter_size());
  take("test_interval", "test_interval", given.test_interval());
  take("snapshot_every_steps", "snapshot", given.snapshot());
  // Caffe has none of these.
  for (const char* assignment : {"warmup_steps=0", "label_smoothing=0", "normalize=false", "flip=false", "shift=0",
                                 "cutout=0", "min_crop_area=1", "holdout=0", "image_size=0", "channel_order=bgr"}) {
    settings.assign(assignment);
  }
  if (given.weights().empty()) return;
  if (given.weights_size() > 1 || given.weights(0).find(',') != std::string::npos) {
    throw InputError(solver.at("weights"), TY_TEXT("A run starts from one file of weights. Name only one."));
  }
  settings.set("weights", require_path(given.weights(0), solver.at("weights")).string());
}

std::vector<Text> solver_notices(const caffe::Solver& given) {
  std::vector<Text> notices;
  if (given.snapshot_format() == caffe::Solver::HDF5) {
    notices.emplace_back(
        TY_TEXT("The solver asks for HDF5 snapshots. Trainyard's own are used instead; export the run "
                "for a .caffemodel or a .solverstate."));
  } else if (given.has_snapshot_prefix()) {
    notices.emplace_back(TY_TEXT("Snapshots go to the run's folder, and not to {0}. Export the run for a .caffemodel "
                                 "or a .solverstate."),
                         given.snapshot_prefix());
  }
  for (const auto& [field, asked] : {std::pair("snapshot_diff", given.snapshot_diff()),
                                     {"debug_info", given.debug_info()},
                                     {"device_id", given.device_id() != 0}}) {
    if (asked) notices.emplace_back(TY_TEXT("{0} is not honoured."), field);
  }
  return notices;
}

}  // namespace

std::optional<ForeignRun> read_caffe_project(const fs::path& solver, const Settings& blank, const MovedFiles& moved) {
  const std::string head = read_prototxt(solver);
  if (!has_field(head, {"base_lr", "max_iter", "train_net", "net_param"})) {
    if (has_field(head, {"layer", "layers"})) {
      throw InputError({solver},
                       TY_TEXT("This is a Caffe net, not a solver. Give its solver, or train the model caffe "
                               "on your data with --set net_file={0}"),
                       solver);
    }
    if (lower_case(solver.extension().string()) != ".prototxt") return std::nullopt;
  }
  const SolverText text(head, solver, moved);
  require_fields(text);
  ForeignRun run{{.model = "caffe", .dataset = {.options = import_options()}, .settings = blank},
                 solver_notices(text.fields)};
  if (text.fields.solver_mode() == caffe::Solver::CPU) run.spec.devices = "cpu";
  if (text.fields.random_seed() >= 0) run.spec.seed = text.fields.random_seed();
  take_solver(text, run.spec.settings);
  take_nets(text, run);
  return run;
}

}  // namespace ty::network
