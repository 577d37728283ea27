#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/error.h"
#include "engine/core/name_index.h"

namespace ty {

/// Returns the two kinds if every name is spelled KIND:NAME with one of them, the first node's first. Otherwise it
/// returns none. The names alone tell, so the kinds carry over to exports and to maps that are made of them.
std::vector<std::string> node_kinds(const Names& names);

/// Finds a node by its name, which with two kinds of node may also be given without its kind.
class NodeIndex : public NameIndex {
 public:
  explicit NodeIndex(const Names& names) : NameIndex(names), kinds_(node_kinds(names)) {}

  /// Returns 0 or 1 for the heading of a column that holds one of the two kinds: "User ID" stands for "userId".
  std::optional<size_t> kind_under(std::string_view heading) const;

  /// Looks for a plain name in `kind`, or without one in both. Throws InputError at `where` if it is in both.
  std::optional<uint32_t> find_node(std::string_view name, std::optional<size_t> kind = {},
                                    const Location& where = {}) const;
  bool has(std::string_view name) const { return find_node(name, 0) || find_node(name, 1); }

 private:
  std::vector<std::string> kinds_;
};

}  // namespace ty
