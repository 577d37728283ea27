#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "engine/export/output.h"

namespace ty {

/// Writes scalars as a TensorBoard event file. The file appears on finish().
class EventsWriter {
 public:
  EventsWriter(const fs::path& file, double unix_seconds);

  void add(int64_t step, double unix_seconds, const std::map<std::string, double>& scalars);
  void finish();

 private:
  void add_record(const std::string& bytes);

  OutputFiles files_;
  AtomicFile& file_;
  std::string pending_;
};

}  // namespace ty
