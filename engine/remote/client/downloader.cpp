#include "engine/remote/client/downloader.h"

#include <deque>
#include <regex>

#include "engine/core/units.h"
#include "engine/data/dispatch.h"
#include "engine/data/images/sources/links.h"
#include "engine/export/model_folder.h"
#include "engine/service/internal/outputs.h"

namespace ty::remote {
namespace {

constexpr int64_t kPieceBytes = 256 << 10;
constexpr size_t kPiecesUnderWay = 10;

bool fills_in(const std::string& pattern, const std::string& path) {
  const std::string plain = std::regex_replace(pattern, std::regex(R"([^\w/])"), R"(\$&)");
  return std::regex_match(path, std::regex(std::regex_replace(plain, std::regex(R"(\\\{name\\\})"), "[^/]+")));
}

/// Returns the name that `file` has within `folder`, both being the server's. Throws Error if it lies outside.
fs::path name_within(const std::string& file, const fs::path& folder) {
  const fs::path plain = fs::path(file).lexically_normal();
  if (plain != file || plain == folder || !data::lies_within(plain, folder) || file.find('\0') != std::string::npos)
    throw Error(TY_TEXT("The server's reply makes no sense."));
  return plain.lexically_relative(folder);
}

fs::path without_slash(const fs::path& path) { return path.has_filename() ? path : path.parent_path(); }

}  // namespace

void check_local_output(const fs::path& file) {
  spare_workspaces(file);
  if (std::error_code absent; !fs::is_directory(output_target(file).parent_path(), absent))
    throw InputError({file}, TY_TEXT("The folder {0} does not exist. Create it, or choose another."),
                     file.parent_path());
  try {
    OutputFiles().add(file);
  } catch (const WriteError& failure) {
    throw InputError(failure.where(), failure.text());
  }
}

fs::path Downloader::expect(const PathMap& paths, const std::string& typed, Kind kind, const Call& call) {
  const fs::path local = settled_locally(typed);
  const bool is_folder = kind == Kind::file_or_folder && names_folder(typed);
  std::vector<fs::path> folders = {local.parent_path()};
  if (has_placeholder(typed)) {
    if (has_placeholder(folders[0].native())) folders = glob_matches(with_name(folders[0], "*"));
  } else if (is_folder) {
    check_model_folder(local);
    spare_workspaces(description_file_of(local));
  } else {
    check_local_output(local);
  }
  wire::Entries made;
  for (const fs::path& folder : folders) {
    if (std::error_code absent; fs::is_directory(folder, absent))
      made.add_entries()->set_path(paths.copy_of(folder).native());
  }
  connection_.ask<wire::Nothing>("files.make_folders", made, call);
  const fs::path output = is_folder ? local / "" : local;
  const std::scoped_lock lock(mutex_);
  outputs_.insert(output);
  return paths.copy_of(output);
}

std::optional<fs::path> Downloader::expected(const PathMap& paths, const std::string& on_server) {
  const std::optional<fs::path> local = paths.original_of(on_server);
  const std::scoped_lock lock(mutex_);
  const auto is_it = [&](const std::string& output) {
    return has_placeholder(output) ? fills_in(output, *local) : output == local->native();
  };
  return local && std::ranges::any_of(outputs_, is_it) ? local : std::nullopt;
}

bool Downloader::belongs_to_output(const fs::path& local) {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(outputs_, [&](const fs::path& output) {
    if (!output.has_filename()) return without_slash(local) == without_slash(output);
    return std::ranges::count(files_of_export(output, true), local) > 0 ||
           (local.parent_path() == output.parent_path() && local.extension() == ".json" &&
            local.filename().string().starts_with(output.stem().string() + '.'));
  });
}

void Downloader::fetch(const PathMap& paths, api::Files& files, const Call& call) {
  wire::Entries wanted;
  std::vector<fs::path> tops;
  for (std::string& path : *files.mutable_files()) {
    const std::optional<fs::path> local = paths.original_of(path);
    if (local && belongs_to_output(*local)) {
      wanted.add_entries()->set_path(without_slash(path).native());
      tops.push_back(without_slash(*local));
      path = local->native();
    } else {
      path = paths.prefixed(path);
    }
  }
  if (tops.empty()) return;
  const auto is_folder = [this](const fs::path& top) {
    const std::scoped_lock lock(mutex_);
    return outputs_.contains(top / "");
  };
  const wire::Entries listed = list(wanted, call);
  if (is_folder(tops[0])) {
    ModelFolder folder(tops[0]);
    const auto open = [&](const wire::Entry& file) -> AtomicFile& {
      return folder.add(name_within(file.path(), wanted.entries(0).path()));
    };
    read(listed, open, [] {}, call);
    folder.commit();
  } else {
    OutputFiles outputs;
    const auto open = [&](const wire::Entry& file) -> AtomicFile& {
      const fs::path local = paths.original_of(file.path()).value_or("");
      if (std::ranges::count(tops, local) == 0) throw Error(TY_TEXT("The server's reply makes no sense."));
      return outputs.add(local);
    };
    read(listed, open, [] {}, call);
    outputs.commit();
  }
  connection_.ask<wire::Nothing>("files.remove", wanted, call);
}

fs::path Downloader::fetch_folder(const std::string& on_server, const fs::path& parent, const Call& call) {
  const fs::path copy = parent / name_within(on_server, fs::path(on_server).parent_path());
  if (fs::exists(copy))
    throw InputError({copy}, TY_TEXT("This folder holds other files. Choose a new or an empty one."));
  FileSystem& disk = FileSystem::real();
  disk.create_folders(parent);
  const fs::path draft = partial_name_in(parent);
  wire::Entries wanted;
  wanted.add_entries()->set_path(on_server);
  try {
    std::optional<AtomicFile> file;
    const auto open = [&](const wire::Entry& entry) -> AtomicFile& {
      const fs::path path = draft / name_within(entry.path(), on_server);
      disk.create_folders(path.parent_path());
      return file.emplace(path);
    };
    read(list(wanted, call), open, [&file] { file->commit(); }, call);
    disk.rename(draft, copy);
  } catch (const Error&) {
    disk.remove(draft);
    throw;
  }
  disk.sync_folder(parent);
  return copy;
}

wire::Entries Downloader::list(const wire::Entries& paths, const Call& call) {
  auto files = connection_.ask<wire::Entries>("files.list", paths, call);
  if (files.entries().empty()) throw Error(TY_TEXT("The server's reply makes no sense."));
  return files;
}

void Downloader::read(const wire::Entries& files, const std::function<AtomicFile&(const wire::Entry&)>& open,
                      const std::function<void()>& close, const Call& call) {
  int64_t all_bytes = 0, arrived = 0;
  for (const wire::Entry& file : files.entries()) all_bytes += file.bytes();
  const Text stage{TY_TEXT("Downloading {0}"), format_bytes(all_bytes)};
  struct Asked {
    const wire::Entry* file;
    int64_t offset;
    std::unique_ptr<Connection::Pending> request;
  };
  std::deque<Asked> under_way;
  AtomicFile* written = nullptr;
  const auto take = [&](size_t left_under_way) {
    for (wire::Piece piece; under_way.size() > left_under_way; under_way.pop_front()) {
      call.report(stage, static_cast<double>(arrived) / static_cast<double>(std::max<int64_t>(all_bytes, 1)));
      const auto& [file, offset, request] = under_way.front();
      request->wait(piece, call);
      if (std::ssize(piece.contents()) != std::min(kPieceBytes, file->bytes() - offset))
        throw Error(TY_TEXT("The server's reply makes no sense."));
      if (offset == 0) written = &open(*file);
      written->append(piece.contents());
      arrived += std::ssize(piece.contents());
      if (offset + kPieceBytes >= file->bytes()) close();
    }
  };
  for (const wire::Entry& file : files.entries()) {
    for (int64_t offset = 0; offset == 0 || offset < file.bytes(); offset += kPieceBytes) {
      wire::Piece wanted;
      wanted.mutable_file()->set_path(file.path());
      wanted.mutable_file()->set_bytes(kPieceBytes);
      wanted.set_offset(offset);
      under_way.push_back(
          {&file, offset, std::make_unique<Connection::Pending>(connection_, "files.read", wanted, kRepeatable)});
      take(kPiecesUnderWay);
    }
  }
  take(0);
}

}  // namespace ty::remote
