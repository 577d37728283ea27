#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {

Reply check_data(Session& session) {
  constexpr int64_t kPrintedOfEach = 10;
  api::ExportRequest request;
  *request.mutable_run() = session.run();
  if (session.arguments().output) *request.mutable_output() = session.output();
  const DataFindings found = session.services().checks.check(request, session.call());

  Reply reply = reply_at(request.run(), found.step);
  reply.json["samples"] = found.samples;
  Table counts = {{"samples", std::to_string(found.samples)}}, strongest = {{"SAMPLE", "FINDING", "SCORE", "DETAIL"}};
  Json listed = Json::array();
  int64_t first = 0;
  for (const auto& [key, table] : {std::pair("wrong_labels", &found.wrong_labels), std::pair("leaks", &found.leaks),
                                   std::pair("duplicates", &found.duplicates)}) {
    const int64_t rows = *table ? (*table)->rows : 0;
    reply.json[key] = *table ? Json(rows) : Json();
    counts.push_back({key, *table ? std::to_string(rows) : "not checked"});
    for (int64_t row = first; row < first + std::min(rows, kPrintedOfEach); ++row) {
      const std::vector<SampleCell> cells = found.list.cells(row);
      const auto text = [&](size_t column) { return std::get<std::string>(cells[column]); };
      const double score = std::get<double>(cells[3]);
      listed.push_back({{"sample", text(0)}, {"finding", text(1)}, {"detail", text(2)}, {"score", score}});
      strongest.push_back({text(0), text(1), fmt::format("{:.3f}", score), text(2)});
    }
    first += rows;
  }
  reply.text = format_table(counts);
  if (request.has_output()) return with_files(reply, found.written);
  if (!listed.empty()) reply.text += '\n' + format_table(strongest);
  if (found.list.rows > std::ssize(listed))
    session.notice(
        {TY_TEXT("These are the first {0} rows of {1}. Add --to FILE for all."), listed.size(), found.list.rows});
  reply.json["rows"] = std::move(listed);
  return reply;
}

}  // namespace ty::cli
