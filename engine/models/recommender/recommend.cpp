#include "engine/models/recommender/recommend.h"

#include "engine/data/text/source.h"
#include "engine/evaluation/top_k.h"
#include "engine/models/recommender/audience.h"

namespace ty::recommender {
namespace {

/// Adds what the user has to the pairs that a query leaves out.
void leave_out_history(TopKSearch& search, size_t query, const Interactions& histories, int64_t user) {
  make_room(search.known, histories.offsets[user + 1] - histories.offsets[user]);
  for (uint64_t entry = histories.offsets[user]; entry < histories.offsets[user + 1]; ++entry)
    search.known.emplace_back(static_cast<uint32_t>(query), histories.items[entry]);
}

void write_list_of(std::string_view user, const TopK& found, int64_t query, const Interactions& data, RowSink& rows) {
  const std::span<const uint32_t> items = found.of(query);
  for (int64_t place = 0; place < found.count && items[place] != kNoRow; ++place) {
    rows.text(user);
    rows.integer(place + 1);
    rows.text(data.item_name(items[place]));
    rows.number(found.scores[query * found.count + place]);
    rows.end_row();
  }
}

}  // namespace

std::vector<Text> write_recommendations(const Trained& model, const ListQuery& query, RowSink& rows,
                                        const Progress& progress) {
  constexpr int64_t kUsualCount = 20, kMostUsersAtOnce = 16384, kMostAnswersAtOnce = int64_t{1} << 22;
  Audience audience = audience_of(model, query, progress);
  const Interactions& histories = audience.histories;
  const int64_t dim = model.shape.dim, users = histories.user_count();
  const int64_t count = std::min(query.count > 0 ? query.count : kUsualCount, model.shape.items);
  const int64_t at_once = std::min(kMostUsersAtOnce, kMostAnswersAtOnce / count + 1);
  const auto is_unknown = [&](int64_t user) {
    return std::ranges::all_of(audience.vectors.subspan(user * dim, dim), [](float value) { return value == 0; });
  };
  std::vector<float> popularity;
  std::vector<int64_t> unknown;
  rows.header({"user", "rank", "item", "score"});
  for (int64_t first = 0; first < users; first += at_once) {
    progress.report(TY_TEXT("Searching"), static_cast<double>(first) / static_cast<double>(users));
    const int64_t end = std::min(users, first + at_once);
    TopKSearch personal{.queries = audience.vectors.subspan(first * dim, (end - first) * dim),
                        .items = model.item_vectors(),
                        .dim = dim,
                        .count = count};
    personal.known.reserve(histories.offsets[end] - histories.offsets[first]);
    TopKSearch popular{.dim = 1, .count = count};
    std::vector<float> ones;
    for (int64_t user = first; user < end; ++user) {
      leave_out_history(personal, user - first, histories, user);
      if (!is_unknown(user)) continue;
      leave_out_history(popular, ones.size(), histories, user);
      ones.push_back(1);
      unknown.push_back(user);
    }
    if (!ones.empty() && popularity.empty()) popularity = popularity_of(model.data, model.weighing, {});
    popular.queries = ones;
    popular.items = popularity;
    const TopK for_known = find_top_k(std::move(personal), query.device, {progress.stop});
    const TopK for_unknown = find_top_k(std::move(popular), query.device, {progress.stop});
    for (int64_t user = first, next_unknown = 0; user < end; ++user) {
      is_unknown(user) ? write_list_of(histories.user_name(user), for_unknown, next_unknown++, model.data, rows)
                       : write_list_of(histories.user_name(user), for_known, user - first, model.data, rows);
    }
  }
  if (!unknown.empty()) {
    audience.notices.emplace_back(
        TY_TEXT(
            "Nothing is known of what {0} of {1} users like, such as \"{2}\". They get the popular items, scored by the share of users who have them."),
        unknown.size(), users, data::excerpt(histories.user_name(unknown[0])));
  }
  return audience.notices;
}

}  // namespace ty::recommender
