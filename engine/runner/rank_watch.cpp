#include "engine/runner/rank_watch.h"

#include <algorithm>
#include <condition_variable>

#include "engine/core/error.h"
#include "engine/core/units.h"
#include "engine/schema/common.pb.h"

namespace ty {
namespace {

constexpr double kLookSeconds = 0.1;
/// That a rank gets to come back after a hang or a stop. Ending the process frees all that it holds just as well.
constexpr double kUnwindSeconds = 1;
/// Both are far below what any GPU and disk manage.
constexpr double kCopiedBytesASecond = 200e6;
constexpr double kWrittenBytesASecond = 10e6;

}  // namespace

double hang_patience_seconds(const RunSpec& spec) {
  const double timeout = spec.settings.as<proto::CommonSettings>().rank_timeout_seconds();
  return timeout - std::min(2 * kUnwindSeconds, timeout / 4);
}

RankWatch::RankWatch(std::vector<Communicator*> ranks, std::vector<Device> devices, Options options)
    : ranks_(std::move(ranks)),
      devices_(std::move(devices)),
      options_(std::move(options)),
      thread_([this](const std::stop_token& closing) { watch(closing); }) {}

void RankWatch::note_call(double seconds) { longest_call_seconds_ = std::max(longest_call_seconds_.load(), seconds); }

void RankWatch::watch(const std::stop_token& closing) {
  // After the whole process was suspended, the ranks need a moment to be seen moving again.
  constexpr int kLooksOfGrace = 20;
  Communicator& first = *ranks_.front();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any sleeper;
  double broken_seconds = 0;
  for (int grace = 0; !closing.stop_requested(); grace = std::max(grace - 1, 0)) {
    if (!first.broken().stop_requested()) {
      if (const std::exception_ptr hang = grace == 0 && !giving_up_.joinable() ? find_hang() : nullptr)
        giving_up_ = std::jthread([&first, hang] { first.give_up(hang); });
    } else if (options_.abandon) {
      broken_seconds += kLookSeconds;
      if (broken_seconds > unwind_seconds()) options_.abandon(first.failure());
    }
    const Stopwatch asleep;
    sleeper.wait_for(lock, closing, std::chrono::duration<double>(kLookSeconds), [] { return false; });
    if (asleep.seconds() > 1) grace = kLooksOfGrace;
  }
}

double RankWatch::unwind_seconds() const {
  const bool urgent = failure_is<RankLost>(ranks_.front()->failure()) || options_.stop.stop_requested();
  const double saving =
      options_.is_saving() ? kStopPatienceSeconds + options_.snapshot_bytes / kWrittenBytesASecond : 0;
  return std::max({kUnwindSeconds, saving, dismissed_ || !urgent ? options_.timeout_seconds : 0});
}

std::exception_ptr RankWatch::find_hang() const {
  double longest = 0;
  std::vector<std::string> busy;
  for (size_t rank = 0; rank < ranks_.size(); ++rank) {
    const double waited = ranks_[rank]->waiting_seconds();
    longest = std::max({longest, waited, training_ ? ranks_[rank]->obeying_seconds() : 0});
    if (waited == 0 && !devices_.empty()) busy.push_back(std::to_string(rank) + " (" + devices_[rank].name + ")");
  }
  const double copying = options_.snapshot_bytes / kCopiedBytesASecond;
  if (options_.stop.stop_requested() &&
      longest > std::max({kStopPatienceSeconds, 3 * longest_call_seconds_, copying})) {
    return std::make_exception_ptr(Cancelled());
  }
  if (devices_.empty() || longest <= options_.timeout_seconds) return nullptr;
  const std::string waited = format_seconds(options_.timeout_seconds);
  const Text cause = busy.empty() || busy.size() == ranks_.size()
                         ? Text(TY_TEXT("All ranks have waited {0} for an exchange."), waited)
                         : Text(TY_TEXT("Rank {0} has kept the others waiting for {1}."), joined(busy), waited);
  return std::make_exception_ptr(RankLost(Pattern{"{0} {1}"}, cause, hang_advice()));
}

}  // namespace ty
