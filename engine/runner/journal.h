#pragma once

#include "engine/core/units.h"
#include "engine/runner/channel.h"
#include "engine/runner/train_options.h"

namespace ty {

/// What a run shows of itself while it trains: its record, its log and its notices. The training thread calls it.
class RunJournal {
 public:
  /// The owner and the options must outlive this.
  RunJournal(RunOwner& owner, RunRecord record, const TrainOptions& options);

  /// A change shows with the next publish().
  RunRecord& record() { return result_.record; }
  TrainResult& result() { return result_; }
  const Log& log() const { return log_; }
  RunChannel& channel() { return channel_; }

  void show(RunStatus status, Text activity = {});
  void publish();
  /// Publishes a few times a second, however often it is called.
  void publish_if_due();
  /// Logs each notice and keeps it for the result, unless it has come before.
  void notify(const std::vector<Text>& notices);
  /// Marks the present step of the curve.
  void add_event(Text label, Text story);
  RunStatus status_after_stop() const;
  /// Writes the last record.
  void close();

 private:
  const TrainOptions& options_;
  TrainResult result_;
  Log log_;
  RunChannel channel_;
  Stopwatch since_published_;
};

}  // namespace ty
