#pragma once

#include <random>

#include "engine/models/gnn/family.h"
#include "engine/runner/planner.h"
#include "tests/support/bench.h"
#include "tests/support/on_device.h"

namespace ty::testing {

/// Nodes of three classes. A node's own numbers tell its class only faintly.
struct PlantedNodes {
  int nodes = 300;
  /// With 3, neighbours are of one class. With 1, they are of any.
  int stride = 3;
  /// Edges lead to earlier nodes, so a smaller graph is a part of a larger.
  std::string edges(int first = 0) const {
    std::string text;
    for (int node = std::max(first, stride); node < nodes; ++node) {
      std::mt19937 random(node);
      for (int edge = 0; edge < 4; ++edge)
        text += QString("n%1 n%2\n").arg(node).arg(node - stride * (1 + random() % (node / stride))).toStdString();
    }
    return text;
  }
  static QString numbers(int node, double signal = 1) {
    std::mt19937 random(node + 1000);
    std::normal_distribution<double> noise;
    QStringList cells;
    for (int at = 0; at < 3; ++at) cells << QString::number(noise(random) + (node % 3 == at ? signal : 0));
    return cells.join(',');
  }
  /// `cells` gives what follows a node's name.
  std::string table(const QString& headings, const std::function<QString(int)>& cells, int first = 0) const {
    QString text = "node," + headings + '\n';
    for (int node = first; node < nodes; ++node) text += QString("n%1,%2\n").arg(node).arg(cells(node));
    return text.toStdString();
  }
  std::string plain_table(int first = 0) const {
    return table("x,y,z,label", [](int node) { return numbers(node) + ",c" + QString::number(node % 3); }, first);
  }
};

class GnnBench : public Scratch, public Bench {
 public:
  explicit GnnBench(Device given = cpu_device())
      : Bench(path() / "workspace", {&gnn::family()}), device(std::move(given)) {}

  /// Imports both texts, and returns a resolved spec. `assignments` are parted by semicolons.
  RunSpec spec_for(const char* model, std::string_view edges, std::string_view nodes,
                   const std::string& assignments = {}) {
    const std::string number = std::to_string(++graphs_);
    Settings options = import_options();
    if (!nodes.empty()) options.set("nodes", write("nodes" + number + ".csv", nodes).string());
    RunSpec spec =
        new_spec(model, workspace.catalog.add(write("edges" + number + ".txt", edges), "", "graph", options));
    spec.devices = device.id();
    for (const std::string& one : split_at(assignments, ';')) assign_to_spec(spec, one);
    return resolved_spec(spec, gnn::family(), workspace.profile_of(spec.dataset));
  }

  std::unique_ptr<Trainer> trainer_for(const RunSpec& spec) const {
    return gnn::family().make_trainer(spec, workspace.model_context(spec).own_data({}), {.device = device});
  }
  std::unique_ptr<Model> model_of(const RunSpec& spec, State state) const {
    return gnn::family().open_model(spec, std::move(state), workspace.model_context(spec));
  }
  /// Returns the last state. `said` gets the trainer's notices.
  State trained(const RunSpec& spec) {
    const std::unique_ptr<Trainer> trainer = trainer_for(spec);
    trainer->begin();
    for (int64_t step = 0; step < trainer->total_steps();)
      step += trainer->advance(trainer->total_steps() - step).steps;
    said = lines_in(trainer->notices());
    return trainer->state();
  }
  Evaluation scored(const RunSpec& spec) { return model_of(spec, trained(spec))->evaluate({}, {}, {}); }

  static QString lines_in(const std::vector<Text>& notices) {
    QString lines;
    for (const Text& one : notices) lines += QString::fromStdString(one.str()) + '\n';
    return lines;
  }

  Device device;
  QString said;

 private:
  int graphs_ = 0;
};

inline bool are_same_states(const State& one, const State& other) {
  return std::ranges::equal(one, other, [](const Tensor& a, const Tensor& b) {
    return a.name == b.name && std::ranges::equal(a.bytes, b.bytes);
  });
}

}  // namespace ty::testing
