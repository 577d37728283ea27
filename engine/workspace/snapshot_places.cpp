#include "engine/workspace/snapshot_places.h"

#include <sys/stat.h>

#include <algorithm>
#include <ranges>

#include "engine/workspace/access.h"
#include "engine/workspace/line_file.h"
#include "engine/workspace/run_owner.h"

namespace ty {
namespace {

/// It has two lines: the inode of the run's folder, and that folder's path.
constexpr std::string_view kOwnerFile = "trainyard-owner";

std::string inode_of(const fs::path& folder) {
  struct stat status = {};
  return ::stat(folder.c_str(), &status) == 0 ? std::to_string(status.st_ino) : "";
}

/// A folder that was moved keeps its inode. So does the clone of a whole file system, but then the original is still
/// there.
bool is_owned_by(const RunFolder& run, const fs::path& place) {
  int64_t start = 0;
  const std::string text = read_whole_lines(place / kOwnerFile, start);
  std::string_view lines = text;
  const std::string_view inode = take_line(lines);
  const fs::path path = take_line(lines);
  return !inode.empty() && inode == inode_of(run.path()) && (inode != inode_of(path) || same_file(path, run.path()));
}

void write_owner(const RunFolder& run, const fs::path& place) {
  write_file(place / kOwnerFile, inode_of(run.path()) + '\n' + run.path().string() + '\n');
}

bool needs_claim(const RunFolder& run, const fs::path& place) {
  std::error_code absent;
  return place != run.snapshots() && fs::is_directory(place, absent) && !is_owned_by(run, place);
}

void link_snapshots(const std::vector<SnapshotInfo>& snapshots, const fs::path& from, const fs::path& to) {
  for (const SnapshotInfo& snapshot : snapshots) {
    if (snapshot.path.parent_path() != from) continue;
    if (snapshot.later_format) throw LaterFormat({snapshot.path}, snapshot.problem);
    if (!verify_snapshot(snapshot.path).ok) continue;
    const fs::path copy = copy_snapshot(snapshot.path, to).path;
    if (snapshot.pinned) pin_snapshot(copy, true);
    if (snapshot.finished) mark_finished(copy);
  }
}

}  // namespace

fs::path make_snapshot_place(const RunFolder& run, const fs::path& wish) {
  FileSystem::real().create_folders(wish.parent_path());
  for (int count = 1;; ++count) {
    fs::path place = count == 1 ? wish.string() : wish.string() + '-' + std::to_string(count);
    if (create_folder(place, access_of_run(run.path()))) {
      try {
        write_owner(run, place);
        return place;
      } catch (const WriteError&) {
        remove_if_empty(place);
        throw;
      }
    }
    if (is_owned_by(run, place)) return place;
  }
}

bool belongs_to_a_copy(const RunFolder& run, const fs::path& place) {
  return is_snapshot_place(place) && !is_owned_by(run, place);
}

bool is_snapshot_place(const fs::path& folder) {
  std::error_code absent;
  return fs::exists(folder / kOwnerFile, absent);
}

bool owns_its_places(const RunFolder& run) {
  return std::ranges::none_of(run.snapshot_places(), [&](const fs::path& place) { return needs_claim(run, place); });
}

std::vector<Text> claim_snapshot_places(RunOwner& owner) {
  const RunFolder& run = owner.folder();
  if (owns_its_places(run)) return {};
  const std::vector<SnapshotInfo> snapshots = run.readable_snapshots();
  std::vector<fs::path> places = run.snapshot_places();
  std::vector<Text> notices;
  for (fs::path& place : std::views::reverse(places)) {
    if (!needs_claim(run, place)) continue;
    fs::path own;
    try {
      own = make_snapshot_place(run, place);
      link_snapshots(snapshots, place, own);
    } catch (const WriteError&) {
      // A place that the run has left may well be full or read-only.
      if (&place == &places.back()) throw;
      link_snapshots(snapshots, place, own = places.back());
    }
    notices.emplace_back(
        TY_TEXT(
            "The snapshots in {0} may belong to a copy of this run too, and are left as they are. This run keeps its own in {1}."),
        place, own);
    place = own;
  }
  std::vector<fs::path> distinct;
  for (const fs::path& place : places) {
    std::erase(distinct, place);
    distinct.push_back(place);
  }
  owner.set_snapshot_places(distinct);
  return notices;
}

}  // namespace ty
