#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/service/sample_table.h"

namespace ty {

namespace api {
class StoredSamples;
}

/// A view of the samples of one evaluation, each with its truth and its prediction. Copies share the arrays. Any
/// thread may read it.
class ScoredSet {
 public:
  /// A sample must meet all that is set. Classes are places in the evaluation's report.
  struct Filter {
    std::optional<int> truth;
    std::optional<int> guess;
    bool only_mistakes = false;
    /// A bar of histogram().
    std::optional<int> bar;
    /// Keeps the order of the data.
    bool unranked = false;
  };

  /// Counts the samples by the model's confidence, or for numbers by the truth less the prediction. The first and the
  /// last bar also hold what lies beyond them.
  struct Histogram {
    double low = 0;
    double bar_width = 0;
    std::vector<int64_t> counts;
    /// Of those, the samples that got a wrong class. It is empty for numbers.
    std::vector<int64_t> mistakes;
  };

  ScoredSet() = default;
  /// `data` has the rows that the samples are numbered by, or no columns. Its column `label` is not repeated.
  ScoredSet(api::StoredSamples samples, SampleTable data, const std::string& label);
  /// For samples that another machine holds, and selects from.
  ScoredSet(Histogram histogram, std::function<SampleTable(const Filter&)> select)
      : histogram_(std::move(histogram)), select_elsewhere_(std::move(select)) {}

  bool empty() const { return histogram_.counts.empty(); }
  bool has_classes() const { return !histogram_.mistakes.empty(); }
  const Histogram& histogram() const { return histogram_; }
  /// In the order of the data.
  SampleTable all() const { return select({.unranked = true}); }
  /// The worst come first: mistakes before the others and the most confident of them first, or the largest errors.
  /// It may block.
  SampleTable select(const Filter& filter) const;

 private:
  /// Returns the confidence, or the truth less the prediction.
  double measure(int sample) const;
  int bar_of(int sample) const;
  void count_bars();

  std::shared_ptr<const api::StoredSamples> samples_;
  /// It has the samples in their stored order.
  SampleTable table_;
  Histogram histogram_;
  std::function<SampleTable(const Filter&)> select_elsewhere_;
};

}  // namespace ty
