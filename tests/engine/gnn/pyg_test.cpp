// Whole networks against PyTorch Geometric, from the same weights. tests/oracles/pyg_layers.py records its results.

#include <nlohmann/json.hpp>

#include "engine/family/capabilities.h"
#include "engine/models/gnn/inference.h"
#include "tests/engine/gnn/gnn_bench.h"

namespace ty::testing {
namespace {

std::vector<float> pyg_recorded(const std::string& name) {
  static const nlohmann::json recorded =
      nlohmann::json::parse(read_file(fs::path(TRAINYARD_SOURCE_DIR) / "tests/oracles/recorded/pyg_layers.json"));
  return recorded.at(name).get<std::vector<float>>();
}

/// Lays PyG's outputs x inputs out as our tensor, which is padded with zeros. A sparse layer's is transposed.
std::vector<float> laid_out_as(const Tensor& ours, const std::vector<float>& theirs, bool sparse) {
  const bool is_first = ours.name.starts_with("conv1");
  const size_t inputs = ours.shape.size() == 1 ? 1 : is_first ? 5 : 6;
  const size_t stride = ours.shape.size() == 1 ? 1 : ours.shape[1];
  std::vector<float> values(ours.values<float>().size());
  for (size_t at = 0; at < theirs.size(); ++at) {
    const bool transposed = sparse && is_first && inputs > 1;
    values.at(transposed ? at % inputs * stride + at / inputs : at / inputs * stride + at % inputs) = theirs[at];
  }
  return values;
}

bool agree(std::span<const float> ours, const std::vector<float>& theirs, float factor = 1) {
  return std::ranges::equal(ours, theirs,
                            [&](float one, float other) { return std::abs(factor * one - other) < 2e-5; });
}

}  // namespace

class PygTest : public QObject {
  Q_OBJECT

  Device device_;

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void outputs_and_gradients_match_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("norm");
    QTest::addColumn<QString>("settings");
    for (const auto& [model, norm, directed] : {std::tuple("gcn", "none", "false"),
                                                {"gcn", "layer", "true"},
                                                {"graphsage", "batch", "false"},
                                                {"graphsage", "none", "true"}}) {
      // With room for every neighbour, a sampled batch is exact. Its batch norm has other rows.
      for (const QString form : {"sparse=false", "sparse=true", "batch_size=10;neighbors=9"}) {
        if (form.startsWith("batch") && norm == QString("batch")) continue;
        QTest::addRow("%s %s %s", model, norm, qPrintable(form)) << model << norm << form + ";directed=" + directed;
      }
    }
  }
  void outputs_and_gradients_match() {
    QFETCH(QString, model);
    QFETCH(QString, norm);
    QFETCH(QString, settings);
    const auto theirs = [&](const std::string& name) {
      return pyg_recorded((model + ' ' + norm + ' ').toStdString() + name);
    };
    QString edges = "source,target,weight\n";
    for (size_t at = 0; const float number : theirs("edges"))
      edges += QString(++at % 3 == 0 ? "%1\n" : "n%1,").arg(number);
    const std::vector<float> features = pyg_recorded("features");
    const std::string nodes = PlantedNodes{.nodes = 14}.table("label,a,b,c,d,e", [&](int node) {
      QString cells = node < 10 ? QString("c%1").arg(node % 3) : "";
      for (int at = 0; at < 5; ++at) cells += ',' + QString::number(features[5 * node + at], 'g', 8);
      return cells;
    });
    settings += ";layers=3;dim=6;dropout=0;input_dropout=0;weight_decay=0;precision=fp32;normalization=" + norm;
    if (model == "gcn") settings += ";self_path=never";
    GnnBench bench(device_);
    const RunSpec spec = bench.spec_for(qPrintable(model), edges.toStdString(), nodes, settings.toStdString());
    const auto& resolved = spec.settings.as<gnn::GnnSettings>();

    const std::unique_ptr<Trainer> fresh = bench.trainer_for(spec);
    fresh->begin();
    State state = fresh->state();
    std::vector<float> gradients;
    for (Tensor& tensor : state) {
      if (!tensor.name.starts_with("conv") && !tensor.name.starts_with("norm")) continue;
      const bool learns = tensor.name.ends_with(".weight") || tensor.name.ends_with(".bias");
      const std::vector<float> none;
      std::ranges::copy(laid_out_as(tensor, learns ? theirs(tensor.name + " gradient") : none, resolved.sparse()),
                        std::back_inserter(gradients));
      if (learns)
        tensor = Tensor::of(tensor.name, tensor.shape, laid_out_as(tensor, theirs(tensor.name), resolved.sparse()));
    }
    const std::unique_ptr<Trainer> trainer = bench.trainer_for(spec);
    trainer->restore(0, state);
    QVERIFY(std::abs(trainer->advance(1).loss - theirs("loss")[0]) < 2e-5);
    // After one step, Adam's first moment is a tenth of the gradient.
    const State after = trainer->state();
    QVERIFY(agree(find_tensor(after, "first_moment").values<float>(), gradients, 10));
    // A batch norm predicts with other moments than it trains with.
    if (norm == "batch") return;

    const gnn::NodeGraph graph(std::get<Graph>(bench.workspace.model_context(spec).own_data({})), resolved.directed());
    const gnn::Features bound(resolved, state, graph);
    const gnn::Architecture architecture = gnn::stored_architecture(spec, state, 5, 3);
    using Result = gnn::Inference::Result;
    for (const auto& [result, name] : {std::pair(Result::outputs, "outputs"), {Result::vectors, "vectors"}}) {
      const std::vector<float> found =
          gnn::run_network({graph, bound, architecture}, architecture, state, "", {.result = result, .chunk_nodes = 4},
                           device_, nn::kernels::Type::f32);
      const size_t width = found.size() / 14;
      std::vector<float> by_row;
      for (const uint32_t node : graph.own_rows().nodes)
        std::copy_n(&found[node * width], width, std::back_inserter(by_row));
      QVERIFY2(agree(by_row, theirs(name)), name);
    }
  }
};

TY_TEST(PygTest)

}  // namespace ty::testing

#include "pyg_test.moc"
