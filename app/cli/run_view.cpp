#include "app/cli/run_view.h"

#include <fmt/format.h>

#include <condition_variable>
#include <mutex>

#include "app/cli/terminal.h"
#include "engine/core/units.h"

namespace ty::cli {
namespace {

void draw_run(const RunRecord& record) {
  const double done = static_cast<double>(record.step) / static_cast<double>(std::max<int64_t>(record.total_steps, 1));
  const auto loss = record.metrics.find("loss");
  if (record.status == RunStatus::paused) return draw_bar(done, "Paused");
  if (!record.activity.empty() || loss == record.metrics.end() || done == 0) {
    return draw_bar(done, record.activity.str());
  }
  draw_bar(done, fmt::format("loss {:.4f}, {} {}/s, {} left", loss->second,
                             format_count(static_cast<double>(record.samples) / record.train_seconds),
                             record.sample_unit.str(), format_seconds(record.train_seconds * (1 - done) / done)));
}

void follow(const std::stop_token& stop, const RunFolder& folder, Cursor cursor) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any sleeper;
  try {
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
      print_lines(folder.read_log(cursor));
      draw_run(folder.record());
    }
    print_lines(folder.read_log(cursor));
  } catch (const std::exception& failure) {
    print_lines(fmt::format("Note: The run's progress cannot be shown. {}\n", failure.what()));
  }
}

}  // namespace

RunView::RunView(const RunFolder& folder) {
  Cursor end_of_log;
  folder.read_log(end_of_log);
  thread_ = std::jthread(follow, folder, end_of_log);
}

}  // namespace ty::cli
