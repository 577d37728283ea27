#include "engine/data/columns/row_names.h"

#include "engine/data/columns/categories.h"
#include "engine/data/columns/roles.h"
#include "engine/data/text/numbers.h"

namespace ty {

RowNames::RowNames(const Table& table, const std::string& id_column)
    : ids_(id_column.empty() ? nullptr : find_column(table, id_column)) {}

std::string RowNames::operator()(uint32_t row) const {
  if (!are_ids()) return std::to_string(row + int64_t{1});
  if (ids_->missing(row)) return {};
  if (!ids_->codes.empty()) return std::string(ids_->spellings[ids_->codes[row]]);
  return ids_->remainders.empty() ? spelling_of(ids_->numbers[row])
                                  : data::spelling_of_number(std::round(ids_->exact(row)));
}

}  // namespace ty
