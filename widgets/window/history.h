#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace ty::ui {

/// A page of the window, with what it shows.
struct Place {
  /// `adding` is a step on the way to a dataset, to which Back never leads.
  enum class Kind { datasets, adding, runs, new_run, run, sweep, comparison, devices, preferences, help };

  Kind kind = Kind::datasets;
  QStringList names;  ///< The keys of the run, the sweep or the compared runs.

  bool operator==(const Place&) const = default;
};

/// The places that a person has been to, for Back.
class History {
 public:
  void visit(const Place& place);
  Place present() const { return trail_.empty() ? Place() : trail_.back(); }
  bool has_earlier() const { return trail_.size() > 1; }
  /// Leaves the present place, and returns the one before it.
  std::optional<Place> go_back();
  /// Back passes over a place that is no longer there.
  void forget(const Place& place);
  void forget_machine(const QString& machine);
  void rename_run(const QString& from, const QString& to);

 private:
  std::vector<Place> trail_;
};

}  // namespace ty::ui
