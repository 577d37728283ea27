#pragma once

#include <string>

#include "engine/data/table.h"

namespace ty {

/// Gives a row's id if the table has that column, and else its number from 1. The table must outlive it.
class RowNames {
 public:
  RowNames(const Table& table, const std::string& id_column);

  bool are_ids() const { return ids_ != nullptr; }
  std::string heading() const { return are_ids() ? ids_->profile.name : "row"; }
  std::string operator()(uint32_t row) const;

 private:
  const TableColumn* ids_;
};

}  // namespace ty
