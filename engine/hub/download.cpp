#include "engine/hub/download.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "engine/core/units.h"
#include "engine/hub/hashes.h"

namespace ty::hub {
namespace {

/// A download that breaks off goes on at once, until this many tries in a row have each brought less than
/// kHeadwayBytes.
constexpr int kMostFruitlessTries = 3;
constexpr int64_t kHeadwayBytes = 1 << 20;

/// A part that is longer than the whole file is of no use.
int64_t resumable_bytes(const Cache& cache, const RemoteFile& file) {
  std::error_code failure;
  const auto bytes = static_cast<int64_t>(fs::file_size(cache.partial_blob(file.hash), failure));
  return failure || bytes > file.bytes ? 0 : bytes;
}

void fill_partial(Client& client, const fs::path& partial, int64_t done, const std::string& name,
                  const RemoteFile& file, const fs::path& where, const Progress& progress) {
  const Descriptor opened(partial, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | (done == 0 ? O_TRUNC : 0));
  if (opened.failure() != 0) fail_write(partial, opened.failure());
  const Text stage(TY_TEXT("Downloading {0} ({1})"), where, format_bytes(file.bytes));
  const auto take = [&](std::string_view piece) {
    write_all(opened.number(), partial, bytes_of(piece));
    done += std::ssize(piece);
    progress.report(stage, static_cast<double>(done) / static_cast<double>(file.bytes));
  };
  for (int fruitless = 0; done < file.bytes;) {
    const int64_t before = done;
    try {
      client.get(file.commit, name, done, file.bytes, take);
    } catch (const Unreachable&) {
      fruitless = done - before < kHeadwayBytes ? fruitless + 1 : 0;
      if (fruitless < kMostFruitlessTries || done == file.bytes) continue;
      if (done == 0) throw;
      throw Unreachable({where},
                        TY_TEXT("The download was cut off after {0} of {1}. Check the network and try again. "
                                "It will go on from there."),
                        format_bytes(done), format_bytes(file.bytes));
    }
  }
  if (::fsync(opened.number()) != 0) fail_write(partial, errno);
}

}  // namespace

int64_t bytes_to_download(const Cache& cache, const RemoteFile& file) {
  return is_present(cache.blob(file.hash)) ? 0 : file.bytes - resumable_bytes(cache, file);
}

void download_blob(Client& client, const Cache& cache, const std::string& name, const RemoteFile& file,
                   const fs::path& where, const Progress& progress) {
  const fs::path partial = cache.partial_blob(file.hash);
  FileSystem& files = FileSystem::real();
  files.create_folders(partial.parent_path());
  // If a resumed download is wrong, the fault may lie in the old part, so it starts afresh once.
  for (int64_t kept = resumable_bytes(cache, file);; kept = 0) {
    fill_partial(client, partial, kept, name, file, where, progress);
    if (has_hash(partial, file.hash, progress)) return files.rename(partial, cache.blob(file.hash));
    files.remove(partial);
    if (kept > 0) continue;
    throw Unreachable({where}, TY_TEXT("The download is damaged: its hash is not the one that the hub gave. Try again, "
                                       "and check the proxy or the mirror if it happens again."));
  }
}

}  // namespace ty::hub
