#include "engine/hub/hashes.h"

#include <nettle/base16.h>
#include <nettle/sha1.h>
#include <nettle/sha2.h>

#include <array>

namespace ty::hub {
namespace {

bool is_hex(std::string_view text, size_t bytes) {
  return text.size() == 2 * bytes && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

bool is_commit(std::string_view text) { return is_hex(text, SHA1_DIGEST_SIZE); }

bool is_file_hash(std::string_view text) { return is_commit(text) || is_hex(text, SHA256_DIGEST_SIZE); }

bool has_hash(const fs::path& file, std::string_view hash, const Progress& progress) {
  const bool by_git = is_commit(hash);
  sha1_ctx sha1{};
  sha256_ctx sha256{};
  sha1_init(&sha1);
  sha256_init(&sha256);
  const auto add = [&](Bytes piece) {
    progress.throw_if_cancelled();
    const auto* bytes = reinterpret_cast<const uint8_t*>(piece.data());
    by_git ? sha1_update(&sha1, piece.size(), bytes) : sha256_update(&sha256, piece.size(), bytes);
  };
  if (by_git) add(bytes_of("blob " + std::to_string(readable_file_size(file)) + '\0'));
  read_in_pieces(file, 1 << 18, add);

  std::array<uint8_t, SHA256_DIGEST_SIZE> digest{};
  const size_t size = by_git ? SHA1_DIGEST_SIZE : SHA256_DIGEST_SIZE;
  by_git ? sha1_digest(&sha1, size, digest.data()) : sha256_digest(&sha256, size, digest.data());
  std::string text(2 * size, '\0');
  base16_encode_update(text.data(), size, digest.data());
  return text == hash;
}

}  // namespace ty::hub
