#include "engine/family/trained_samples.h"

#include <algorithm>

#include "engine/data/columns/shared_rows.h"
#include "engine/family/warnings.h"

namespace ty {
namespace {

void keep_only(std::vector<uint32_t> unseen, ScoredRows& rows, std::vector<Text>& notices) {
  if (unseen.empty()) {
    rows.split = ScoredSplit::training;
    return;
  }
  note_left_out(rows.rows.size() - unseen.size(), rows.rows.size(), notices);
  rows.rows = std::move(unseen);
}

bool are_same_samples(const SampleSet& one, const SampleSet& other) {
  if (one.rows() != other.rows()) return false;
  for (int64_t row = 0; row < one.rows(); ++row) {
    if (one.hash(row) != other.hash(row)) return false;
  }
  return true;
}

}  // namespace

void leave_out_trained(const Table& own, std::span<const uint32_t> trained, const Table& scored, ScoredRows& rows,
                       std::vector<Text>& notices) {
  const bool is_own = rows.split == ScoredSplit::file && have_same_rows(own, scored);
  keep_only(is_own ? std::vector<uint32_t>() : rows_without_copies(own, trained, scored, rows.rows), rows, notices);
}

void leave_out_trained(const SampleSet& own, std::span<const uint32_t> trained, const SampleSet& scored,
                       ScoredRows& rows, std::vector<Text>& notices) {
  if (own.hash(0) == 0) return;
  if (rows.split == ScoredSplit::file && are_same_samples(own, scored)) return keep_only({}, rows, notices);
  std::vector<uint64_t> hashes(trained.size());
  std::ranges::transform(trained, hashes.begin(), [&](uint32_t row) { return own.hash(row); });
  std::ranges::sort(hashes);
  std::vector<uint32_t> unseen = rows.rows;
  std::erase_if(unseen, [&](uint32_t row) { return std::ranges::binary_search(hashes, scored.hash(row)); });
  keep_only(std::move(unseen), rows, notices);
}

std::optional<DatasetContents> data_to_compare(const ModelContext& context, std::vector<Text>& notices,
                                               const Progress& progress) {
  if (!context.own_data) return std::nullopt;
  try {
    return context.own_data(progress);
  } catch (const InputError& failure) {
    notices.emplace_back(
        TY_TEXT("Samples that the run was trained on cannot be told from new ones, and are scored too. {0}"), failure);
    return std::nullopt;
  }
}

void note_known_to_start(size_t known, size_t all, std::vector<Text>& notices) {
  if (known > 0)
    notices.emplace_back(
        TY_TEXT("The old vectors may have been trained on {0} of the {1} samples held out. Those are not scored."),
        known, all);
}

bool are_enough_to_score(int64_t held_out, std::vector<Text>& notices) {
  if (held_out >= kFewestScoredRows) return true;
  notices.emplace_back(
      TY_TEXT(
          "There is no score, since it takes {0} held-out samples and this run has {1}. Evaluate it on a file, or raise holdout."),
      kFewestScoredRows, held_out);
  return false;
}

void note_left_out(size_t trained, size_t all, std::vector<Text>& notices) {
  if (trained > 0) notices.emplace_back(kCopiesWarning, trained, all);
}

}  // namespace ty
