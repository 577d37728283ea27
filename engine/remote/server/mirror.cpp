#include "engine/remote/server/mirror.h"

#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "engine/core/atomic_file.h"
#include "engine/data/images/file_names.h"
#include "engine/data/images/sources/links.h"
#include "engine/data/source_files.h"
#include "engine/hub/environment.h"
#include "engine/service/internal/content_hash.h"
#include "engine/service/internal/uploads.h"

namespace ty::remote {
namespace {

constexpr std::string_view kBookkeepingFolder = ".trainyard-transfers";

bool has_contents(const fs::path& path, const wire::Entry& file) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && std::cmp_equal(fs::file_size(path, absent), file.bytes()) &&
         hash_of_file(path) == file.hash();
}

/// A file on the way to it has become a folder on the client, or the other way round.
void make_room_for(const fs::path& path) {
  std::error_code absent;
  if (fs::is_directory(fs::symlink_status(path, absent))) FileSystem::real().remove(path);
  fs::path above = path.parent_path();
  while (!fs::exists(fs::symlink_status(above, absent))) above = above.parent_path();
  if (!fs::is_directory(above, absent)) FileSystem::real().remove(above);
  FileSystem::real().create_folders(path.parent_path());
}

void place_copy(const fs::path& from, const fs::path& to) {
  make_room_for(to);
  AtomicFile copy(to);
  read_in_pieces(from, 1 << 20, [&](Bytes piece) { copy.append(piece); });
  copy.commit(Durability::cached);
}

std::string seal_of(const wire::Manifest& manifest) {
  std::string stamps;
  for (const SourceFile& file : files_of_source(manifest.source())) stamps += stamp_of_file(file.path);
  return manifest.stamp() + hash_of_text(stamps);
}

wire::Truth truth(bool value) {
  wire::Truth message;
  message.set_value(value);
  return message;
}

void list_files(const fs::path& path, wire::Entries& into) {
  if (fs::is_directory(path)) {
    for (const fs::path& entry : folder_entries(path)) list_files(entry, into);
    return;
  }
  wire::Entry& entry = *into.add_entries();
  entry.set_path(path.native());
  entry.set_bytes(static_cast<int64_t>(readable_file_size(path)));
}

}  // namespace

Mirror::Mirror(Services& services, const std::string& computer)
    : services_(services),
      root_(fs::weakly_canonical(fs::absolute(services.storage.root().value()) / kUploadsFolder / computer)),
      hub_cache_(fs::weakly_canonical(fs::absolute(hub::read_environment().cache))) {
  if (!is_hex_id(computer)) throw InputError(TY_TEXT("The request makes no sense."));
}

void Mirror::route(Router& router) const {
  router.add<wire::Manifest>("files.holds",
                             [this](const auto& manifest, const Call&) { return truth(holds(manifest)); });
  router.add<wire::Manifest>("files.compare",
                             [this](const auto& manifest, const Call& call) { return compare(manifest, call); });
  router.add<wire::Pieces>("files.write", [this](const wire::Pieces& batch, const Call&) {
    return truth(std::ranges::all_of(batch.pieces(), [this](const wire::Piece& piece) { return write(piece); }));
  });
  router.add<wire::Manifest>("files.seal", [this](const auto& manifest, const Call&) { seal(manifest); });
  router.add<wire::Entries>("files.make_folders", [this](const wire::Entries& folders, const Call& call) {
    create(call);
    for (const wire::Entry& folder : folders.entries()) FileSystem::real().create_folders(checked(folder.path()));
  });
  router.add<wire::Entries>("files.list", [this](const wire::Entries& paths, const Call&) {
    wire::Entries files;
    for (const wire::Entry& path : paths.entries()) list_files(checked(path.path()), files);
    return files;
  });
  // Here the file's size is that of the wanted piece.
  router.add<wire::Piece>("files.read", [this](const wire::Piece& wanted, const Call&) {
    const fs::path file = checked(wanted.file().path());
    wire::Piece piece;
    std::string& contents = *piece.mutable_contents();
    contents.resize(wanted.file().bytes());
    contents.resize(read_at(Descriptor(file, O_RDONLY), file, wanted.offset(), contents));
    return piece;
  });
  router.add<wire::Entries>("files.remove", [this](const wire::Entries& paths, const Call&) {
    for (const wire::Entry& path : paths.entries()) FileSystem::real().remove(checked(path.path()));
  });
}

fs::path Mirror::checked(const std::string& path) const {
  fs::path plain = fs::path(path).lexically_normal();
  if (data::lies_within(plain, root_) || data::lies_within(plain, hub_cache_)) return plain;
  throw InputError(TY_TEXT("The request makes no sense."));
}

fs::path Mirror::bookkeeping(const std::string& hash, const char* ending) const {
  return root_ / kBookkeepingFolder / (hash_of_text(hash) + ending);
}

void Mirror::create(const Call& call) const {
  services_.storage.open(call);
  FileSystem::real().create_folders(root_ / kBookkeepingFolder);
  if (fs::exists(root_ / kMirrorMark)) return;
  // The files lose the permissions that they had at home, so they are this user's alone.
  std::error_code no_modes;
  fs::permissions(root_, fs::perms::owner_all, no_modes);
  write_file(root_ / kMirrorMark, "");
}

bool Mirror::holds(const wire::Manifest& manifest) const {
  const fs::path file = bookkeeping(checked(manifest.source()), ".seal");
  return fs::exists(file) && read_file(file) == seal_of(manifest);
}

void Mirror::seal(const wire::Manifest& manifest) const {
  write_file(bookkeeping(checked(manifest.source()), ".seal"), seal_of(manifest), Durability::cached);
}

wire::Wants Mirror::compare(const wire::Manifest& manifest, const Call& call) const {
  create(call);
  const fs::path source = checked(manifest.source());
  std::set<fs::path> listed;
  for (const wire::Entry& entry : manifest.entries()) listed.insert(checked(entry.path()));
  // Other programs keep files in the hub's cache.
  for (const SourceFile& file :
       data::lies_within(source, root_) ? files_of_source(source) : std::vector<SourceFile>()) {
    // A list of pictures may name one that the client no longer lists, and that other data has.
    if (listed.contains(file.path) || !data::lies_within(file.path, source.parent_path()) ||
        (data::has_picture_name(file.path.native()) && fs::is_regular_file(source) && file.path != source))
      continue;
    FileSystem::real().remove(file.path);
    for (fs::path above = file.path.parent_path(); data::lies_within(above, source) && remove_if_empty(above);)
      above = above.parent_path();
  }

  wire::Wants missing;
  std::error_code absent;
  for (int at = 0; at < manifest.entries_size(); ++at) {
    call.report(TY_TEXT("Comparing with the server's copy"), static_cast<double>(at) / manifest.entries_size());
    const wire::Entry& entry = manifest.entries(at);
    const fs::path path = checked(entry.path());
    if (!entry.link().empty()) {
      if (fs::read_symlink(path, absent) == entry.link()) continue;
      make_room_for(path);
      FileSystem::real().remove(path);
      fs::create_symlink(entry.link(), path);
    } else if (entry.hash().empty()) {
      FileSystem::real().create_folders(path);
    } else if (!has_contents(path, entry) && !copy_twin(entry)) {
      wire::Wants::Want& want = *missing.add_wants();
      want.set_entry(at);
      // The last piece is always sent, since it completes the file.
      const uintmax_t arrived = fs::file_size(bookkeeping(entry.hash(), ".partial"), absent);
      if (!absent) want.set_offset(std::clamp<int64_t>(entry.bytes() - 1, 0, static_cast<int64_t>(arrived)));
    }
  }
  return missing;
}

bool Mirror::copy_twin(const wire::Entry& file) const {
  const fs::path note = bookkeeping(file.hash(), ".place");
  if (!fs::exists(note) || !has_contents(read_file(note), file)) return false;
  place_copy(read_file(note), checked(file.path()));
  return true;
}

bool Mirror::write(const wire::Piece& piece) const {
  const wire::Entry& file = piece.file();
  const fs::path path = checked(file.path());
  if (std::ssize(piece.contents()) == file.bytes()) {
    if (hash_of_text(piece.contents()) != file.hash()) return false;
    make_room_for(path);
    write_file(path, piece.contents(), Durability::cached);
    return true;
  }
  const fs::path partial = bookkeeping(file.hash(), ".partial");
  const Descriptor opened(partial, O_WRONLY | O_CREAT);
  if (opened.failure() != 0) fail_write(path, opened.failure());
  if (::lseek(opened.number(), 0, SEEK_END) < piece.offset()) return false;
  ::lseek(opened.number(), piece.offset(), SEEK_SET);
  write_all(opened.number(), path, bytes_of(piece.contents()));
  if (piece.offset() + std::ssize(piece.contents()) < file.bytes()) return true;

  const bool is_whole = has_contents(partial, file);
  if (is_whole) {
    make_room_for(path);
    std::error_code on_other_disk;
    fs::rename(partial, path, on_other_disk);
    if (on_other_disk) place_copy(partial, path);
    write_file(bookkeeping(file.hash(), ".place"), path.native(), Durability::cached);
  }
  FileSystem::real().remove(partial);
  return is_whole;
}

}  // namespace ty::remote
