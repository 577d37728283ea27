#pragma once

#include <cstdint>
#include <string_view>

namespace ty {

/// Reads "16GiB", "1.5 gb" or "4096". KiB, MiB, GiB and TiB are powers of 1024, as are K, M, G and T alone; kB, MB, GB
/// and TB are powers of 1000. A number without a unit is bytes. Throws InputError.
int64_t parse_bytes(std::string_view text);

}  // namespace ty
