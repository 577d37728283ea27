#include <dlfcn.h>
#include <duckdb.h>

#include <cmath>
#include <cstdlib>
#include <mutex>

#include "engine/core/files.h"
#include "engine/core/memory_claim.h"
#include "engine/core/parallel.h"
#include "engine/sql/query.h"

namespace ty {
namespace {

fs::path library_file() {
  const char* chosen = std::getenv("TRAINYARD_MODULES");
  Dl_info engine{};
  ::dladdr(reinterpret_cast<void*>(&library_file), &engine);
  const bool is_chosen = chosen != nullptr && *chosen != '\0';
  return (is_chosen ? fs::absolute(chosen) : fs::absolute(engine.dli_fname).parent_path()) / "duckdb" / "libduckdb.so";
}

void* loaded(void* address) {
  if (address != nullptr) return address;
  throw Error(
      TY_TEXT("Parquet is read and written by DuckDB, which cannot be loaded: {0}. Build or install Trainyard again."),
      ::dlerror());
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of a member
#define TY_DUCKDB_CALL(name) \
  decltype(&duckdb_##name) name = reinterpret_cast<decltype(&duckdb_##name)>(loaded(::dlsym(library, "duckdb_" #name)))
// NOLINTEND(bugprone-macro-parentheses)

/// The dynamic loader keeps one copy of the library, and nothing closes it.
struct Api {
  void* library = loaded(::dlopen(library_file().c_str(), RTLD_NOW | RTLD_LOCAL));
  TY_DUCKDB_CALL(create_config);
  TY_DUCKDB_CALL(set_config);
  TY_DUCKDB_CALL(destroy_config);
  TY_DUCKDB_CALL(open_ext);
  TY_DUCKDB_CALL(close);
  TY_DUCKDB_CALL(connect);
  TY_DUCKDB_CALL(disconnect);
  TY_DUCKDB_CALL(prepare);
  TY_DUCKDB_CALL(prepare_error);
  TY_DUCKDB_CALL(destroy_prepare);
  TY_DUCKDB_CALL(execute_prepared_streaming);
  TY_DUCKDB_CALL(result_error);
  TY_DUCKDB_CALL(column_type);
  TY_DUCKDB_CALL(destroy_result);
  TY_DUCKDB_CALL(fetch_chunk);
  TY_DUCKDB_CALL(destroy_data_chunk);
  TY_DUCKDB_CALL(data_chunk_get_size);
  TY_DUCKDB_CALL(data_chunk_get_column_count);
  TY_DUCKDB_CALL(data_chunk_get_vector);
  TY_DUCKDB_CALL(vector_get_data);
  TY_DUCKDB_CALL(vector_get_validity);
};

#undef TY_DUCKDB_CALL

template <class Handle>
struct Held {
  explicit Held(void (*destroy)(Handle*)) : release(destroy) {}
  ~Held() { release(&handle); }
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;

  Handle handle = {};
  void (*release)(Handle*);
};

void throw_if(const char* failure) {
  if (failure == nullptr) return;
  const std::string_view message = failure;
  if (message.starts_with("Out of Memory Error") || message.ends_with("bad_alloc")) throw std::bad_alloc();
  throw QueryError(Text::verbatim(message.substr(0, message.find('\n'))));
}

struct DuckDb {
  DuckDb() {
    Held config(api.destroy_config);
    const auto set = [&](const char* name, const std::string& value) {
      return api.set_config(config.handle, name, value.c_str()) == DuckDBSuccess;
    };
    // DuckDB's caches know a file by its path and time, and the path of a descriptor names one file after another.
    // The one for Parquet's metadata is off unless it is asked for.
    require(api.create_config(&config.handle) == DuckDBSuccess && set("autoinstall_known_extensions", "false") &&
            set("autoload_known_extensions", "false") && set("temp_directory", "") &&
            set("enable_external_file_cache", "false") &&
            set("memory_limit", std::to_string(claimable_bytes() / 2) + "B") &&
            set("threads", std::to_string(core_count())) &&
            api.open_ext(nullptr, &database.handle, config.handle, nullptr) == DuckDBSuccess);
  }

  static void require(bool started) {
    if (!started) throw Error(TY_TEXT("DuckDB, which reads Parquet, did not start. Build or install Trainyard again."));
  }

  void view(duckdb_vector vector, std::vector<std::string_view>& cells) const {
    const auto* strings = static_cast<const duckdb_string_t*>(api.vector_get_data(vector));
    const uint64_t* valid = api.vector_get_validity(vector);
    for (size_t row = 0; row < cells.size(); ++row) {
      if (valid != nullptr && (valid[row / 64] >> (row % 64) & 1) == 0) continue;
      const auto& string = strings[row].value;
      const bool inlined = string.inlined.length <= sizeof string.inlined.inlined;
      cells[row] = {inlined ? string.inlined.inlined : string.pointer.ptr, string.inlined.length};
    }
  }

  std::span<const double> view_numbers(duckdb_vector vector, size_t rows) const {
    const std::span numbers(static_cast<double*>(api.vector_get_data(vector)), rows);
    const uint64_t* valid = api.vector_get_validity(vector);
    for (size_t row = 0; valid != nullptr && row < rows; ++row) {
      if ((valid[row / 64] >> (row % 64) & 1) == 0) numbers[row] = NAN;
    }
    return numbers;
  }

  const Api api;
  Held<duckdb_database> database{api.close};
};

/// Each query has its own connection, so that several can run at once.
class RunningQuery {
 public:
  RunningQuery(const DuckDb& duck, const std::string& sql) : duck_(duck) {
    DuckDb::require(api_.connect(duck.database.handle, &connection_.handle) == DuckDBSuccess);
    api_.prepare(connection_.handle, sql.c_str(), &statement_.handle);
    throw_if(api_.prepare_error(statement_.handle));
    api_.execute_prepared_streaming(statement_.handle, &result_.handle);
    throw_if(api_.result_error(&result_.handle));
  }

  std::optional<Chunk> next() {
    const auto held = std::make_shared<Held<duckdb_data_chunk>>(api_.destroy_data_chunk);
    held->handle = api_.fetch_chunk(result_.handle);
    throw_if(api_.result_error(&result_.handle));
    if (held->handle == nullptr) return std::nullopt;
    const size_t width = api_.data_chunk_get_column_count(held->handle);
    Chunk chunk{Cells(width), NumberColumns(width), api_.data_chunk_get_size(held->handle), held};
    for (size_t column = 0; column < width; ++column) {
      duckdb_vector vector = api_.data_chunk_get_vector(held->handle, column);
      if (api_.column_type(&result_.handle, column) == DUCKDB_TYPE_DOUBLE) {
        chunk.numbers[column] = duck_.view_numbers(vector, chunk.rows);
      } else {
        chunk.cells[column].resize(chunk.rows);
        duck_.view(vector, chunk.cells[column]);
      }
    }
    return chunk;
  }

 private:
  const DuckDb& duck_;
  const Api& api_ = duck_.api;
  Held<duckdb_connection> connection_{api_.disconnect};
  Held<duckdb_prepared_statement> statement_{api_.destroy_prepare};
  Held<duckdb_result> result_{api_.destroy_result};
};

class DuckDbQueries : public Queries {
 public:
  NextChunk run(const std::string& sql) override {
    return [query = std::make_shared<RunningQuery>(started(), sql)] { return query->next(); };
  }

 private:
  const DuckDb& started() {
    const std::scoped_lock lock(starting_);
    if (!duck_) duck_.emplace();
    return *duck_;
  }

  std::mutex starting_;
  std::optional<DuckDb> duck_;
};

}  // namespace

std::optional<Text> why_no_duckdb() {
  try {
    [[maybe_unused]] const Api api;
  } catch (const Error& failure) {
    return failure.text();
  }
  return std::nullopt;
}

std::unique_ptr<Queries> open_queries() { return std::make_unique<DuckDbQueries>(); }

}  // namespace ty
