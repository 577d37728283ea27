#pragma once

#include <algorithm>
#include <cmath>

#include "engine/core/files.h"
#include "engine/service/services.h"
#include "widgets/datasets/samples.h"

namespace ty::ui {

// These set up and look into a workspace, as another front end would.

/// Returns the sample's source, which it writes under `folder`.
inline fs::path write_sample(const api::SampleRequest& sample, const fs::path& folder) {
  for (const auto& [name, contents] : sample.files()) {
    fs::create_directories((folder / name).parent_path());
    write_file(folder / name, contents, Durability::cached);
  }
  return folder / sample.source();
}

inline fs::path write_villages(const fs::path& folder) { return write_sample(graph_sample(samples().front()), folder); }

/// Imports the source. Each assignment is "key=value", for a setting or an import option.
inline api::RunSpec cpu_spec(const Services& services, const std::string& model, const fs::path& source,
                             const std::vector<std::string>& assignments = {}) {
  api::SpecRequest request;
  request.set_subject(model);
  request.set_data(source);
  request.set_devices("cpu");
  add_all(request.mutable_assignments(), assignments);
  return services.plans.import_data(services.plans.read(request));
}

/// Without a name the run gets a free one.
inline api::TrainRequest create_run(const Services& services, const api::RunSpec& spec, const std::string& name = {}) {
  api::CreateRequest request;
  *request.mutable_spec() = spec;
  if (!name.empty()) request.set_name(name);
  return services.training.create(request).runs(0);
}

/// Throws if the run fails.
inline api::Run train_to_end(const Services& services, const api::TrainRequest& request) {
  const api::TrainReply reply = services.training.train(request);
  if (reply.has_failure()) rethrow(reply.failure());
  return reply.run();
}

inline api::Run run_named(const Services& services, const std::string& name) {
  return services.runs.show(run_ref(name)).run();
}
inline api::RunSpec spec_named(const Services& services, const std::string& name) {
  return services.runs.show(run_ref(name)).spec();
}
inline double metric_of(const api::Run& run, const std::string& name) { return metrics_of(run.metrics()).at(name); }

/// How many epochs of DeepWalk take about `seconds`. The plan cannot know whether this build is optimised or the
/// machine is busy, so it only sizes the first of some short trials, which have a workspace of their own.
inline int64_t epochs_lasting(double seconds, const fs::path& graph, const std::string& device,
                              const fs::path& workspace) {
  constexpr double kTrustedSeconds = 0.3;
  const Services services(workspace);
  api::PlanRequest request;
  api::RunSpec& spec = *request.mutable_spec() = cpu_spec(services, "deepwalk", graph, {"epochs=10000"});
  spec.set_devices(device);
  const auto whole = [](double epochs) { return std::llround(std::clamp(epochs, 1.0, 1e9)); };
  for (int64_t epochs = whole(10'000 * 0.02 / services.plans.plan(request).estimated_seconds()), trial = 0;;
       epochs *= 3, ++trial) {
    (*spec.mutable_settings())["epochs"] = std::to_string(epochs);
    const double took = train_to_end(services, create_run(services, spec)).train_seconds();
    // A GPU's first trial includes the loading of its kernels.
    if (took >= kTrustedSeconds && (trial > 0 || device == "cpu")) return whole(epochs * seconds / took);
  }
}

}  // namespace ty::ui
