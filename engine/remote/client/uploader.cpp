#include "engine/remote/client/uploader.h"

#include <fcntl.h>

#include <deque>

#include "engine/core/descriptor.h"
#include "engine/core/units.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/links.h"
#include "engine/service/internal/content_hash.h"

namespace ty::remote {
namespace {

/// Together they fill ssh's window, and keep other requests waiting no longer than that does.
constexpr int64_t kBatchBytes = 256 << 10;
constexpr size_t kBatchesUnderWay = 10;

}  // namespace

void Uploader::send_source(const PathMap& paths, const fs::path& source, const Settings& options, const Call& call) {
  const std::string stamp = source_stamp(source).value_or("");
  std::vector<SourceFile> files;
  send(
      source, [&] { return files = files_of_source(source, options, call); },
      [&paths](const fs::path& local) { return paths.copy_of(local); }, call);
  paths.note_sent(source, stamp);
  for (const SourceFile& file : files) {
    if (!data::lies_within(file.path, source) && !data::has_picture_name(file.path.native()) &&
        !paths.was_sent(file.path))
      paths.note_sent(file.path, source_stamp(file.path).value_or(""));
  }
}

void Uploader::send(const fs::path& source, const std::function<std::vector<SourceFile>()>& list, const Placer& place,
                    const Call& call) {
  constexpr int kMostTries = 4;
  std::unique_lock turn(turn_, std::defer_lock);
  for (int tries = 0; tries < kMostTries; ++tries) {
    const std::vector<SourceFile> files = list();
    std::string stamps;
    for (const SourceFile& file : files) stamps += stamp_of_file(file.path);
    wire::Manifest outline;
    outline.set_source(place(source).native());
    outline.set_stamp(hash_of_text(stamps));
    if (connection_.ask<wire::Truth>("files.holds", outline, call).value()) return;

    // ThreadSanitizer does not see a lock that is taken by the steady clock.
    while (!turn && !turn.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(50)))
      call.throw_if_cancelled();
    wire::Manifest manifest = outline;
    describe(files, place, manifest, call);
    if (!send_wanted(files, manifest, connection_.ask<wire::Wants>("files.compare", manifest, call), call)) continue;
    connection_.ask<wire::Nothing>("files.seal", outline, call);
    return;
  }
  throw InputError({source}, TY_TEXT("This keeps changing while it is sent. Try again once it is written."));
}

void Uploader::describe(const std::vector<SourceFile>& files, const Placer& place, wire::Manifest& manifest,
                        const Call& call) {
  int64_t all_bytes = 1, hashed = 0;
  for (const SourceFile& file : files) {
    wire::Entry& entry = *manifest.add_entries();
    entry.set_path(place(file.path).native());
    entry.set_link(file.link.native());
    if (file.link.empty() && !file.is_folder) entry.set_bytes(static_cast<int64_t>(readable_file_size(file.path)));
    all_bytes += entry.bytes();
  }
  const auto on_read = [&](size_t bytes) {
    hashed += static_cast<int64_t>(bytes);
    call.report(TY_TEXT("Comparing with the server's copy"),
                static_cast<double>(hashed) / static_cast<double>(all_bytes));
  };
  for (int at = 0; at < manifest.entries_size(); ++at) {
    if (files[at].link.empty() && !files[at].is_folder)
      manifest.mutable_entries(at)->set_hash(hash_of_file(files[at].path, on_read));
  }
}

bool Uploader::send_wanted(const std::vector<SourceFile>& files, const wire::Manifest& manifest,
                           const wire::Wants& wanted, const Call& call) {
  int64_t all_bytes = 0, arrived = 0;
  for (const wire::Wants::Want& want : wanted.wants()) {
    if (want.entry() < 0 || want.entry() >= manifest.entries_size() || want.offset() < 0 ||
        want.offset() > manifest.entries(want.entry()).bytes())
      throw Error(TY_TEXT("The server's reply makes no sense."));
    all_bytes += manifest.entries(want.entry()).bytes();
    arrived += want.offset();
  }
  const Text stage{TY_TEXT("Uploading {0} ({1})"), fs::path(manifest.source()).filename(), format_bytes(all_bytes)};
  std::deque<std::pair<std::unique_ptr<Connection::Pending>, int64_t>> under_way;
  wire::Pieces batch;
  int64_t batch_bytes = 0;
  bool in_step = true;
  const auto flush = [&](size_t left_under_way) {
    if (!batch.pieces().empty())
      under_way.emplace_back(std::make_unique<Connection::Pending>(connection_, "files.write", batch, kRepeatable),
                             batch_bytes);
    batch.Clear();
    batch_bytes = 0;
    for (wire::Truth taken; under_way.size() > left_under_way; under_way.pop_front()) {
      call.report(stage, static_cast<double>(arrived) / static_cast<double>(std::max<int64_t>(all_bytes, 1)));
      under_way.front().first->wait(taken, call);
      in_step = in_step && taken.value();
      arrived += under_way.front().second;
    }
  };
  for (const wire::Wants::Want& want : wanted.wants()) {
    const wire::Entry& entry = manifest.entries(want.entry());
    const fs::path& file = files[want.entry()].path;
    const Descriptor opened(file, O_RDONLY);
    int64_t offset = want.offset();
    do {
      wire::Piece& piece = *batch.add_pieces();
      *piece.mutable_file() = entry;
      piece.set_offset(offset);
      // A file that has shrunk is sent with zeros at its end, and then fails its hash.
      piece.mutable_contents()->resize(std::min(kBatchBytes, entry.bytes() - offset));
      read_at(opened, file, offset, *piece.mutable_contents());
      offset += std::ssize(piece.contents());
      batch_bytes += std::ssize(piece.contents());
      if (batch_bytes >= kBatchBytes || batch.pieces_size() >= 1000) flush(kBatchesUnderWay);
    } while (in_step && offset < entry.bytes());
    if (!in_step) break;
  }
  flush(0);
  return in_step;
}

}  // namespace ty::remote
