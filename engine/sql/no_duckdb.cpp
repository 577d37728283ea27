#include "engine/sql/query.h"

namespace ty {

std::optional<Text> why_no_duckdb() {
  return TY_TEXT(
      "Parquet is read and written by DuckDB, and this Trainyard was built without it. Run packaging/run.sh, which fetches it.");
}

std::unique_ptr<Queries> open_queries() {
  struct Absent : Queries {
    NextChunk run(const std::string& /*sql*/) override { throw Error(*why_no_duckdb()); }
  };
  return std::make_unique<Absent>();
}

}  // namespace ty
