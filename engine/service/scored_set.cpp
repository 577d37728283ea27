#include "engine/service/scored_set.h"

#include <algorithm>
#include <cmath>

#include "engine/service/evaluations.pb.h"
#include "engine/service/internal/data_rows.h"

namespace ty {
namespace {

using Kind = SampleTable::Column::Kind;

SampleTable predictions_of(const std::shared_ptr<const api::StoredSamples>& samples) {
  const bool has_classes = !samples->classes().empty();
  const Kind kind = has_classes ? Kind::text : Kind::number;
  SampleTable table{.rows = samples->rows_size(), .source = samples->file()};
  table.columns = {
      prediction_column(samples->names().empty() ? "row" : "name", Kind::text), prediction_column("prediction", kind),
      prediction_column("truth", kind),
      has_classes ? prediction_column("confidence", Kind::share) : prediction_column("error", Kind::number)};
  table.cells = [samples, has_classes](int64_t row) -> std::vector<SampleCell> {
    const auto at = static_cast<int>(row);
    const std::string name =
        samples->names().empty() ? std::to_string(samples->rows(at) + int64_t{1}) : samples->names(at);
    const double truth = samples->truths(at), guess = samples->guesses(at);
    if (!has_classes) return {name, guess, truth, truth - guess};
    return {name, samples->classes(static_cast<int>(guess)), samples->classes(static_cast<int>(truth)),
            double{samples->confidences(at)}};
  };
  return table;
}

}  // namespace

ScoredSet::ScoredSet(api::StoredSamples samples, SampleTable data, const std::string& label)
    : samples_(std::make_shared<const api::StoredSamples>(std::move(samples))), table_(predictions_of(samples_)) {
  if (data.picture && samples_->blue_first()) {
    data.picture = [stored = data.picture](int64_t row) {
      Thumbnail picture = stored(row);
      for (size_t at = 0; picture.channels == 3 && at < picture.pixels.size(); at += 3)
        std::swap(picture.pixels[at], picture.pixels[at + 2]);
      return picture;
    };
  }
  if (data.rows > 0)
    table_ = beside_inputs(table_, data.select({samples_->rows().begin(), samples_->rows().end()}), label);
  count_bars();
}

double ScoredSet::measure(int sample) const {
  return samples_->classes().empty() ? static_cast<double>(samples_->truths(sample)) - samples_->guesses(sample)
                                     : samples_->confidences(sample);
}

int ScoredSet::bar_of(int sample) const {
  const double place = std::floor((measure(sample) - histogram_.low) / histogram_.bar_width);
  return place > 0 ? static_cast<int>(std::min(place, static_cast<double>(histogram_.counts.size() - 1))) : 0;
}

void ScoredSet::count_bars() {
  constexpr int kBars = 20;
  histogram_ = {.bar_width = 1.0 / kBars, .counts = std::vector<int64_t>(kBars)};
  if (samples_->classes().empty()) {
    // A few outliers must not squeeze the rest into one bar.
    std::vector<double> sizes;
    for (int at = 0; at < table_.rows; ++at) {
      if (std::isfinite(measure(at))) sizes.push_back(std::abs(measure(at)));
    }
    std::ranges::sort(sizes);
    const double reach = sizes.empty() ? 0 : sizes[sizes.size() * 98 / 100];
    const double wanted = reach > 0 ? 2 * reach / kBars : 1;
    // The edges are round numbers.
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    for (const double factor : {10, 5, 2, 1}) {
      if (factor * decade >= wanted) histogram_.bar_width = factor * decade;
    }
    histogram_.low = -histogram_.bar_width * kBars / 2;
  } else {
    histogram_.mistakes.resize(kBars);
  }
  for (int at = 0; at < table_.rows; ++at) {
    ++histogram_.counts[bar_of(at)];
    if (has_classes() && samples_->truths(at) != samples_->guesses(at)) ++histogram_.mistakes[bar_of(at)];
  }
}

SampleTable ScoredSet::select(const Filter& filter) const {
  if (select_elsewhere_) return select_elsewhere_(filter);
  std::vector<std::pair<double, uint32_t>> ranked;
  for (int at = 0; at < table_.rows; ++at) {
    const float truth = samples_->truths(at), guess = samples_->guesses(at);
    if ((filter.truth && static_cast<float>(*filter.truth) != truth) ||
        (filter.guess && static_cast<float>(*filter.guess) != guess) || (filter.only_mistakes && truth == guess) ||
        (filter.bar && *filter.bar != bar_of(at)))
      continue;
    // Among the right answers, the least confident are the worst.
    const double badness = has_classes() && truth == guess ? -1 - measure(at) : std::abs(measure(at));
    const double rank = std::isnan(badness) ? -HUGE_VAL : -badness;
    ranked.emplace_back(filter.unranked ? samples_->rows(at) : rank, at);
  }
  std::ranges::sort(ranked);
  std::vector<uint32_t> chosen(ranked.size());
  std::ranges::transform(ranked, chosen.begin(), &std::pair<double, uint32_t>::second);
  return table_.select(std::move(chosen));
}

}  // namespace ty
