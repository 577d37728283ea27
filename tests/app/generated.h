#pragma once

// Makes data for a command, and reads its reply.

#include <cmath>
#include <random>

#include "tests/app/program.h"

namespace ty::testing {

/// Draws the same numbers with every standard library.
class Draws {
 public:
  int below(int count) { return static_cast<int>(engine_() % count); }
  /// From -1 to 1.
  double real() { return below(20'001) / 1e4 - 1; }

 private:
  std::mt19937 engine_;
};

inline std::string lines(const char* header, int count, const std::function<QString(int row)>& line) {
  std::string text = header;
  for (int row = 0; row < count; ++row) text += line(row).toStdString() + '\n';
  return text;
}

inline QString notices_of(const Outcome& outcome) { return outcome["notices"].toVariant().toStringList().join('\n'); }
inline double metric_of(const Outcome& outcome, const char* name) { return outcome["metrics"][name].toDouble(NAN); }

}  // namespace ty::testing
