#pragma once

// Finds NVIDIA's libraries where the loader does not look: in pip's wheels, in conda's environments and in a toolkit.

#include <filesystem>
#include <string>
#include <vector>

namespace ty {

/// Whether the name is that of cuBLASLt, cuDNN or NCCL, such as "libcudnn.so.9".
bool is_nvidia_library(const std::string& name);

/// Lists the copies that suit this build's CUDA, the likeliest first: beside Trainyard's own wheel, in the active
/// environment, in those of the home folder, and in the system's.
std::vector<std::filesystem::path> find_nvidia_library(const std::string& name);

/// Loads it for good, from the loader's own places or from one of those, so that whatever needs it finds it by its
/// name. Throws DeviceError, which says what to install.
void load_nvidia_library(const std::string& name);

/// Loads the first copy of NCCL whose version is at least 2.`minor`, passing over older ones, and returns its file.
/// Throws DeviceError, which says what to install.
std::filesystem::path load_nccl(int minor, const std::string& name = "libnccl.so.2");

}  // namespace ty
