#pragma once

// What a command prints, and the parts that several commands share. A JSON field that was released stays.

#include <exception>
#include <nlohmann/json.hpp>
#include <string>

#include "app/cli/terminal.h"
#include "engine/run/workbench.h"

namespace ty::cli {

using Json = nlohmann::ordered_json;

inline constexpr int kExitFailure = 1;
inline constexpr int kExitBadInput = 2;

struct Reply {
  Json json = Json::object();  ///< An "error" in it is also printed on stderr.
  std::string text;            ///< Printed when --json is not given.
  int exit_code = 0;
};

/// Prints it on stdout, and any error on stderr too. Returns the exit code.
int print_reply(const Reply& reply, bool as_json);

Reply failure_reply(const std::exception_ptr& failure);
Reply run_reply(const RunRecord& record);
/// Adds the files that were written.
void add_files(Reply& reply, const ExportResult& result);
/// Adds the scores of each class, and to the JSON also the confusion matrix and the worst mistakes.
void add_classes(Reply& reply, const std::optional<ClassReport>& report);
void add_explanation(Reply& reply, const std::optional<Explanation>& explanation);

Json texts_json(const std::vector<Text>& texts);
/// A setting's value in its own type; null for an automatic one.
Json value_json(const Field& field, const std::optional<std::string>& value);
Json settings_json(const Settings& settings);
Table settings_table(const Settings& settings);

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace ty::cli
