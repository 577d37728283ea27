// The readers of nets, of weights, and of what Trainyard stores itself.

#include "engine/family/run_file.h"
#include "engine/models/families.h"
#include "engine/models/network/caffe/build_net.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/nn/parameters.h"
#include "engine/snapshot/chunks.h"
#include "engine/snapshot/snapshot.h"
#include "engine/workspace/run_files.h"
#include "tests/fuzz/targets.h"

namespace ty::fuzz {
namespace {

using namespace network;

constexpr const char* kSmallNet = R"(
layer { name: "in" type: "Input" top: "x" input_param { shape { dim: 2 dim: 3 dim: 12 dim: 12 } } }
layer { name: "conv" type: "Convolution" bottom: "x" top: "c" convolution_param { num_output: 2 kernel_size: 1 } }
layer { name: "norm" type: "BatchNorm" bottom: "c" top: "c" }
layer { name: "pool" type: "Pooling" bottom: "c" top: "p" pooling_param { pool: MAX kernel_size: 6 stride: 6 } }
layer { name: "fc" type: "InnerProduct" bottom: "p" top: "y" inner_product_param { num_output: 3 } })";

CaffeNet net_of(std::string_view text) {
  return build_net(text, {},
                   {.data = {.shape = {3, 12, 12}, .targets = TargetKind::one_class, .outputs = 3, .train_rows = 8}});
}

std::vector<Reader> prototxt_readers(const fs::path& folder) {
  FileSystem::real().create_folders(folder / "project");
  write_file(folder / "project/list.txt", "", Durability::cached);
  const std::string solver = R"(base_lr: 0.1 gamma: 0.5 lr_policy: "multistep" stepvalue: 2 max_iter: 9 type: "Adam"
net_param { layer { name: "d" type: "ImageData" top: "x" top: "l" image_data_param { source: "list.txt" batch_size: 2 } }
layer { name: "fc" type: "InnerProduct" bottom: "x" top: "y" inner_product_param { num_output: 3 } } })";
  const auto read_solver = [](const fs::path& file) { read_run_file(file, ModelTable(all_families())); };
  const auto read_net = [](const fs::path& file) { const nn::ParameterLayout layout(net_of(read_file(file)), true); };
  return {
      {"net.prototxt", read_net, {kSmallNet}},
      {"every.prototxt", [](const fs::path& file) { net_of(read_file(file)); }, {read_file(TY_EVERY_LAYER)}},
      {"project/solver.prototxt", read_solver, {solver}},
      {"job.yaml",
       read_solver,
       {"application: graph\ngraph: &g {file_name: a.txt}\ntrain:\n  model: LINE\nevaluate:\n  - task: node classification\n    file_name: b\n    portions: [0.1]\n"}}};
}

std::vector<Reader> weight_readers(const fs::path& folder) {
  const CaffeNet net = net_of(kSmallNet);
  const nn::ParameterLayout layout(net, false);
  const State weights =
      layout.split(Tensor::of("all", {layout.plain_size()}, std::vector<float>(layout.plain_size(), 1)));
  write_caffemodel(folder / "seed.caffemodel", net, weights);
  write_safetensors(folder / "seed.safetensors", net, weights);
  write_solver_state(folder / "seed.solverstate", net, {5, folder / "seed.caffemodel", {weights}}, 0);
  const auto read = [net](const fs::path& file) { read_weights(file, net); };
  return {{"a.caffemodel", read, {read_file(folder / "seed.caffemodel")}},
          {"a.safetensors", read, {read_file(folder / "seed.safetensors")}},
          {"a.solverstate",
           [net](const fs::path& file) { read_solver_state(file, net); },
           {read_file(folder / "seed.solverstate")}}};
}

std::vector<Reader> stored_readers(const fs::path& folder) {
  const fs::path snapshot =
      write_snapshot(folder, {.step = 1, .metrics = {{"loss", 1}}}, {Tensor::of<float>("x", {2}, {1, 2})}).path;
  std::string manifest = read_file(snapshot / "manifest");
  manifest.resize(manifest.size() - sizeof(uint64_t));
  // The checksum is made to fit, or nothing behind it would ever be read.
  const auto read_manifest = [snapshot](const fs::path& file) {
    std::string bytes = read_file(file);
    const uint64_t sum = snapshot::checksum(bytes_of(bytes));
    write_file(snapshot / "manifest", bytes.append(reinterpret_cast<const char*>(&sum), sizeof sum),
               Durability::cached);
    load_snapshot(snapshot);
  };
  const auto read_line = [](const fs::path& file) {
    run_files::decode_point(read_file(file));
    run_files::decode_order(read_file(file));
  };
  const auto read_status = [](const fs::path& file) {
    RunRecord record;
    if (run_files::decode_status(read_file(file), record)) record.problem.str();
  };
  const auto read_run = [](const fs::path& file) {
    run_file_text(parse_run_file(read_file(file), file, ModelTable(all_families())).spec);
  };
  return {
      {"manifest", read_manifest, {manifest}},
      {"line", read_line, {"4,0.4,6,1,1,1,accuracy=0.5;b=1", "snapshot /a b"}},
      {"status",
       read_status,
       {run_files::encode_status({.problem = {Pattern{"{0} {1}"}, "a", 2}, .metrics = {{"loss", 1}}})}},
      {"spec.run",
       read_run,
       {"version = 1\nmodel = node2vec\ndata = \"a\\tb\" # c\npreset = local\ndim = 1e2\ngpu_memory = 2GiB\nimport.header = yes\n"}}};
}

}  // namespace

Targets model_targets(const fs::path& folder) {
  return {
      {"prototxt", prototxt_readers(folder)}, {"weights", weight_readers(folder)}, {"stored", stored_readers(folder)}};
}

}  // namespace ty::fuzz
