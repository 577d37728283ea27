#include "engine/data/tables/query.h"

namespace ty::data {

std::optional<Text> why_no_tables() {
  return TY_TEXT(
      "Tables are read by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.");
}

std::unique_ptr<Queries> open_queries() { throw Error(*why_no_tables()); }

}  // namespace ty::data
