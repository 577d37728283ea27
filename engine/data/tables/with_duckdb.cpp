#include <dlfcn.h>
#include <duckdb.h>

#include <cstdlib>

#include "engine/core/files.h"
#include "engine/core/parallel.h"
#include "engine/data/tables/cells.h"
#include "engine/data/tables/query.h"

namespace ty::data {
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
  throw Error(TY_TEXT("Tables are read by DuckDB, which cannot be loaded: {0}. Build or install Trainyard again."),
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
  throw QueryError(Text::verbatim(message.substr(0, message.find('\n'))));
}

class DuckDbQueries : public Queries {
 public:
  DuckDbQueries() {
    Held config(api_.destroy_config);
    const auto set = [&](const char* name, const std::string& value) {
      return api_.set_config(config.handle, name, value.c_str()) == DuckDBSuccess;
    };
    const bool started = api_.create_config(&config.handle) == DuckDBSuccess &&
                         set("autoinstall_known_extensions", "false") && set("autoload_known_extensions", "false") &&
                         set("temp_directory", "") && set("threads", std::to_string(core_count())) &&
                         api_.open_ext(nullptr, &database_.handle, config.handle, nullptr) == DuckDBSuccess &&
                         api_.connect(database_.handle, &connection_.handle) == DuckDBSuccess;
    if (!started) throw Error(TY_TEXT("DuckDB, which reads tables, did not start. Build or install Trainyard again."));
  }

  bool run(const std::string& sql, const std::function<bool(const Cells&)>& take) override {
    Held statement(api_.destroy_prepare);
    api_.prepare(connection_.handle, sql.c_str(), &statement.handle);
    throw_if(api_.prepare_error(statement.handle));
    Held result(api_.destroy_result);
    api_.execute_prepared_streaming(statement.handle, &result.handle);
    throw_if(api_.result_error(&result.handle));
    for (Cells cells;;) {
      Held chunk(api_.destroy_data_chunk);
      chunk.handle = api_.fetch_chunk(result.handle);
      if (chunk.handle == nullptr) break;
      cells.resize(api_.data_chunk_get_column_count(chunk.handle));
      for (size_t column = 0; column < cells.size(); ++column) {
        cells[column].assign(api_.data_chunk_get_size(chunk.handle), {});
        view(api_.data_chunk_get_vector(chunk.handle, column), cells[column]);
      }
      if (!take(cells)) return false;
    }
    throw_if(api_.result_error(&result.handle));
    return true;
  }

 private:
  void view(duckdb_vector vector, std::vector<std::string_view>& cells) const {
    const auto* strings = static_cast<const duckdb_string_t*>(api_.vector_get_data(vector));
    const uint64_t* valid = api_.vector_get_validity(vector);
    for (size_t row = 0; row < cells.size(); ++row) {
      if (valid != nullptr && (valid[row / 64] >> (row % 64) & 1) == 0) continue;
      const auto& string = strings[row].value;
      const bool inlined = string.inlined.length <= sizeof string.inlined.inlined;
      cells[row] = unpadded({inlined ? string.inlined.inlined : string.pointer.ptr, string.inlined.length});
    }
  }

  const Api api_;
  Held<duckdb_database> database_{api_.close};
  Held<duckdb_connection> connection_{api_.disconnect};
};

}  // namespace

std::optional<Text> why_no_tables() {
  try {
    [[maybe_unused]] const Api api;
  } catch (const Error& failure) {
    return failure.text();
  }
  return std::nullopt;
}

std::unique_ptr<Queries> open_queries() { return std::make_unique<DuckDbQueries>(); }

}  // namespace ty::data
