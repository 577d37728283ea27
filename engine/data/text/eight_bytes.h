#pragma once

// Looks at eight bytes of text at once. Each function reads all eight, whatever they hold.

#include <bit>
#include <cstdint>
#include <cstring>

namespace ty::data {

static_assert(std::endian::native == std::endian::little);

inline constexpr uint64_t kEachByte = 0x0101010101010101;

inline uint64_t eight_bytes(const char* text) {
  uint64_t word = 0;
  std::memcpy(&word, text, sizeof word);
  return word;
}

/// Sets the top bit of each byte that is the ASCII `letter`, and no other bit.
inline uint64_t bytes_equal_to(const char* text, char letter) {
  const uint64_t word = eight_bytes(text) ^ kEachByte * letter;
  return ~(((word & kEachByte * 0x7F) + kEachByte * 0x7F) | word) & kEachByte * 0x80;
}

/// Counts the bytes before the first that is the ASCII `separator`, a space, a control character or beyond ASCII.
inline int bare_bytes(const char* text, char separator) {
  const uint64_t word = eight_bytes(text);
  const uint64_t ends = word | (word - kEachByte * '!') | ((word ^ kEachByte * separator) - kEachByte);
  return std::countr_zero(ends & kEachByte * 0x80) / 8;
}

/// Parses the first `count` bytes, from 1 to 8, as decimal digits. Returns UINT32_MAX unless they are all digits.
inline uint32_t digits_value(const char* text, size_t count) {
  uint64_t digits = (eight_bytes(text) ^ kEachByte * '0') << (64 - 8 * count);
  if (((digits | (digits + kEachByte * 6)) & kEachByte * 0xF0) != 0) return UINT32_MAX;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<uint32_t>(digits * 10000 + (digits >> 32));
}

}  // namespace ty::data
