#include "engine/models/network/exports.h"

#include "engine/export/output.h"
#include "engine/models/network/exchange/raw_inputs.h"
#include "engine/models/network/exchange/weights.h"
#include "engine/models/network/schedule.h"
#include "engine/models/network/scoring.h"

namespace ty::network {
namespace {

std::string numbers_text(const std::vector<float>& values) {
  std::vector<std::string> parts;
  parts.reserve(values.size());
  for (const float value : values) parts.push_back(Text(Pattern{"{0}"}, static_cast<double>(value)).str());
  return joined(parts);
}

InputTransform input_transform(const Recipe& recipe, const TrainedData& data) {
  const InputPlan& input = recipe.input;
  InputTransform transform{input.blue_first, data.normalization.mean, data.normalization.scale};
  const Shape& shape = recipe.test.input_shape();
  const bool is_stretched = shape.size() == 4 && !input.floats && input.stored == input.seen && input.seen.height > 1;
  if (recipe.settings.raw_onnx() && data.table) {
    transform.add_raw_inputs = [shape, encoding = parse_encoding(*data.table)](nn::OnnxGraph& graph) {
      return add_column_inputs(graph, encoding, shape);
    };
  } else if (recipe.settings.raw_onnx() && is_stretched) {
    transform.add_raw_inputs = [shape](nn::OnnxGraph& graph) { return add_picture_input(graph, shape); };
  }
  if (std::ssize(transform.mean) == input.seen.channels) return transform;
  transform.mean.clear();
  const int left = (input.stored.width - input.seen.width) / 2;
  const int top = (input.stored.height - input.seen.height) / 2;
  for (int channel = 0; channel < input.seen.channels; ++channel) {
    for (int y = top; y < top + input.seen.height; ++y) {
      for (int x = left; x < left + input.seen.width; ++x) {
        transform.mean.push_back(
            data.normalization.mean.at((y * input.stored.width + x) * input.seen.channels + channel));
      }
    }
  }
  return transform;
}

ExportResult export_solver_state(const fs::path& file, const Recipe& recipe, const nn::ParameterLayout& layout,
                                 const State& state) {
  const NetSettings& settings = recipe.settings;
  SolverState solver{settings.first_step() + recall_step(state), weights_file_of(fs::absolute(file))};
  for (size_t at = 0; at < kHistoryTensors.size(); ++at) {
    if (const Tensor* history = optional_tensor(state, kHistoryTensors.at(at)))
      solver.history.at(at) = layout.split(*history);
  }
  write_solver_state(file, recipe.train, solver, Schedule(settings, recipe.last_step).changes(solver.step - 1),
                     layout.split(find_tensor(state, kWeightsTensor)));
  return {{file, solver.weights}};
}

}  // namespace

std::vector<ExportFormat> network_formats() {
  return {{".onnx", TY_TEXT("ONNX model, from pixels to probabilities")},
          {".safetensors", TY_TEXT("Weights")},
          {".caffemodel", TY_TEXT("Weights for Caffe")},
          {".solverstate", TY_TEXT("Caffe's solver state, with its weights")},
          {".prototxt", TY_TEXT("The net's text")},
          {".csv", TY_TEXT("A layer's activations, as a table")},
          {".npy", TY_TEXT("A layer's activations, with the names beside them")},
          {".npz", TY_TEXT("A layer's activations and the names")},
          {".tsv", TY_TEXT("A layer's activations, for the TensorBoard projector")}};
}

const Tensor& final_weights(const Recipe& recipe, const State& state) {
  return find_tensor(state, recipe.settings.average() > 0 ? kAverageTensor : kWeightsTensor);
}

ExportResult export_net(const fs::path& file, const Recipe& recipe, const State& state) {
  const std::string extension = lower_case(file.extension().string());
  const nn::ParameterLayout layout(recipe.train, false);
  if (extension == ".solverstate") return export_solver_state(file, recipe, layout, state);
  const TrainedData data = recall_data(state);
  ExportResult result{{file}};
  const State tensors = layout.split(final_weights(recipe, state));
  if (extension == ".onnx") {
    write_onnx(file, recipe.test, tensors, input_transform(recipe, data), make_task(recipe, data)->transform());
  } else if (extension == ".prototxt") {
    const std::string& text = recipe.settings.net();
    const bool unmarked = recipe.input.seen.channels == 3 && !recipe.input.blue_first && !text.starts_with(kRgbMark);
    write_output(file, std::string(unmarked ? kRgbMark : "") + text);
  } else {
    (extension == ".caffemodel" ? write_caffemodel : write_safetensors)(file, recipe.train, tensors);
    if (recipe.settings.normalize() && data.normalization.mean.size() <= 4) {
      result.notices.emplace_back(TY_TEXT("These weights expect each channel less {0}, and then times {1}."),
                                  numbers_text(data.normalization.mean), numbers_text(data.normalization.scale));
      if (recipe.input.seen.channels == 3 && !recipe.input.blue_first)
        result.notices.emplace_back(TY_TEXT("They take colours as red, green, blue."));
    }
  }
  if (data.table && extension != ".prototxt" && (extension != ".onnx" || !recipe.settings.raw_onnx())) {
    result.notices.emplace_back(TY_TEXT(
        "This net takes a table's rows as Trainyard encodes them. Export its first layer to see them. With raw_onnx=true, an ONNX model takes the columns."));
  }
  return result;
}

}  // namespace ty::network
