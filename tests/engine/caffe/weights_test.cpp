#include "engine/models/network/exchange/weights.h"

#include "tests/engine/caffe/nets.h"
#include "tests/support/testing.h"

namespace ty::network {

class WeightsTest : public QObject {
  Q_OBJECT

  using Floats = std::vector<float>;

  static CaffeNet small_net(int maps = 2, int classes = 3) {
    return deployed(
        layer("conv", "Convolution", "x",
              "convolution_param { kernel_size: 7 num_output: " + std::to_string(maps) + " }") +
        layer("bn", "BatchNorm", "conv", "batch_norm_param { moving_average_fraction: 0.75 }") +
        layer("bn.scale", "Scale", "bn", "scale_param { bias_term: true }") +
        layer("fc", "InnerProduct", "bn.scale", "inner_product_param { num_output: " + std::to_string(classes) + " }"));
  }
  static Floats floats_of(const State& state, const std::string& key) {
    const std::span<const float> values = find_tensor(state, key).values<float>();
    return {values.begin(), values.end()};
  }
  template <class T>
  static std::string raw(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
  }
  /// A protobuf field of under 128 bytes, with a number under 16.
  static std::string field(int number, const std::string& bytes) {
    return std::string{static_cast<char>(number << 3 | 2), static_cast<char>(bytes.size())} + bytes;
  }
  static std::string old_blob(char num, char channels, char height, char width, const Floats& values) {
    return std::string{8, num, 16, channels, 24, height, 32, width} + field(5, raw(values));
  }

  testing::Scratch folder_;

 private slots:
  void both_formats_give_the_weights_back() {
    const CaffeNet net = small_net();
    const State weights = counted_weights(net);
    write_caffemodel(folder_ / "a.caffemodel", net, weights);
    write_safetensors(folder_ / "a.safetensors", net, weights);
    const FoundWeights caffe = read_weights(folder_ / "a.caffemodel", net);
    const FoundWeights torch = read_weights(folder_ / "a.safetensors", net);
    QVERIFY(caffe.notices.empty() && torch.notices.empty());
    for (const Tensor& tensor : weights) {
      QCOMPARE(floats_of(caffe.tensors, tensor.name), floats_of(weights, tensor.name));
      if (!tensor.name.starts_with("bn/"))
        QCOMPARE(floats_of(torch.tensors, tensor.name), floats_of(weights, tensor.name));
    }
    QCOMPARE(floats_of(torch.tensors, "bn/2"), Floats{4});
    QCOMPARE(floats_of(torch.tensors, "bn/1")[1] / 4, floats_of(weights, "bn/1")[1] / floats_of(weights, "bn/2")[0]);
    QVERIFY(read_file(folder_ / "a.safetensors").find("\"bn.weight\"") != std::string::npos);
  }

  void only_the_head_may_differ() {
    const fs::path file = folder_ / "b.caffemodel";
    write_caffemodel(file, small_net(), counted_weights(small_net()));
    const FoundWeights found = read_weights(file, small_net(2, 5));
    QCOMPARE(found.tensors.size(), 7);
    QVERIFY(found.notices.at(0).str().ends_with(": fc"));
    TY_VERIFY_CONTAINS(testing::message_of([&] { read_weights(file, small_net(3)); }),
                       "\"conv\" are 2 x 4 x 7 x 7 here, and 3 x 4 x 7 x 7 in the net");
    TY_VERIFY_CONTAINS(testing::message_of([&] { read_weights(file, deployed(layer("p", "PReLU", "x"))); }),
                       "for another net");
  }

  void old_files_have_four_axes() {
    const std::string old_layer = field(4, "p") + field(6, old_blob(1, 1, 1, 4, {1, 2, 3, 4}));
    const fs::path model = folder_.write("old.caffemodel", field(2, old_layer));
    QCOMPARE(floats_of(read_weights(model, deployed(layer("p", "PReLU", "x"))).tensors, "p/0"), (Floats{1, 2, 3, 4}));

    const fs::path mean = folder_.write("mean.binaryproto", old_blob(1, 2, 1, 3, {1, 2, 3, 4, 5, 6}));
    QCOMPARE(read_mean_file(mean, {2, 1, 3}), (Floats{1, 4, 2, 5, 3, 6}));
    TY_VERIFY_CONTAINS(testing::message_of([&] { read_mean_file(mean, {2, 3, 1}); }), "1 x 2 x 1 x 3");
  }

  void halves_are_widened_and_colours_added_for_grey() {
    const std::string header = R"({"c.weight":{"dtype":"F16","shape":[1,3,1,1],"data_offsets":[0,6]},)"
                               R"("c.bias":{"dtype":"BF16","shape":[1],"data_offsets":[6,8]}})";
    const fs::path file = folder_.write(
        "half.safetensors", raw<uint64_t>({header.size()}) + header + raw<uint16_t>({0x3C00, 0xBC00, 0x0200, 0xC020}));
    const CaffeNet net =
        build_net("input: 'x' input_dim: [1, 1, 4, 4]" +
                      layer("c", "Convolution", "x", "convolution_param { num_output: 1 kernel_size: 1 }"),
                  "", {});
    const FoundWeights found = read_weights(file, net);
    QCOMPARE(floats_of(found.tensors, "c/0"), Floats{0x1p-15F});
    QCOMPARE(floats_of(found.tensors, "c/1"), Floats{-2.5F});
    QCOMPARE(found.notices.size(), 1);
  }

  void a_solver_state_finds_its_weights_beside_it() {
    const CaffeNet net = small_net();
    const State history = counted_weights(net);
    State second = history;
    second[0] = Tensor::of("conv/0", history[0].shape, Floats(count_of(history[0].shape), 9));
    const fs::path file = folder_ / "s.solverstate";
    write_solver_state(file, net, {12, "/gone/s.caffemodel", {history, second}}, 0);
    TY_VERIFY_CONTAINS(testing::message_of([&] { peek_solver_state(file); }), "s.caffemodel");
    write_caffemodel(folder_ / "s.caffemodel", net, history);
    const SolverState state = read_solver_state(file, net);
    QCOMPARE(state.step, 12);
    QCOMPARE(state.weights, folder_ / "s.caffemodel");
    QCOMPARE(floats_of(state.history[0], "conv/0"), floats_of(history, "conv/0"));
    QCOMPARE(floats_of(state.history[1], "conv/0"), floats_of(second, "conv/0"));
    TY_VERIFY_CONTAINS(testing::message_of([&] { read_solver_state(file, small_net(3)); }), "for another net");
  }

  void a_header_that_nests_too_deeply_is_refused() {
    const std::string header = R"({"a":)" + std::string(9, '[') + std::string(9, ']') + "}";
    const fs::path file = folder_.write("deep.safetensors", raw<uint64_t>({header.size()}) + header);
    TY_VERIFY_CONTAINS(testing::message_of([&] { read_weights(file, small_net()); }), "not a .safetensors file");
  }

  void files_that_are_cut_short_are_refused() {
    const CaffeNet net = small_net();
    for (const auto& [name, write] :
         {std::pair("c.caffemodel", &write_caffemodel), {"c.safetensors", &write_safetensors}}) {
      write(folder_ / name, net, counted_weights(net));
      const std::string whole = read_file(folder_ / name);
      for (const size_t size : {size_t{0}, size_t{20}, whole.size() / 2, whole.size() - 1}) {
        const fs::path file = folder_.write(name, whole.substr(0, size));
        TY_VERIFY_CONTAINS(testing::message_of([&] { read_weights(file, net); }), "cut short");
      }
    }
  }
};

TY_TEST(WeightsTest)

}  // namespace ty::network

#include "weights_test.moc"
