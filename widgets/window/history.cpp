#include "widgets/window/history.h"

#include <algorithm>

#include "widgets/session/session.h"

namespace ty::ui {

void History::visit(const Place& place) {
  constexpr size_t kMostKept = 100;
  if (present().kind == Place::Kind::adding) trail_.pop_back();
  if (trail_.empty() || trail_.back() != place) trail_.push_back(place);
  if (trail_.size() > kMostKept) trail_.erase(trail_.begin());
}

std::optional<Place> History::go_back() {
  if (!has_earlier()) return std::nullopt;
  trail_.pop_back();
  return trail_.back();
}

void History::forget(const Place& place) {
  std::erase(trail_, place);
  trail_.erase(std::unique(trail_.begin(), trail_.end()), trail_.end());
}

void History::forget_machine(const QString& machine) {
  for (const Place& place : std::vector(trail_)) {
    if (std::ranges::count(place.names, machine, machine_in) > 0) forget(place);
  }
}

void History::rename_run(const QString& from, const QString& to) {
  for (Place& place : trail_) {
    if (place.kind != Place::Kind::sweep) std::ranges::replace(place.names, from, to);
  }
}

}  // namespace ty::ui
