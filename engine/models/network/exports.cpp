#include "engine/export/output.h"
#include "engine/family/points.h"
#include "engine/models/network/model.h"
#include "engine/models/network/schedule.h"

namespace ty::network {
namespace {

/// A layer's top or a blob's last value; with no name, what the last layer with weights is given.
int blob_named(const Net& net, const std::string& name) {
  int found = -1;
  std::vector<std::string> names;
  for (const Layer& layer : net.layers) {
    if (layer.tops.empty() || net.blobs[layer.tops[0]].shape.empty()) continue;
    if (layer.name == name) return layer.tops[0];
    names.push_back(layer.name);
    for (const int top : layer.tops) {
      if (net.blobs[top].name == name) found = top;
    }
    if (name.empty() && !layer.parameters.empty()) found = layer.bottoms[0];
  }
  if (found >= 0) return found;
  throw InputError(TY_TEXT("The net has no layer \"{0}\" with a value for each sample. Its layers are: {1}."), name,
                   joined(names));
}

std::string numbers_text(const std::vector<float>& values) {
  std::vector<std::string> parts;
  parts.reserve(values.size());
  for (const float value : values) parts.push_back(Text(Pattern{"{0}"}, static_cast<double>(value)).str());
  return joined(parts);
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

InputTransform NetworkModel::input_transform() const {
  const InputPlan& input = recipe_.input;
  InputTransform transform{input.blue_first, data_.normaliser.mean, data_.normaliser.scale};
  if (std::ssize(transform.mean) == input.seen.channels) return transform;
  transform.mean.clear();
  const int left = (input.stored.width - input.seen.width) / 2;
  const int top = (input.stored.height - input.seen.height) / 2;
  for (int channel = 0; channel < input.seen.channels; ++channel) {
    for (int y = top; y < top + input.seen.height; ++y) {
      for (int x = left; x < left + input.seen.width; ++x) {
        transform.mean.push_back(
            data_.normaliser.mean.at((y * input.stored.width + x) * input.seen.channels + channel));
      }
    }
  }
  return transform;
}

Points NetworkModel::activations(const std::string& layer, const Progress& progress) const {
  const int blob = blob_named(recipe_.test, layer);
  std::vector<Text> notices;
  const Samples samples = samples_of({}, notices, progress);
  const auto values = std::make_shared<std::vector<float>>();
  const auto add = [&](const std::string&, std::span<const float> row) {
    values->insert(values->end(), row.begin(), row.end());
  };
  run_all(samples, blob, notices, add, progress);
  Points points = sample_points(samples, *values, values);
  points.notices = notices;
  return points;
}

ExportResult NetworkModel::export_solver_state(const fs::path& file) const {
  const NetSettings& settings = recipe_.settings;
  SolverState solver{settings.first_step() + recall_step(state_), weights_file_of(fs::absolute(file))};
  for (size_t at = 0; at < kHistoryTensors.size(); ++at) {
    if (const Tensor* history = optional_tensor(state_, kHistoryTensors.at(at)))
      solver.history.at(at) = layout_.split(*history);
  }
  write_solver_state(file, recipe_.train, solver, Schedule(settings, recipe_.last_step).changes(solver.step - 1),
                     layout_.split(find_tensor(state_, kWeightsTensor)));
  return {{file, solver.weights}};
}

ExportResult NetworkModel::export_to(const fs::path& file, const ExportOptions& options,
                                     const Progress& progress) const {
  check_export_path(file, network_formats());
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".csv" || extension == ".npy" || extension == ".npz" || extension == ".tsv") {
    const Points points = activations(options.layer, progress);
    return export_embedding(points, file, options, progress) += {{}, points.notices};
  }
  if (extension == ".solverstate") return export_solver_state(file);
  ExportResult result{{file}};
  const State tensors = layout_.split(weights());
  if (extension == ".onnx") {
    OutputTransform output = reading_.transform;
    if (reading_.kind != TargetKind::none) output.names = data_.output_names;
    write_onnx(file, recipe_.test, tensors, input_transform(), output);
  } else if (extension == ".prototxt") {
    const std::string& text = recipe_.settings.net();
    const bool unmarked = recipe_.input.seen.channels == 3 && !recipe_.input.blue_first && !text.starts_with(kRgbMark);
    write_output(file, std::string(unmarked ? kRgbMark : "") + text);
  } else {
    (extension == ".caffemodel" ? write_caffemodel : write_safetensors)(file, recipe_.train, tensors);
    if (recipe_.settings.normalize() && data_.normaliser.mean.size() <= 4) {
      result.notices.emplace_back(TY_TEXT("These weights expect each channel less {0}, and then times {1}."),
                                  numbers_text(data_.normaliser.mean), numbers_text(data_.normaliser.scale));
      if (recipe_.input.seen.channels == 3 && !recipe_.input.blue_first)
        result.notices.emplace_back(TY_TEXT("They take colours as red, green, blue."));
    }
  }
  if (data_.table && extension != ".prototxt") {
    result.notices.emplace_back(
        TY_TEXT("This net takes a table's rows as Trainyard encodes them. Export its first layer to see them."));
  }
  return result;
}

}  // namespace ty::network
