#pragma once

#include "engine/nn/batch_source.h"
#include "engine/nn/engine.h"

namespace ty::transformer {

/// Holds the inputs of any net end to end, so that one copy takes a batch to the device. It has a slot of host memory
/// for each batch of an Executor::run(), and so the host can write the next batches while the device works.
class StagedSource : public nn::BatchSource {
 public:
  /// `bytes` is the most that bytes_of() gives for the nets that it will serve.
  StagedSource(nn::Engine& engine, int64_t bytes, int64_t slots);

  static int64_t bytes_of(const nn::Net& net) { return offset_of(net, {}); }

  /// Returns the present slot's place for an input, which is int32_t or float.
  template <class T>
  std::span<T> input(const nn::Net& net, std::string_view name) const {
    const auto is_named = [&](nn::ValueId input) { return net.values[input].name == name; };
    return {reinterpret_cast<T*>(slot_ + offset_of(net, name)),
            static_cast<size_t>(nn::count_of(net.values[*std::ranges::find_if(net.inputs, is_named)].shape))};
  }
  /// Queues the copy of the present slot.
  void send(const nn::Net& net) const { engine_.upload(on_device_, {slot_, static_cast<size_t>(bytes_of(net))}); }

  void fill(nn::Lowering& layer) const override;
  /// The caller writes each batch itself, so there is nothing to select.
  void select(std::span<const uint32_t> /*rows*/) override {}
  void stage(size_t batch) override { slot_ = staging_.data() + batch * bytes_ % staging_.size(); }

 private:
  static int64_t offset_of(const nn::Net& net, std::string_view name);

  nn::Engine& engine_;
  int64_t bytes_;
  std::span<std::byte> staging_;
  std::byte* slot_ = nullptr;
  std::byte* on_device_;
};

}  // namespace ty::transformer
