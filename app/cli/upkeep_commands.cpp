#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"

namespace ty::cli {

Reply show_disk(Session& session) {
  constexpr size_t kMostRunsPrinted = 10;
  const Arguments& given = session.arguments();
  if (given.spare_snapshots && !given.clean) throw InputError(TY_TEXT("--snapshots says what to clean. Add --clean."));
  Reply reply;
  if (given.clean) {
    api::CleanUpRequest request;
    request.set_spare_snapshots(given.spare_snapshots);
    reply.json = json_of(session.services().storage.clean_up(request, session.call()));
  }
  const api::DiskUse use = session.services().storage.disk_use(session.call());
  reply.json.update(json_of(use));

  Table rows;
  for (const auto& [key, label] : {std::pair("freed_bytes", "Freed"),
                                   {"total_bytes", "Workspace"},
                                   {"snapshot_bytes", "  Snapshots"},
                                   {"dataset_bytes", "  Datasets"},
                                   {"trash_bytes", "  Removed runs"},
                                   {"other_bytes", "  Curves and logs"},
                                   {"spare_snapshot_bytes", "Spare snapshots"},
                                   {"free_bytes", "Free on the disk"}}) {
    if (reply.json.contains(key)) rows.push_back({label, format_bytes(reply.json[key])});
  }
  Table largest = {{"RUN", "SIZE"}};
  for (const api::DiskUse::Run& run : use.runs()) {
    if (largest.size() <= kMostRunsPrinted) largest.push_back({run.name(), format_bytes(run.bytes())});
  }
  reply.text = format_table(rows) + (use.runs().empty() ? "" : "\n" + format_table(largest));
  return reply;
}

Reply show_diagnostics(Session& session) {
  const std::string text = session.services().storage.diagnostics(session.call()).value();
  return {{{"diagnostics", text}}, text};
}

}  // namespace ty::cli
