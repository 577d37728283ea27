#pragma once

#include <cstdint>

#include "engine/core/descriptor.h"

namespace ty {

/// Shows other programs which runs this process is going to train. A mark is a lock, so it ends with its process.
/// Where no lock can be had, the runs merely stay unmarked.
class QueueMarks {
 public:
  explicit QueueMarks(const std::filesystem::path& root);

  void mark(int64_t run_number) const;
  void unmark(int64_t run_number) const;
  static bool is_marked(const std::filesystem::path& root, int64_t run_number);

 private:
  Descriptor file_;
};

}  // namespace ty
