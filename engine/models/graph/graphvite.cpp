#include "engine/models/graph/graphvite.h"

#include "engine/family/graphvite_file.h"
#include "engine/models/graph/defaults.h"

namespace ty::graph {
namespace {

void read_evaluations(GraphViteFile& file, RunSpec& spec) {
  Settings& settings = spec.settings;
  settings.set("holdout", "0");
  if (const std::optional<std::string> task = file.task("link prediction")) {
    const fs::path test = file.data(*task + "file_name").link.source;
    if (test == spec.dataset.source) {
      settings.set("holdout", "0.01");
      settings.set("refit", "false");
      file.notice(TY_TEXT("The dataset has no test split, so 1% of its edges are held out for link prediction."));
      // Held-out edges are never trained on, so there is nothing to filter.
      file.take(*task + "filter_file");
    } else {
      settings.set("test_edges", test.string());
    }
  }
  if (const std::optional<std::string> task = file.task("node classification")) {
    const fs::path labels = file.data(*task + "file_name").link.source;
    if (labels == spec.dataset.source) {
      return file.notice(
          {TY_TEXT(
               "No one file of labels lies beside {0}, so nodes are not classified. Name it with the setting label."),
           labels});
    }
    settings.set("label", labels.string());
    file.set(settings, "label_shares", *task + "portions", {}, 0.02);
    file.set(settings, "label_repeats", *task + "times", {}, 1);
  }
}

}  // namespace

bool read_graphvite_keys(GraphViteFile& file, RunSpec& spec) {
  const bool words = file.application() == "word graph";
  if (!words && file.application() != "graph") return false;
  Settings& settings = spec.settings;
  spec.dataset = file.data("graph.file_name").link;
  if (words) {
    for (const char* assignment : {"format=corpus", "words_as_written=true"}) spec.dataset.options.assign(assignment);
    file.set(spec.dataset.options, "word_window", "graph.window");
    file.set(spec.dataset.options, "min_count", "graph.min_count");
  } else {
    file.set(settings, "directed", "graph.as_undirected");
    settings.set("directed", settings.get("directed") == "false" ? "true" : "false");
  }
  file.set(settings, "dim", "resource.dim");
  file.set(settings, "epochs", "train.num_epoch");
  file.set(settings, "window", "train.augmentation_step");
  file.set(settings, "walk_length", "train.random_walk_length");
  file.set(settings, "batch_size", "build.batch_size");
  file.set(settings, "negative_exponent", "train.negative_sample_exponent");
  const double negatives = file.take_number("build.num_negative").value_or(1);
  file.set(settings, "negative_weight", "train.negative_weight", [&](double weight) { return weight * negatives; }, 5);
  if (spec.model == kNode2Vec) {
    for (const std::string key : {"p", "q"}) file.set(settings, key, "train." + key, {}, 1);
  }
  // Another optimizer's rate would not suit SGD.
  if (lower_case(file.take("build.optimizer.type").value_or("sgd")) == "sgd") {
    file.set(settings, "learning_rate", "build.optimizer.lr");
    file.set(settings, "weight_decay", "build.optimizer.weight_decay");
  } else {
    file.cannot_honour("build.optimizer.type");
  }
  if (file.take("build.optimizer.schedule").value_or("linear") != "linear")
    file.cannot_honour("build.optimizer.schedule");
  read_evaluations(file, spec);
  return true;
}

}  // namespace ty::graph
