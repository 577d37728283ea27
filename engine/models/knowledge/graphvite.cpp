// GraphVite's "knowledge graph" application.

#include "engine/family/graphvite_file.h"
#include "engine/models/knowledge/recipe.h"

namespace ty::knowledge {
namespace {

/// A dataset of the catalog brings its own splits. For files, they become import options.
void read_link_task(GraphViteFile& file, const std::string& task, RunSpec& spec) {
  const GraphViteData test = file.data(task + "file_name");
  const auto is_own = [&](const GraphViteData& data) { return data.link.source == spec.dataset.source; };
  if (!is_own(test)) {
    spec.dataset.options.set("test", test.link.source.string());
  } else if (test.split != "test") {
    file.cannot_honour(task + "file_name");
  }
  bool has_validation = false;
  for (const GraphViteData& filter : file.data_list(task + "filter_files")) {
    if (is_own(filter) || filter.link.source == test.link.source) continue;
    if (std::exchange(has_validation, true)) return file.cannot_honour(task + "filter_files");
    spec.dataset.options.set("validation", filter.link.source.string());
  }
}

}  // namespace

void read_graphvite_keys(GraphViteFile& file, RunSpec& spec) {
  Settings& settings = spec.settings;
  spec.dataset = file.data("graph.file_name").link;
  for (const char* assignment : {"loss=adversarial", "reciprocal=false", "holdout=0", "negatives=64", "optimizer=adam"})
    settings.assign(assignment);
  file.set(settings, "dim", "resource.dim");
  file.set(settings, "epochs", "train.num_epoch");
  file.set(settings, "negatives", "build.num_negative");
  file.set(settings, "optimizer", "build.optimizer.type");
  file.set(settings, "schedule", "build.optimizer.schedule");
  // GraphVite's weight decay is the gradient of half the squared norm, and l2 weighs the whole of it.
  file.set(settings, "l2", "build.optimizer.weight_decay", [](double decay) { return decay / 2; });
  file.set(
      settings, "adversarial_sharpness", "train.adversarial_temperature",
      [](double heat) { return heat > 0 ? 1 / heat : 0; }, 2);
  if (measures_distance(scoring_of(spec.model))) {
    file.set(settings, "margin", "train.margin", {}, 12);
  } else {
    file.set(settings, "n3", "train.l3_regularization", {}, 0.002);
  }
  if (file.take("build.optimizer.lr")) {
    file.notice(TY_TEXT(
        "build.optimizer.lr is a rate for an update after every sample. Trainyard updates once a step, and picks its own rate unless learning_rate is set."));
  }
  if (const std::optional<std::string> task = file.task("link prediction")) read_link_task(file, *task, spec);
}

}  // namespace ty::knowledge
