#include "engine/transformer/tensor_map.h"

#include <algorithm>
#include <stdexcept>

#include "engine/core/parallel.h"
#include "engine/nn/initializers.h"

namespace ty::transformer {
namespace {

/// Returns the name under which the checkpoint has that tensor, or "".
std::string spelling_in(const TensorShapes& tensors, const std::string& name) {
  if (tensors.contains(name)) return name;
  const std::string module = name.substr(0, name.rfind('.') + 1);
  std::string old = name.ends_with(".weight") ? module + "gamma" : name.ends_with(".bias") ? module + "beta" : name;
  return tensors.contains(old) ? old : std::string();
}

}  // namespace

void TensorMap::add(const std::string& parameter, const std::vector<std::string>& tensors, const nn::Shape& shape) {
  const nn::Slot* slot = layout_.find(parameter);
  if (slot == nullptr) throw std::logic_error("The net has no parameter " + parameter);
  nn::Shape each = slot->parameter.shape;
  each[0] /= std::ssize(tensors);
  for (int64_t at = 0; at < std::ssize(tensors); ++at)
    pieces_.push_back({tensors[at], shape.empty() ? each : shape, slot, slot->plain_offset + at * nn::count_of(each)});
}

void TensorMap::add_layer(const std::string& layer, const std::vector<std::string>& modules) {
  for (const char* part : {".weight", ".bias"}) {
    std::vector<std::string> tensors = modules;
    for (std::string& tensor : tensors) tensor += part;
    if (layout_.find(layer + part) != nullptr) add(layer + part, tensors);
  }
}

bool TensorMap::is_added(const nn::Slot& slot) const {
  return std::ranges::find(pieces_, &slot, &Piece::slot) != pieces_.end();
}

std::vector<std::string> TensorMap::find_pieces(const TensorShapes& tensors, const Location& where) const {
  // A model that was saved with a head has its encoder under a prefix.
  std::string prefix;
  const std::string& first = pieces_.front().name;
  for (const auto& [name, shape] : tensors) {
    if (name.ends_with("." + first) && !tensors.contains(first)) prefix = name.substr(0, name.size() - first.size());
  }
  std::vector<std::string> names;
  for (const Piece& piece : pieces_) {
    const std::string& name = names.emplace_back(spelling_in(tensors, prefix + piece.name));
    if (name.empty()) {
      throw InputError(where,
                       TY_TEXT("The model lacks the tensor \"{0}\". Download or save it again, or choose another."),
                       prefix + piece.name);
    }
    if (tensors.at(name) == piece.shape) continue;
    throw InputError(where,
                     TY_TEXT("The tensor \"{0}\" is {1}, and the model's configuration needs {2}. Download or save the "
                             "model again, or choose another."),
                     name, nn::describe_shape(tensors.at(name)), nn::describe_shape(piece.shape));
  }
  return names;
}

void TensorMap::check(const TensorShapes& tensors, const Location& where) const { find_pieces(tensors, where); }

std::vector<float> TensorMap::gather(const State& checkpoint, const Location& where, uint64_t seed) const {
  TensorShapes shapes;
  for (const Tensor& tensor : checkpoint) shapes[tensor.name] = tensor.shape;
  const std::vector<std::string> names = find_pieces(shapes, where);
  std::vector<float> weights(layout_.plain_size());
  parallel_for(std::ssize(pieces_), 1, [&](int64_t begin, int64_t end) {
    for (int64_t at = begin; at < end; ++at)
      std::ranges::copy(find_tensor(checkpoint, names[at]).values<float>(), weights.begin() + pieces_[at].offset);
  });
  nn::Net rest;
  for (const nn::Slot& slot : layout_.all()) {
    if (!is_added(slot)) rest.parameters.push_back(slot.parameter);
  }
  const nn::ParameterLayout fresh(rest, false);
  layout_.merge(fresh.split(Tensor::of("fresh", {fresh.plain_size()}, nn::initial_weights(fresh, seed))), weights);
  return weights;
}

State TensorMap::split(const Tensor& weights) const {
  const State parameters = layout_.split(weights);
  State tensors;
  for (const Piece& piece : pieces_) {
    tensors.push_back(Tensor::view(piece.name, piece.shape,
                                   weights.values<float>().subspan(piece.offset, nn::count_of(piece.shape)),
                                   weights.owner));
  }
  for (size_t at = 0; at < parameters.size(); ++at) {
    if (!is_added(layout_.all()[at])) tensors.push_back(parameters[at]);
  }
  return tensors;
}

}  // namespace ty::transformer
