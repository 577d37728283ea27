#include "app/cli/run_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <condition_variable>

#include "app/cli/terminal.h"
#include "engine/core/units.h"
#include "engine/service/messages.h"

namespace ty::cli {
namespace {

void draw_run(const api::Run& run) {
  const double done = static_cast<double>(run.step()) / static_cast<double>(std::max<int64_t>(run.total_steps(), 1));
  const std::optional<double> loss = find_metric(run.metrics(), "loss");
  if (run.status() == api::Run::PAUSED) return draw_bar(done, "Paused");
  if (run.has_activity() || !loss || done == 0) return draw_bar(done, english(run.activity()));
  draw_bar(done, fmt::format("loss {:.4f}, {} {}/s, {} left", *loss,
                             format_count(static_cast<double>(run.samples()) / run.train_seconds()),
                             english(run.sample_unit()), format_seconds(run.train_seconds() * (1 - done) / done)));
}

void follow(const std::stop_token& stop, const RunStream& next, const Progress& patience) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any sleeper;
  try {
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); })) {
      const api::RunUpdate update = next(patience);
      print_lines(update.new_log());
      draw_run(update.run());
    }
    print_lines(next(patience).new_log());
  } catch (const Cancelled&) {
    return;
  } catch (const std::exception& failure) {
    print_lines(fmt::format("Note: The run's progress cannot be shown. {}\n", failure.what()));
  }
}

}  // namespace

RunView::RunView(const RunService& runs, const std::string& run) {
  api::WatchRequest request;
  *request.mutable_run() = run_ref(run);
  request.set_parts(api::WatchRequest::NEW_LOG);
  thread_ = std::jthread(follow, runs.watch(request), Progress{give_up_.get_token()});
}

RunView::~RunView() {
  if (std::uncaught_exceptions() > 0) give_up_.request_stop();
}

}  // namespace ty::cli
