#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/units.h"
#include "engine/run/diagnostics.h"

namespace ty::cli {

Reply show_disk(Session& session) {
  constexpr size_t kMostRunsPrinted = 10;
  const Arguments& given = session.arguments();
  if (given.spare_snapshots && !given.clean) throw InputError(TY_TEXT("--snapshots says what to clean. Add --clean."));
  Reply reply;
  Table rows;
  const auto add = [&](const char* key, const char* label, int64_t bytes) {
    reply.json[key] = bytes;
    rows.push_back({label, format_bytes(bytes)});
  };
  if (given.clean) add("freed_bytes", "Freed", session.workbench().clean_up(given.spare_snapshots, session.progress()));
  const DiskUse use = session.workbench().disk_use(session.progress());
  add("total_bytes", "Workspace", use.total_bytes());
  add("snapshot_bytes", "  Snapshots", use.snapshot_bytes);
  add("dataset_bytes", "  Datasets", use.dataset_bytes);
  add("trash_bytes", "  Removed runs", use.trash_bytes);
  add("other_bytes", "  Curves and logs", use.other_bytes);
  add("spare_snapshot_bytes", "Spare snapshots", use.spare_snapshot_bytes);
  add("free_bytes", "Free on the disk", use.free_bytes);
  reply.json["runs"] = Json::array();
  Table largest = {{"RUN", "SIZE"}};
  for (const auto& [name, bytes] : use.runs) {
    reply.json["runs"].push_back({{"name", name}, {"bytes", bytes}});
    if (largest.size() <= kMostRunsPrinted) largest.push_back({name, format_bytes(bytes)});
  }
  reply.text = format_table(rows) + (use.runs.empty() ? "" : "\n" + format_table(largest));
  return reply;
}

Reply show_diagnostics(Session& session) {
  const std::string text = diagnostics_text(session.workbench());
  return {{{"diagnostics", text}}, text};
}

}  // namespace ty::cli
