#include "engine/service/internal/metric_meanings.h"

#include <fnmatch.h>

#include <array>

namespace ty {
namespace {

struct MetricMeaning {
  const char* keys;
  Pattern words;
};

// The first that fits counts.
constexpr auto kMetricMeanings = std::to_array<MetricMeaning>({
    {"accuracy", TY_TEXT("The share of samples that got their right class.")},
    {"top5_accuracy", TY_TEXT("The share of samples whose right class is among the five likeliest.")},
    {"auc", TY_TEXT("How often a positive sample is ranked above a negative one. Chance gets 0.5, and the best is 1.")},
    {"link_auc",
     TY_TEXT("How often a real edge is ranked above a pair that is none. Chance gets 0.5, and the best is 1.")},
    {"rmse", TY_TEXT("The typical error, in the label's own unit. Large errors count most, and lower is better.")},
    {"mae", TY_TEXT("How far a prediction is from the truth on average, in the label's own unit.")},
    {"r2",
     TY_TEXT(
         "The share of the labels' variation that the model explains. Guessing the mean gets 0, and the best is 1.")},
    {"quantile_loss",
     TY_TEXT("The mean error, with guesses above and below weighted for the quantile. Lower is better.")},
    {"micro_f1*", TY_TEXT("How well the labels are found, over all samples together. The best is 1.")},
    {"macro_f1*",
     TY_TEXT("How well the labels are found, with rare ones counting as much as common ones. The best is 1.")},
    {"*precision_at_*", TY_TEXT("The share of the proposed edges that are real.")},
    {"mrr*", TY_TEXT("One over the place of the right answer, on average. It is 1 if that always comes first.")},
    {"mr", TY_TEXT("The place of the right answer among all entities, on average. Lower is better.")},
    {"hits_at_*", TY_TEXT("The share of questions whose right answer is among that many first places.")},
    {"ndcg*", TY_TEXT("How near the top of a list the right items stand. The best order gets 1.")},
    {"recall_at_*", TY_TEXT("The share of a user's held-out items that are among the recommended ones.")},
    {"spearman",
     TY_TEXT(
         "How well the order of the similarities agrees with that of the labels. Chance gets 0, and the best is 1.")},
    {"neighbor_accuracy", TY_TEXT("The share of points whose neighbours on the map mostly have their label.")},
    {"best_round", TY_TEXT("The round after which validation stopped improving. Later trees are not used.")},
    {"cv_loss_spread", TY_TEXT("How much the loss differs from one fold to another.")},
    {"*loss*",
     TY_TEXT(
         "What training tries to lower, on samples that it did not learn from. It compares only runs of one kind.")},
});

}  // namespace

Text meaning_of_metric(const std::string& key) {
  for (const MetricMeaning& meaning : kMetricMeanings) {
    if (::fnmatch(meaning.keys, key.c_str(), 0) == 0) return meaning.words;
  }
  const bool of_folds = key.starts_with("cv_");
  if (!of_folds && !key.starts_with("validation_")) return {};
  const Text plain = meaning_of_metric(key.substr(key.find('_') + 1));
  if (plain.empty()) return {};
  return {of_folds ? TY_TEXT("{0} This is the mean over the folds.")
                   : TY_TEXT("{0} This is on the validation samples, by which choices were made."),
          plain};
}

}  // namespace ty
