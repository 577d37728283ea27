#include "app/cli/batch.h"

#include <fmt/format.h>

namespace ty::cli {

void check_batch_patterns(const Arguments& arguments) {
  for (const auto& [option, pattern] : {std::pair("--export", arguments.output), {"--name", arguments.name}}) {
    if (!pattern || has_placeholder(*pattern)) continue;
    throw InputError(TY_TEXT("Several runs cannot share {0} {1}. Put {2} in it."), option, *pattern, kPlaceholder);
  }
}

Reply run_batch(Session& session, const std::vector<std::string>& operands,
                const std::function<Reply(const std::string&)>& one) {
  // Packed, since a tree takes several times the memory and a batch may be long.
  std::vector<std::vector<uint8_t>> packed;
  Table rows = {{"OF", "RUN", "STATUS", "PROBLEM"}};
  size_t succeeded = 0;
  for (const std::string& operand : operands) {
    if (session.call().stop.stop_requested()) break;
    Reply reply;
    try {
      reply = one(operand);
    } catch (const std::exception&) {
      reply = failure_reply(failure_of(std::current_exception()));
    }
    std::string error = reply.json.value("error", "");
    if (error.starts_with(operand + ": ")) error.erase(0, operand.size() + 2);
    const bool has_place = error.starts_with(operand + ", line ");
    if (!error.empty()) print_lines("Error: " + (has_place ? "" : operand + ": ").append(error) + "\n");
    succeeded += reply.exit_code == 0 ? 1 : 0;
    rows.push_back({operand, reply.json.value("name", ""), reply.json.value("status", ""), error});
    reply.json["operand"] = operand;
    packed.push_back(Json::to_cbor(reply.json));
  }
  Json runs = Json::array();
  for (const std::vector<uint8_t>& run : packed) runs.push_back(Json::from_cbor(run));
  const bool whole = succeeded == operands.size();
  const char* done = session.arguments().no_wait ? "submitted" : "finished";
  const char* status = whole ? done : (session.call().stop.stop_requested() ? "interrupted" : "failed");
  return {{{"status", status}, {done, succeeded}, {"runs", runs}},
          format_table(rows) + fmt::format("{} of {} {}.\n", succeeded, operands.size(), done),
          whole ? 0 : kExitFailure};
}

}  // namespace ty::cli
