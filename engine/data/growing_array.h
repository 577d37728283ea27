#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "engine/core/memory.h"
#include "engine/core/memory_claim.h"

namespace ty::data {

/// An array of plain values that may grow to fill the memory. A vector could fill only half, since it copies itself;
/// realloc moves the pages of a large block instead.
template <class Value>
class GrowingArray {
  static_assert(std::is_trivially_copyable_v<Value>);

 public:
  /// Appends `count` uninitialised values, and returns them. Throws OutOfMemory.
  std::span<Value> extend(size_t count) {
    require_growth(size_ * sizeof(Value), (size_ + count) * sizeof(Value));
    if (size_ + count > capacity_) reserve(size_ + count + size_ / 16 + 64);
    size_ += count;
    return {values_.get() + size_ - count, count};
  }
  void push_back(const Value& value) { extend(1)[0] = value; }
  void drop_last(size_t count) { size_ -= count; }

  size_t size() const { return size_; }
  /// The view is valid until the array grows.
  std::span<const Value> view() const { return {values_.get(), size_}; }
  std::span<Value> values() { return {values_.get(), size_}; }

 private:
  struct Free {
    void operator()(Value* values) const { std::free(values); }
  };

  void reserve(size_t capacity) {
    Value* const old = values_.release();
    void* const moved = std::realloc(old, capacity * sizeof(Value));
    values_.reset(moved != nullptr ? static_cast<Value*>(moved) : old);
    if (moved == nullptr) throw OutOfMemory(static_cast<double>(capacity - capacity_) * sizeof(Value));
    capacity_ = capacity;
  }

  std::unique_ptr<Value, Free> values_;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace ty::data
