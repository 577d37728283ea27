#pragma once

// Reads and writes .safetensors files.

#include <map>

#include "engine/core/atomic_file.h"
#include "engine/core/tensor.h"

namespace ty::hub {

struct TensorInfo {
  std::string type;  ///< It is spelled as in the file: "F32", "BF16", "I64".
  std::vector<int64_t> shape;
  /// The tensor's bytes, counted from the end of the header.
  uint64_t begin = 0;
  uint64_t end = 0;

  bool is_real() const { return type == "F32" || type == "F16" || type == "BF16" || type == "F64"; }
};

using TensorList = std::map<std::string, TensorInfo, std::less<>>;

/// Returns up to `size` bytes from `offset`, and fewer only at the end of the file.
using RangeReader = std::function<std::string(uint64_t offset, size_t size)>;

struct SafetensorsHeader {
  TensorList tensors;
  uint64_t data_begin = 0;
};

/// Reads the header of a file that need not be on this machine. Throws InputError, which names `file`.
SafetensorsHeader read_safetensors_header(const fs::path& file, uint64_t file_bytes, const RangeReader& read);

/// Any thread may read from it. Every call throws InputError on failure.
class SafetensorsFile {
 public:
  explicit SafetensorsFile(const fs::path& file);

  const TensorList& tensors() const { return header_.tensors; }
  /// Returns one of tensors() as float32.
  std::vector<float> read(const std::string& name) const;

 private:
  fs::path file_;
  Descriptor opened_;
  SafetensorsHeader header_;
};

/// Appends a whole file of float32 tensors with distinct names, marked as PyTorch's. The caller commits it.
void write_safetensors(AtomicFile& out, const State& tensors);

}  // namespace ty::hub
