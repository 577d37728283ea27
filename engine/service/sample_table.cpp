#include "engine/service/sample_table.h"

#include <memory>

namespace ty {

SampleTable SampleTable::select(std::vector<uint32_t> chosen) const {
  const auto own = std::make_shared<const std::vector<uint32_t>>(std::move(chosen));
  SampleTable part{.rows = std::ssize(*own), .columns = columns, .source = source};
  part.cells = [own, all = cells](int64_t row) { return all((*own)[row]); };
  if (picture) part.picture = [own, all = picture](int64_t row) { return all((*own)[row]); };
  return part;
}

}  // namespace ty
