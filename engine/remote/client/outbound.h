#pragma once

#include "engine/remote/client/downloader.h"
#include "engine/remote/client/message_paths.h"
#include "engine/remote/client/uploader.h"

namespace ty::remote {

/// Turns the paths of one request into the server's, and uploads what they name.
struct Outbound {
  /// Does that for every path in the messages that several methods share.
  void rewrite(google::protobuf::Message& request) const;

  std::string input(const std::string& typed, const Settings& options = import_options()) const;
  /// It may also be the name of one of the server's datasets or runs.
  std::string data(const std::string& typed, const Settings& options) const;
  std::string output(const std::string& typed, Downloader::Kind kind) const;

  Connection& connection;
  Uploader& uploader;
  Downloader& downloader;
  const PathMap& paths;
  const Call& call;
  unsigned traits = kChanges;

 private:
  /// Uploads nothing.
  std::string place_of(const std::string& typed) const;
  PathChange inputs() const;
  void rewrite_spec(api::RunSpec& spec) const;
  void rewrite_outputs(google::protobuf::Message& request) const;
};

/// Returns the import options among the assignments. The server refuses any that are wrong.
Settings options_among(const Repeated<std::string>& assignments);

}  // namespace ty::remote
