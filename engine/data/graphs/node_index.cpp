#include "engine/data/node_index.h"

#include <algorithm>

#include "engine/data/graphs/column_words.h"
#include "engine/data/graphs/float_names.h"
#include "engine/data/text/source.h"

namespace ty {

std::vector<std::string> node_kinds(const Names& names) {
  std::vector<std::string> kinds;
  for (int64_t node = 0; node < names.size() && kinds.size() <= 2; ++node) {
    const std::string_view kind = names[node].substr(0, names[node].find(':'));
    if (kind.size() == names[node].size()) return {};
    if (std::ranges::count(kinds, kind) == 0) kinds.emplace_back(kind);
  }
  return kinds.size() == 2 ? kinds : std::vector<std::string>();
}

std::optional<size_t> NodeIndex::kind_under(std::string_view heading) const {
  if (kinds_.empty() || heading.empty()) return std::nullopt;
  const auto only = [&](const auto& fits) {
    return fits(kinds_[0]) == fits(kinds_[1]) ? std::nullopt : std::optional<size_t>(fits(kinds_[0]) ? 0 : 1);
  };
  const auto same = only([&](const std::string& kind) { return data::simplified(kind) == data::simplified(heading); });
  return same ? same : only([&](const std::string& kind) { return data::name_one_kind(kind, heading); });
}

std::optional<uint32_t> NodeIndex::find_node(std::string_view name, std::optional<size_t> kind,
                                             const Location& where) const {
  if (const std::optional<uint32_t> exact = data::find_as_merged(*this, name); exact || kinds_.empty()) return exact;
  if (kind) {
    const std::string prefix = kinds_.at(*kind) + ':';
    const std::optional<uint32_t> written = find(prefix + std::string(name));
    const std::optional<std::string> digits = written ? std::nullopt : data::digits_of_float(name);
    return digits ? find(prefix + *digits) : written;
  }
  const std::optional<uint32_t> first = find_node(name, 0);
  const std::optional<uint32_t> second = find_node(name, 1);
  if (!first || !second) return first ? first : second;
  throw InputError(
      where,
      TY_TEXT(
          "\"{0}\" could be {1}:{0} or {2}:{0}. Spell it in one of these ways, or in a file give its column the heading {1} or {2}."),
      data::excerpt(name), kinds_[0], kinds_[1]);
}

}  // namespace ty
