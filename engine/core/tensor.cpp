#include "engine/core/tensor.h"

#include <sys/mman.h>

#include <algorithm>

#include "engine/core/error.h"
#include "engine/core/memory.h"

namespace ty {

size_t element_bytes(ElementType type) {
  if (type == ElementType::uint8) return 1;
  return type == ElementType::uint64 ? 8 : 4;
}

void Tensor::require_type(ElementType wanted) const {
  if (type != wanted) throw Error(TY_TEXT("The tensor \"{0}\" holds the wrong type of number."), name);
}

std::vector<TensorStream> streams_of(const State& state) {
  std::vector<TensorStream> streams;
  for (const Tensor& tensor : state) {
    streams.push_back(
        {tensor.name, tensor.type, tensor.shape, [tensor](const TensorStream::Sink& sink) { sink(tensor.bytes); }});
  }
  return streams;
}

const Tensor* optional_tensor(const State& state, std::string_view name) {
  const auto found = std::ranges::find(state, name, &Tensor::name);
  return found == state.end() ? nullptr : &*found;
}

const Tensor& find_tensor(const State& state, std::string_view name) {
  const Tensor* found = optional_tensor(state, name);
  if (found == nullptr) throw Error(TY_TEXT("The snapshot has no tensor \"{0}\". Restore another one."), name);
  return *found;
}

void add_names(State& state, const std::string& prefix, const Names& names, const std::shared_ptr<const void>& owner) {
  state.push_back(Tensor::view(prefix + "_offsets", {std::ssize(names.offsets)}, names.offsets, owner));
  state.push_back(Tensor::view(prefix + "_text", {std::ssize(names.text)}, names.text, owner));
}

Names names_in(const State& state, const std::string& prefix) {
  const Names names{find_tensor(state, prefix + "_offsets").values<uint64_t>(),
                    find_tensor(state, prefix + "_text").values<char>()};
  require_fit(names.offsets.empty() ||
              (std::ranges::is_sorted(names.offsets) && names.offsets.back() <= names.text.size()));
  return names;
}

void require_fit(bool fits) {
  if (!fits) throw Error(TY_TEXT("The snapshot's tensors do not fit this run's settings. Restore another one."));
}

std::shared_ptr<void> allocate_pages(size_t bytes) {
  bytes = std::max<size_t>(bytes, 1);
  void* address = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (address == MAP_FAILED) throw OutOfMemory(static_cast<double>(bytes));
  ::madvise(address, bytes, MADV_HUGEPAGE);
  return {address, [bytes](void* pages) { ::munmap(pages, bytes); }};
}

}  // namespace ty
