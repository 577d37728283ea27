#include "engine/service/guide.h"

#include <algorithm>
#include <array>

#include "engine/family/guide.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/data_use.h"
#include "engine/service/internal/find_data.h"

namespace ty {
namespace {

struct GoalWords {
  const char* name;
  Pattern label;
  Pattern help;
};

/// In the order of Goal.
constexpr std::array<GoalWords, 9> kGoalWords = {{
    {"predict_column", TY_TEXT("Predict a column"), TY_TEXT("Learn a class or a number from the other columns.")},
    {"sort_texts", TY_TEXT("Sort texts"), TY_TEXT("Learn each text's label, and map the texts by meaning.")},
    {"match_texts", TY_TEXT("Find similar texts"), TY_TEXT("Learn from pairs which texts belong together.")},
    {"sort_pictures", TY_TEXT("Sort pictures"), TY_TEXT("Learn their labels, and give them to new pictures.")},
    {"label_nodes", TY_TEXT("Label the nodes"), TY_TEXT("Learn a column from each node and its neighbours.")},
    {"embed_nodes", TY_TEXT("Find similar nodes"), TY_TEXT("Map the graph, and propose the edges that it lacks.")},
    {"complete_facts", TY_TEXT("Complete facts"), TY_TEXT("Find the missing head or tail of a triple.")},
    {"recommend", TY_TEXT("Recommend"), TY_TEXT("Find the items that each user would like.")},
    {"map", TY_TEXT("Draw a map"), TY_TEXT("Lay the samples out so that like ones lie together.")},
}};

}  // namespace

api::GoalList GuideService::goals(const api::Value& dataset, const Call& call) const {
  const DatasetRecord record = backend().workspace(call).catalog.get(dataset.value());
  std::vector<GoalOffer> offers;
  for (const Family* family : backend().models.families()) {
    if (const auto* guide = dynamic_cast<const Guide*>(family))
      std::ranges::move(guide->goals(record.source, record.profile), std::back_inserter(offers));
  }
  std::ranges::stable_sort(offers, std::greater(), &GoalOffer::fit);
  api::GoalList list;
  std::map<Goal, api::Goal*> listed;
  for (const GoalOffer& offer : offers) {
    api::Goal*& goal = listed[offer.goal];
    if (goal == nullptr) {
      const GoalWords& words = kGoalWords.at(static_cast<size_t>(offer.goal));
      goal = list.add_goals();
      goal->set_name(words.name);
      *goal->mutable_label() = to_message(Text(words.label));
      *goal->mutable_help() = to_message(Text(words.help));
      add_all(goal->mutable_set(), offer.assignments);
    }
    goal->add_models(offer.model);
  }
  return list;
}

api::DataUse GuideService::data_use(const api::RunSpec& spec, const Call& call) const {
  Workspace& workspace = backend().workspace(call);
  const RunSpec found = with_data(workspace, spec, call);
  const auto* guide = dynamic_cast<const Guide*>(&workspace.family_of(found));
  return guide == nullptr ? api::DataUse() : describe_data_use(*guide, found, workspace.profile_of(found.dataset));
}

}  // namespace ty
