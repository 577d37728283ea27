#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "app/cli/arguments.h"
#include "engine/family/model_table.h"
#include "engine/run/workbench.h"

namespace ty::cli {

/// What one command works with. Only the main thread calls it.
class Session {
 public:
  explicit Session(std::stop_token interrupt);

  const Arguments& arguments() const { return arguments_; }
  /// A command that goes through several operands sets them anew for each.
  void set_arguments(Arguments arguments) { arguments_ = std::move(arguments); }
  const ModelTable& models() const { return models_; }
  /// Opened on the first call, so that a command that needs no workspace creates none.
  Workbench& workbench();
  /// Null unless this is the first of several processes. It must outlive the workbench's use.
  Cluster* cluster() const { return cluster_; }
  void lead(Cluster& cluster) { cluster_ = &cluster; }
  /// Draws a bar, and is cancelled by a signal.
  Progress progress() const;

  /// Prints it on stderr, and keeps it for the JSON document.
  void notice(const Text& text);
  void notice(const std::vector<Text>& texts);
  /// For those that the run's log has printed already.
  void keep_notices(const std::vector<Text>& texts);
  const std::vector<Text>& notices() const { return notices_; }

  /// These read options that several commands share, and throw InputError for a bad value.
  std::optional<int64_t> step() const;
  std::optional<int64_t> other_step() const;
  /// Empty if none was given.
  std::string name() const;
  fs::path output() const;
  ExportOptions export_options() const;

 private:
  Arguments arguments_;
  std::stop_token interrupt_;
  ModelTable models_;
  std::optional<Workbench> workbench_;
  std::vector<Text> notices_;
  Cluster* cluster_ = nullptr;
};

/// A whole number from 1 to `most`, or `absent`. Throws InputError.
int64_t count_option(std::string_view option, const std::optional<std::string>& text, int64_t absent,
                     int64_t most = 4096);

}  // namespace ty::cli
