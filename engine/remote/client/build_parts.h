#pragma once

// This build as a server gets it: the command line with all that it loads, in a few archives.

#include <map>
#include <string>
#include <vector>

#include "engine/core/files.h"
#include "engine/core/progress.h"

namespace ty::remote {

/// What a server has, as far as it decides which parts it gets.
struct ServerFacts {
  /// It has NVIDIA's driver, or Slurm, whose nodes may have it.
  bool may_have_gpus = false;
  /// The 36 of glibc 2.36.
  int glibc_minor = 0;
};

struct BuildArchive {
  fs::path file;
  std::string sha256;
};

/// Archives are made once, and kept in the user's cache. Every call may block, and throws Error.
class BuildParts {
 public:
  BuildParts();

  /// It is a hash of all the contents, and so the same on every computer that has this build.
  const std::string& id() const { return id_; }
  std::vector<std::string> needed_by(const ServerFacts& server) const;
  /// Makes a .tar.gz of each part, side by side.
  std::vector<BuildArchive> pack(const std::vector<std::string>& parts, const Progress& progress) const;

 private:
  /// By their names on the server.
  using Files = std::map<std::string, fs::path>;

  std::map<std::string, Files> parts_;
  std::string id_;
};

/// Returns Trainyard's folder in the user's cache.
fs::path user_cache_folder();

}  // namespace ty::remote
