#pragma once

#include "engine/family/capabilities.h"

namespace ty::network {

/// A Caffe solver, with its nets, as a run of the model "caffe". `blank` is that model's settings with nothing set.
/// Nothing if the file is no prototxt. Throws InputError, with the file and the line.
std::optional<ForeignRun> read_caffe_project(const fs::path& solver, const Settings& blank, const MovedFiles& moved);

}  // namespace ty::network
