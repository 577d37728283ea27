#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/names.h"

namespace ty {

enum class ElementType { float32, uint8, uint32, uint64 };

size_t element_bytes(ElementType type);

template <class T>
constexpr ElementType element_type_of() {
  if constexpr (std::is_same_v<T, float>) {
    return ElementType::float32;
  } else if constexpr (std::is_same_v<T, uint32_t>) {
    return ElementType::uint32;
  } else if constexpr (std::is_same_v<T, uint64_t>) {
    return ElementType::uint64;
  } else {
    static_assert(sizeof(T) == 1);
    return ElementType::uint8;
  }
}

/// A named, read-only, row-major array in host memory. Copies share the bytes, which `owner` keeps alive.
struct Tensor {
  std::string name;
  ElementType type = ElementType::float32;
  std::vector<int64_t> shape;
  Bytes bytes;
  std::shared_ptr<const void> owner;

  template <class T>
  static Tensor view(std::string name, std::vector<int64_t> shape, std::span<const T> values,
                     std::shared_ptr<const void> owner) {
    return {std::move(name), element_type_of<T>(), std::move(shape), std::as_bytes(values), std::move(owner)};
  }

  template <class T>
  static Tensor of(std::string name, std::vector<int64_t> shape, std::vector<T> values) {
    const auto owner = std::make_shared<const std::vector<T>>(std::move(values));
    return view<T>(std::move(name), std::move(shape), *owner, owner);
  }

  /// It has one axis.
  template <class T>
  static Tensor flat(std::string name, std::vector<T> values) {
    const int64_t count = std::ssize(values);
    return of(std::move(name), {count}, std::move(values));
  }

  /// Throws Error if the tensor holds another type.
  template <class T>
  std::span<const T> values() const {
    require_type(element_type_of<T>());
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
  }

 private:
  void require_type(ElementType wanted) const;
};

/// Everything that a trainer needs to resume, and a model to predict. It does not depend on the device that made it.
using State = std::vector<Tensor>;

/// A tensor that need not be in host memory as a whole.
struct TensorStream {
  using Sink = std::function<void(Bytes)>;

  std::string name;
  ElementType type = ElementType::float32;
  std::vector<int64_t> shape;
  /// Gives the sink all the bytes in order, in pieces of any length. A piece is valid only during that call.
  std::function<void(const Sink&)> write_to;
};

/// A TensorStream holds at most this much in host memory at once.
inline constexpr int64_t kStreamPieceBytes = int64_t{16} << 20;

std::vector<TensorStream> streams_of(const State& state);

/// Returns null if the state has no such tensor.
const Tensor* optional_tensor(const State& state, std::string_view name);
/// Throws Error if the state has no tensor of that name.
const Tensor& find_tensor(const State& state, std::string_view name);

/// Adds the names to the state, as the tensors PREFIX_offsets and PREFIX_text.
void add_names(State& state, const std::string& prefix, const Names& names, const std::shared_ptr<const void>& owner);
/// Returns a view of the names that add_names() stored. Throws Error if they are missing or damaged.
Names names_in(const State& state, const std::string& prefix);
/// Unless `fits`, throws the Error that says that a snapshot does not belong to its run.
void require_fit(bool fits);

/// Allocates zeroed, page-aligned memory for a large array, on huge pages where the system has them.
std::shared_ptr<void> allocate_pages(size_t bytes);

}  // namespace ty
