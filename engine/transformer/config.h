#pragma once

#include <nlohmann/json.hpp>

#include "engine/core/error.h"

namespace ty::transformer {

/// A model's config.json. Each function throws InputError, which names the key, for a value that cannot be used.
class Config {
 public:
  Config(std::string_view json, Location where);

  const Location& where() const { return where_; }
  const nlohmann::json& all() const { return json_; }
  bool has(const char* key) const { return find(key) != nullptr; }
  Config section(const char* key) const;
  /// A key that is absent gives `otherwise`, and is an error if that is nothing.
  int64_t size(const char* key, int64_t least, int64_t most, std::optional<int64_t> otherwise = {}) const;
  double number(const char* key, double least, double most) const;
  std::vector<double> numbers(const char* key, size_t count, double least, double most) const;
  /// Returns a number from 0 to below 1.
  float share(const char* key, float otherwise) const;
  std::string word(const char* key, const std::string& otherwise = {}) const;
  /// The key must be absent or have this value.
  void require(const char* key, const nlohmann::json& supported) const;
  /// Reads a number of attention heads, which must divide the width.
  int64_t heads(const char* key, int64_t width) const;
  [[noreturn]] void refuse(const char* key) const;

 private:
  const nlohmann::json* find(const char* key) const;

  Location where_;
  nlohmann::json json_;
};

}  // namespace ty::transformer
