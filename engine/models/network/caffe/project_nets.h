#pragma once

#include "engine/family/capabilities.h"
#include "engine/models/network/caffe/prototxt.h"

namespace ty::network {

/// A parsed solver.
struct SolverText {
  /// Its text, and that of its nets, name the `moved` files where they are now. Throws InputError.
  SolverText(std::string_view whole, const fs::path& path, MovedFiles moved_files);

  Location at(const std::string& field, int index = 0) const { return {file, line_of(fields, places, field, index)}; }

  fs::path file;
  MovedFiles moved;
  std::string text;
  caffe::Solver fields;
  Places places;
};

/// Finds a path that is written at `where`. Throws a missing_file() if it is nowhere.
fs::path require_path(const std::string& written, const Location& where);

/// Gives the run the solver's nets, with their stages, and the data that they read.
void take_nets(const SolverText& solver, ForeignRun& run);

}  // namespace ty::network
