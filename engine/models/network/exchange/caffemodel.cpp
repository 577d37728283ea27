#include <climits>
#include <map>

#include "engine/data/guarded_read.h"
#include "engine/models/network/caffe/blobs.h"
#include "engine/models/network/caffe/paths.h"
#include "engine/models/network/exchange/weight_file.h"
#include "engine/models/network/net.h"

namespace ty::network {
namespace {

void refuse_hdf5(const fs::path& file) {
  if (read_file(file, 4) != "\x89HDF") return;
  throw InputError({file}, TY_TEXT("This file is in HDF5, which is not read. Have Caffe write it with snapshot_format: "
                                   "BINARYPROTO."));
}

caffe::StoredSolver parse_solver_state(const fs::path& file) {
  refuse_hdf5(file);
  caffe::StoredSolver stored;
  if (!parse_binary(file, stored) || !stored.has_iter() || stored.iter() < 0 || stored.history().empty()) {
    throw InputError({file}, TY_TEXT("This is not a .solverstate file, or it is cut short."));
  }
  return stored;
}

/// The two files often travel together, away from where they were written.
SolverState without_history(const caffe::StoredSolver& stored, const fs::path& file) {
  const fs::path written = stored.learned_net();
  for (const fs::path& path : {written, written.filename()}) {
    if (!path.empty() && starting_folder(path, file)) return {stored.iter(), locate(path, file)};
  }
  throw InputError({file}, TY_TEXT("The weights that go with this state, \"{0}\", are missing. Put them beside it."),
                   written);
}

SolverState with_history(const caffe::StoredSolver& stored, const fs::path& file, const Net& net) {
  SolverState state = without_history(stored, file);
  const size_t count = net.parameters.size();
  const size_t arrays = stored.history_size();
  if (arrays != count && arrays != 2 * count) {
    throw InputError({file}, TY_TEXT("This state is for another net: it has {0} arrays, and the net has {1}."), arrays,
                     count);
  }
  for (size_t at = 0; at < arrays; ++at) {
    const Parameter& parameter = net.parameters[at % count];
    const caffe::StoredBlob& blob = stored.history(static_cast<int>(at));
    if (!blob_fits(blob, parameter.shape)) {
      throw InputError({file}, TY_TEXT("This state is for another net: it has {0} where \"{1}\" is {2}."),
                       describe_shape(shape_of(blob)), parameter.name, describe_shape(parameter.shape));
    }
    state.history.at(at / count).push_back(Tensor::of(parameter.name, parameter.shape, values_of(blob)));
  }
  return state;
}

}  // namespace

WeightFile open_caffemodel(const fs::path& file, const Net& net) {
  refuse_hdf5(file);
  const auto stored = std::make_shared<caffe::StoredNet>();
  if (!parse_binary(file, *stored) || (stored->layer().empty() && stored->layers().empty())) {
    throw InputError({file}, TY_TEXT("This is not a .caffemodel or .safetensors file, or it is cut short."));
  }
  std::map<std::string, const google::protobuf::RepeatedPtrField<caffe::StoredBlob>*> blobs;
  const auto add = [&](const auto& layer) {
    if (!layer.blobs().empty()) blobs[layer.name()] = &layer.blobs();
  };
  for (const auto& layer : stored->layer()) add(layer);
  for (const auto& layer : stored->layers()) {
    add(layer);
    add(layer.layer());
  }
  return [stored, blobs = std::move(blobs), &net](const Layer& layer) {
    std::vector<StoredArray> arrays;
    const auto found = blobs.find(layer.name);
    if (found == blobs.end()) return arrays;
    for (const caffe::StoredBlob& blob : *found->second) {
      const Shape& wanted =
          net.parameters[layer.parameters[std::min(arrays.size(), layer.parameters.size() - 1)]].shape;
      arrays.push_back({blob_fits(blob, wanted) ? wanted : shape_of(blob), values_of(blob)});
    }
    return arrays;
  };
}

namespace {

caffe::StoredNet stored_net(const Net& net, const State& weights) {
  caffe::StoredNet stored;
  stored.set_name(net.name);
  for (const Layer& layer : net.layers) {
    if (layer.parameters.empty()) continue;
    caffe::StoredNet::Layer& written = *stored.add_layer();
    written.set_name(layer.name);
    written.set_type(layer.type);
    for (const int bottom : layer.inputs) written.add_bottom(net.values[bottom].name);
    for (const int top : layer.outputs) written.add_top(net.values[top].name);
    for (const int place : layer.parameters) {
      fill_blob(*written.add_blobs(), net.parameters[place].shape, nn::values_in(weights, net.parameters[place]));
    }
  }
  return stored;
}

}  // namespace

void write_caffemodel(const fs::path& file, const Net& net, const State& weights) {
  write_binary(file, stored_net(net, weights));
}

SolverState peek_solver_state(const fs::path& file) {
  return data::guarded_read(file, {file}, [&] { return without_history(parse_solver_state(file), file); });
}

SolverState read_solver_state(const fs::path& file, const Net& net) {
  return data::guarded_read(file, {file}, [&] { return with_history(parse_solver_state(file), file, net); });
}

void write_solver_state(const fs::path& file, const Net& net, const SolverState& state, int rate_steps,
                        const State& weights) {
  if (state.step > INT_MAX) throw InputError({file}, TY_TEXT("Caffe counts steps only up to {0}."), INT_MAX);
  caffe::StoredSolver stored;
  stored.set_iter(static_cast<int>(state.step));
  stored.set_learned_net(state.weights.string());
  stored.set_current_step(rate_steps);
  for (const State& history : state.history) {
    if (history.empty()) continue;
    for (const Parameter& parameter : net.parameters) {
      fill_blob(*stored.add_history(), parameter.shape, nn::values_in(history, parameter));
    }
  }
  OutputFiles files;
  write_binary(files, file, stored);
  if (!weights.empty()) write_binary(files, state.weights, stored_net(net, weights));
  files.commit();
}

}  // namespace ty::network
