#pragma once

#include "engine/data/text/source.h"

namespace ty::data {

/// A sheet as tab-separated text with a line for each row. Numbers have a decimal point, and dates are 2024-12-31.
struct Sheet {
  Source text;
  /// For each column, the offset at which its last number ends, or 0 if it has none.
  std::vector<size_t> last_number;
};

bool is_workbook(const fs::path& file);

/// Reads the sheet of an .xlsx file that `name` gives by its name or number, else the only visible one with cells. It
/// stops after the row that passes `limit_bytes`. Throws InputError, a Question among them.
Sheet read_sheet(const fs::path& file, const std::string& name, size_t limit_bytes);

}  // namespace ty::data
