#pragma once

// What a command prints, and the parts that several commands share.

#include <exception>
#include <string>

#include "app/cli/json.h"
#include "app/cli/terminal.h"

namespace ty::cli {

inline constexpr int kExitFailure = 1;
inline constexpr int kExitBadInput = 2;

struct Reply {
  Json json = Json::object();  ///< An "error" in it is also printed on stderr.
  std::string text;            ///< Printed when --json is not given.
  int exit_code = 0;
};

/// Prints it on stdout, and any error on stderr too. Returns the exit code.
int print_reply(const Reply& reply, bool as_json);

Reply failure_reply(const api::Failure& failure);
Json run_json(const api::Run& run);
Reply run_reply(const api::Run& run);
/// Names the run, and the step of the snapshot that was used.
inline Reply reply_at(const api::RunRef& run, int64_t step) { return {{{"name", run.name()}, {"step", step}}}; }
/// Adds the files that were written.
Reply with_files(Reply reply, const api::Files& files);
/// Adds the scores of each class, and to the JSON also the confusion matrix and the worst mistakes.
void add_classes(Reply& reply, const api::ClassReport& report);
void add_explanation(Reply& reply, const api::Explanation& explanation);

Table settings_table(const api::Schema& schema, const Values& values);

std::string shape_text(const std::vector<int64_t>& shape);
/// Says "stopped early" for a run that its sweep stopped.
std::string outcome_of(const api::Run& run);

}  // namespace ty::cli
