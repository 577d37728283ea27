#include "engine/data/tables/query.h"

namespace ty::data {

std::optional<Text> why_no_tables() {
  return TY_TEXT(
      "Parquet is read by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.");
}

std::unique_ptr<Queries> open_queries() {
  struct Absent : Queries {
    NextChunk run(const std::string& /*sql*/) override { throw Error(*why_no_tables()); }
  };
  return std::make_unique<Absent>();
}

}  // namespace ty::data
