#pragma once

// The steps that start a run named "first" on a sample graph.

#include "tests/widgets/user.h"
#include "widgets/run/run_page.h"

namespace ty::ui {

/// More epochs than any device gets through while a test waits.
inline constexpr const char* kEndless = "100000000";

inline void fill_in_run(const User& user, const QString& epochs) {
  user.click("sample_villages");
  user.click("new_run");
  user.click("device_cpu");
  user.type("field_dim", "8");
  user.type("field_epochs", epochs);
  user.type("name", "first");
}

/// Ticks the sweep, and replaces the rows that it opens with by this one.
inline void sweep_over(const User& user, const QString& key, const QString& values) {
  user.click("sweep");
  user.type("sweep_values_1", "");
  user.choose_value("sweep_key_0", key);
  user.type("sweep_values_0", values);
}

inline api::Run finish_run(const User& user) {
  fill_in_run(user, "20");
  user.click("start");
  user.wait_for_state("Finished");
  return user.find<RunPage>().record();
}

inline void wait_for_steps(const User& user) {
  user.wait_until("some steps", [&] { return user.find<RunPage>().record().step() > 0; });
}

}  // namespace ty::ui
