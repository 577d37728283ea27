#include "engine/models/network/vision/preprocessing.h"

#include <cmath>
#include <numeric>

#include "engine/data/images/picture_set.h"
#include "engine/data/images/pictures/resample.h"

namespace ty::network::vision {
namespace {

/// The lengths are cut to whole pixels. Where the crop cannot be in the very middle, timm rounds its place to an even
/// number, and transformers rounds it down.
data::ResampledAxis resampled_axis(const PictureArchitecture& model, int64_t length, int64_t shorter, int margin) {
  const transformer::Preprocessing& input = model.input;
  const int64_t resized = input.keeps_aspect ? input.resized * length / shorter : input.resized;
  const double spare = static_cast<double>(resized - input.size) / 2;
  return {resized, static_cast<int64_t>(model.timm ? std::nearbyint(spare) : spare) - margin};
}

/// Follows resampled_axis() and data::resample() in an ONNX graph.
class OnnxResampler {
 public:
  OnnxResampler(nn::OnnxGraph& graph, const PictureArchitecture& model) : graph_(graph), model_(model) {}

  std::string resize(const std::string& pictures) {
    const std::string shape = graph_.node("Shape", {pictures});
    const auto side = [&](int64_t axis) { return graph_.node("Gather", {shape, graph_.integers({axis})}); };
    const std::string height = side(2), width = side(3);
    const std::string shorter = graph_.node("Min", {height, width});
    const std::string narrowed =
        as_bytes(graph_.node("MatMul", {pictures, graph_.node("Transpose", {weights(width, shorter)})}));
    return as_bytes(graph_.node("MatMul", {weights(height, shorter), narrowed}));
  }

 private:
  std::string with(const char* type, const std::string& value, float number) {
    return graph_.node(type, {value, graph_.scalar(number)});
  }
  std::string as_real(const std::string& integer) {
    return graph_.node("Squeeze", {graph_.node("Cast", {integer}, {{"to", nn::OnnxGraph::kFloat}})});
  }
  std::string as_bytes(const std::string& sums) {
    return with("Min", graph_.node("Relu", {graph_.node("Floor", {with("Add", sums, 0.5F)})}), 255);
  }

  std::string filter(const std::string& distance) {
    const std::string x = graph_.node("Abs", {distance});
    const auto left_of = [&](float end) { return graph_.node("Relu", {graph_.node("Sub", {graph_.scalar(end), x})}); };
    if (!model_.input.bicubic) return left_of(1);
    // The cubic is far^2 (far - 1) / 2 - near^2 (2 near - 1), where each is 0 beyond its end.
    const auto piece = [&](const std::string& left, float slope, float offset) {
      return graph_.node("Mul", {graph_.node("Mul", {left, left}), with("Sub", with("Mul", left, slope), offset)});
    };
    return graph_.node("Sub", {piece(left_of(2), 0.5F, 0.5F), piece(left_of(1), 2, 1)});
  }

  /// Returns a matrix with a row for each pixel of the crop, and a column for each of the picture's `length`.
  std::string weights(const std::string& length, const std::string& shorter) {
    const transformer::Preprocessing& input = model_.input;
    const std::string wanted = graph_.integers({input.resized});
    const std::string resized =
        as_real(input.keeps_aspect ? graph_.node("Div", {graph_.node("Mul", {wanted, length}), shorter}) : wanted);
    const std::string spare = with("Div", with("Sub", resized, static_cast<float>(input.size)), 2);
    const std::string first = graph_.node(model_.timm ? "Round" : "Floor", {spare});
    const std::string step = graph_.node("Div", {as_real(length), resized});
    std::vector<float> middles(input.size);
    std::iota(middles.begin(), middles.end(), 0.5F);
    const std::string centres =
        graph_.node("Mul", {graph_.node("Add", {graph_.floats({input.size, 1}, middles), first}), step});
    const std::string pixels = graph_.node("Range", {graph_.scalar(0.5F), as_real(length), graph_.scalar(1)});
    const std::string taps = filter(graph_.node("Div", {graph_.node("Sub", {pixels, centres}), with("Max", step, 1)}));
    return graph_.node("Div", {taps, graph_.node("ReduceSum", {taps, graph_.integers({1})})});
  }

  nn::OnnxGraph& graph_;
  const PictureArchitecture& model_;
};

}  // namespace

void require_pictures(const SampleFacts& data, const Location& where) {
  if (!data.floats && data.shape.height > 1 && data::can_convert(data.shape.channels, 3)) return;
  throw InputError(
      where,
      TY_TEXT(
          "A pretrained picture model takes pictures, or arrays of bytes with 1 or 3 channels. For these samples, train another net."));
}

Feed picture_feed(const PictureArchitecture& architecture, bool with_margin) {
  const int margin = with_margin ? (architecture.input.resized - architecture.input.size) / 2 : 0;
  const int side = architecture.input.size + 2 * margin;
  const auto read = [=](const SampleSet& samples, int64_t row, std::span<std::byte> values) {
    const data::Picture picture = dynamic_cast<const data::PictureSet&>(samples).whole_picture(row);
    const auto [channels, height, width] = picture.shape;
    data::resample(picture,
                   {.across = resampled_axis(architecture, width, std::min(height, width), margin),
                    .down = resampled_axis(architecture, height, std::min(height, width), margin),
                    .side = side,
                    .bicubic = architecture.input.bicubic},
                   values);
  };
  return {.stored = {3, side, side}, .reader = read};
}

std::string add_resized_input(nn::OnnxGraph& graph, const PictureArchitecture& architecture) {
  graph.add_input("input", nn::OnnxGraph::kFloat, {"batch", 3, "height", "width"});
  return OnnxResampler(graph, architecture).resize("input");
}

}  // namespace ty::network::vision
