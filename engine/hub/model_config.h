#pragma once

// Reads what describes a model, in one way for texts and pictures. Everything here throws InputError.

#include <map>

#include "engine/hub/json.h"
#include "engine/hub/repository.h"

namespace ty::hub {

/// Returns null if the model has no such file.
Json json_in(const Repository& repository, const std::string& name);

/// Returns config.json without its lists of classes, and with the pinned name of the model, as a run stores it.
Json stored_config(const Repository& repository);
/// Whether the text of a stored configuration is that of this pinned model.
bool is_config_of(const std::string& config, const std::string& base);

std::string in_one_line(const Json& json);

std::map<std::string, std::vector<int64_t>> tensor_shapes(const Repository& repository);

}  // namespace ty::hub
