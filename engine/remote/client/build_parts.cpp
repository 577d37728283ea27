#include "engine/remote/client/build_parts.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gnu/libc-version.h>
#include <nettle/sha2.h>

#include <array>
#include <cstdio>
#include <regex>

#include "engine/core/atomic_file.h"
#include "engine/core/file_lock.h"
#include "engine/core/parallel.h"
#include "engine/device/module.h"
#include "engine/service/internal/content_hash.h"

namespace ty::remote {
namespace {

constexpr const char* kProgram = "program";
constexpr const char* kGpu = "gpu";
constexpr const char* kGlibc = "glibc";

int own_glibc_minor() { return std::stoi(split_at(::gnu_get_libc_version(), '.').at(1)); }

/// A newer glibc than ours must stay the server's, since its own libraries may need it. The paths go to the loader
/// and not into the environment, so that sbatch and mpirun keep their own libraries.
std::string launcher() {
  return fmt::format(R"(#!/bin/sh
here=${{0%/*}}
loader=/lib64/ld-linux-x86-64.so.2
libraries=$here:$here/system
version=$(getconf GNU_LIBC_VERSION)
minor=${{version#*.}}
if [ "${{minor%%.*}}" -lt {} ]; then
  loader=$here/glibc/ld-linux-x86-64.so.2
  libraries=$libraries:$here/glibc
  export GCONV_PATH="$here/glibc/gconv"
fi
exec "$loader" --library-path "$libraries${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}" "$here/trainyard-cli.bin" "$@"
)",
                     own_glibc_minor());
}

std::vector<fs::path> libraries_of(const std::vector<fs::path>& programs) {
  std::string command = "ldd";
  for (const fs::path& program : programs) command += ' ' + shell_word(program.string());
  const std::unique_ptr<FILE, int (*)(FILE*)> output(::popen(command.c_str(), "re"), ::pclose);
  const std::regex entry(R"(^\t(?:\S+ => )?(/.*) \(0x\w+\)\n)");
  std::vector<fs::path> libraries;
  for (std::array<char, PATH_MAX + 256> line;
       output && std::fgets(line.data(), line.size(), output.get()) != nullptr;) {
    if (std::cmatch found; std::regex_match(line.data(), found, entry)) libraries.emplace_back(found.str(1));
  }
  if (libraries.empty()) throw Error(TY_TEXT("The program ldd lists no libraries, so no server can be set up."));
  return libraries;
}

bool is_of_glibc(const std::string& name) {
  static const std::regex names(R"((ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|util))\.so\..*)");
  return std::regex_match(name, names);
}

/// Equal files give equal bytes, so an upload can go on from another process or computer.
void write_archive(const fs::path& file, const std::map<std::string, fs::path>& files, const Progress& progress) {
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
  const auto check = [&](la_ssize_t result) {
    if (result < ARCHIVE_OK) fail_write(file, archive_errno(writer.get()));
  };
  const fs::path partial = partial_name_in(file.parent_path());
  check(archive_write_set_format_gnutar(writer.get()));
  check(archive_write_add_filter_gzip(writer.get()));
  check(archive_write_set_options(writer.get(), "gzip:compression-level=1,gzip:!timestamp"));
  check(archive_write_open_filename(writer.get(), partial.c_str()));
  for (const auto& [name, source] : files) {
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0755);
    archive_entry_set_mtime(entry.get(), 1'700'000'000, 0);
    archive_entry_set_size(entry.get(),
                           static_cast<la_int64_t>(source.empty() ? launcher().size() : readable_file_size(source)));
    check(archive_write_header(writer.get(), entry.get()));
    const auto add = [&](Bytes bytes) {
      progress.throw_if_cancelled();
      check(archive_write_data(writer.get(), bytes.data(), bytes.size()));
    };
    source.empty() ? add(bytes_of(launcher())) : read_in_pieces(source, 1 << 20, add);
  }
  check(archive_write_close(writer.get()));
  FileSystem::real().rename(partial, file);
}

std::string sha256_of(const fs::path& file) {
  sha256_ctx state;
  sha256_init(&state);
  read_in_pieces(file, 1 << 20, [&](Bytes piece) {
    sha256_update(&state, piece.size(), reinterpret_cast<const uint8_t*>(piece.data()));
  });
  std::array<uint8_t, SHA256_DIGEST_SIZE> digest;
  sha256_digest(&state, digest.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace

fs::path user_cache_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  if (cache != nullptr && *cache == '/') return fs::path(cache) / "trainyard";
  const char* home = std::getenv("HOME");
  if (home == nullptr) throw InputError(TY_TEXT("There is no home folder for the cache. Set XDG_CACHE_HOME."));
  return fs::path(home) / ".cache/trainyard";
}

BuildParts::BuildParts() {
  const fs::path home = installed_file("libtrainyard.so").parent_path();
  // An empty path stands for the launcher.
  Files& program = parts_[kProgram] = {{"trainyard-cli", ""}, {"trainyard-cli.bin", home / "trainyard-cli"}};
  std::vector<fs::path> loaded = {home / "trainyard-cli"};
  for (const fs::path& file : folder_entries(home)) {
    const std::string name = file.filename();
    // The module that finds GPUs also says why there is none.
    if (name.ends_with("-cuda.so") || name == "trainyard-nccl.so")
      parts_[name == "trainyard-cuda.so" ? kProgram : kGpu][name] = file;
    if (name.ends_with("-cpu.so")) program[name] = loaded.emplace_back(file);
    // Open MPI itself is the server's.
    if (name == "trainyard-mpi.so") program[name] = file;
    if (name == "libxgboost.so" && fs::exists(file)) parts_["trees"][name] = loaded.emplace_back(fs::canonical(file));
  }
  for (const fs::path& file : folder_entries(home / "duckdb"))
    parts_["tables"]["duckdb" / file.filename()] = loaded.emplace_back(file);
  for (const fs::path& library : libraries_of(loaded)) {
    const std::string name = library.filename();
    if (name == "libtrainyard.so") {
      program[name] = library;
    } else if (is_of_glibc(name)) {
      parts_[kGlibc]["glibc/" + name] = library;
    } else if (!same_file(library.parent_path(), home / "duckdb")) {
      parts_["libraries"]["system/" + name] = library;
    }
  }
  // NVIDIA's libraries ask for some that ours do not, and iconv loads its tables.
  const fs::path glibc = parts_[kGlibc].at("glibc/libc.so.6").parent_path();
  for (const char* name : {"libdl.so.2", "librt.so.1", "libpthread.so.0", "libutil.so.1", "libresolv.so.2"}) {
    if (fs::exists(glibc / name)) parts_[kGlibc]["glibc/" + std::string(name)] = glibc / name;
  }
  for (const char* folder : {"gconv", "gconv/gconv-modules.d"}) {
    for (const fs::path& file : folder_entries(glibc / folder)) {
      if (fs::is_regular_file(file)) parts_[kGlibc]["glibc" / fs::path(folder) / file.filename()] = file;
    }
  }

  const auto hash_all = [this](const std::function<std::string(const fs::path&)>& describe) {
    std::string text = launcher();
    for (const auto& part : parts_) {
      for (const auto& [name, file] : part.second) text += file.empty() ? "" : name + describe(file);
    }
    return hash_of_text(text);
  };
  const fs::path note = user_cache_folder() / "builds" / (hash_all(stamp_of_file) + ".id");
  if (fs::exists(note)) id_ = read_file(note);
  if (is_hex_id(id_)) return;
  id_ = hash_all([](const fs::path& file) { return hash_of_file(file); }).substr(0, 16);
  FileSystem::real().create_folders(note.parent_path());
  write_file(note, id_, Durability::cached);
}

std::vector<std::string> BuildParts::needed_by(const ServerFacts& server) const {
  std::vector<std::string> names;
  for (const auto& part : parts_) {
    if (part.first == kGpu && !server.may_have_gpus) continue;
    if (part.first != kGlibc || server.glibc_minor < own_glibc_minor()) names.push_back(part.first);
  }
  return names;
}

std::vector<BuildArchive> BuildParts::pack(const std::vector<std::string>& parts, const Progress& progress) const {
  const fs::path folder = user_cache_folder() / "builds";
  FileSystem::real().create_folders(folder);
  // Another process would take this one's unfinished archives for abandoned, and can use the finished ones.
  constexpr double kPatienceSeconds = 300;
  const FolderLock turn(folder, kPatienceSeconds);
  remove_abandoned_partials(folder);
  // Another build's archives go once they are too old to be in use.
  std::error_code gone;
  for (const fs::path& file : folder_entries(folder)) {
    if (file.extension() == ".gz" && !file.filename().string().starts_with(id_) &&
        fs::last_write_time(file, gone) < fs::file_time_type::clock::now() - std::chrono::hours(1))
      fs::remove(file, gone);
  }
  std::vector<BuildArchive> archives(parts.size());
  on_threads(static_cast<int>(parts.size()), [&](int at) {
    const fs::path file = folder / fmt::format("{}-{}.tar.gz", id_, parts[at]);
    if (!fs::exists(file)) write_archive(file, parts_.at(parts[at]), progress);
    archives[at] = {file, sha256_of(file)};
  });
  return archives;
}

}  // namespace ty::remote
