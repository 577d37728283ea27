#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace ty {

/// Returns three figures and a unit, such as "3.10 GiB", the same in every locale.
std::string format_bytes(int64_t bytes);
/// Returns a short form, such as "19.8G", "334k" or "78".
std::string format_count(double count);
/// Returns a duration such as "0.4 s", "40 s", "3 min 20 s" or "2 h 5 min".
std::string format_seconds(double seconds);

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace ty
