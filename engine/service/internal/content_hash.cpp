#include "engine/service/internal/content_hash.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <xxhash.h>

namespace ty {
namespace {

std::string digits_of(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

}  // namespace

std::string hash_of_text(std::string_view text) { return digits_of(XXH3_128bits(text.data(), text.size())); }

std::string hash_of_file(const fs::path& file, const std::function<void(size_t)>& on_read) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_128bits_reset(state.get());
  read_in_pieces(file, 1 << 18, [&](Bytes piece) {
    XXH3_128bits_update(state.get(), piece.data(), piece.size());
    if (on_read) on_read(piece.size());
  });
  return digits_of(XXH3_128bits_digest(state.get()));
}

std::string stamp_of_file(const fs::path& file) {
  struct stat status = {};
  ::stat(file.c_str(), &status);
  return fmt::format("{} {} {} {}.{} {}.{}\n", file.native(), status.st_size, status.st_ino, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

}  // namespace ty
