#include "engine/models/recommender/audience.h"

#include <unordered_set>

#include "engine/models/recommender/later_rows.h"

namespace ty::recommender {
namespace {

struct HistoryRow {
  uint32_t item;
  float value;
  uint32_t age;
};

class AudienceBuilder {
 public:
  explicit AudienceBuilder(const Trained& model) : model_(model) {}

  /// The `further` rows are taken to be later than those that the model has of the user.
  void add(std::string_view name, std::optional<uint32_t> user, std::vector<HistoryRow> further) {
    const Interactions& own = model_.data;
    const int64_t dim = model_.shape.dim;
    const uint64_t begin = user ? own.offsets[*user] : 0, end = user ? own.offsets[*user + 1] : 0;
    std::erase_if(further, [&](const HistoryRow& row) {
      return std::ranges::binary_search(own.items.subspan(begin, end - begin), row.item);
    });
    const auto added = static_cast<uint32_t>(further.size());
    for (uint64_t entry = begin; entry < end; ++entry) {
      further.push_back({own.items[entry], own.values.empty() ? 1 : own.values[entry],
                         own.ages.empty() ? 0 : own.ages[entry] + added});
    }
    // Two spellings, such as 12 and 12.0, may name one item.
    std::ranges::stable_sort(further, {}, &HistoryRow::item);
    further.erase(std::ranges::unique(further, {}, &HistoryRow::item).begin(), further.end());
    require_memory(static_cast<double>(2 * (further.size() * sizeof(HistoryRow) + dim * sizeof(float))));
    for (const HistoryRow& row : further) {
      arrays_->items.push_back(row.item);
      arrays_->values.push_back(row.value);
      arrays_->ages.push_back(row.age);
    }
    if (added > 0) changed_.push_back(std::ssize(arrays_->offsets) - 1);
    arrays_->offsets.push_back(arrays_->items.size());
    arrays_->names.add("user:" + std::string(name));
    arrays_->vectors.resize(arrays_->vectors.size() + dim);
    if (user) std::ranges::copy(model_.vectors.subspan(*user * dim, dim), arrays_->vectors.end() - dim);
  }

  Audience finish(const Device& device) const {
    Audience audience{{.names = arrays_->names.view(),
                       .offsets = arrays_->offsets,
                       .items = arrays_->items,
                       .value_kind = model_.data.value_kind,
                       .values = arrays_->values,
                       .ages = arrays_->ages,
                       .owner = arrays_},
                      arrays_->vectors};
    if (changed_.empty()) return audience;
    const int64_t dim = model_.shape.dim;
    const EntryGroups entries = entries_by_user(audience.histories, model_.weighing, {});
    const std::vector<float> folded =
        module_for(device).fold_in(model_.shape, model_.choice, lists_of(entries), model_.item_vectors(), device);
    for (const int64_t user : changed_) std::copy_n(&folded[user * dim], dim, &arrays_->vectors[user * dim]);
    return audience;
  }

 private:
  struct Arrays {
    OwnedNames names;
    std::vector<uint64_t> offsets = {0};
    std::vector<uint32_t> items;
    std::vector<float> values;
    std::vector<uint32_t> ages;
    std::vector<float> vectors;
  };

  const Trained& model_;
  std::shared_ptr<Arrays> arrays_ = std::make_shared<Arrays>();
  /// These users have items that the model has not seen them with.
  std::vector<int64_t> changed_;
};

Audience audience_named(const Trained& model, const LaterRows& later, const std::vector<std::string>& names,
                        const Device& device) {
  AudienceBuilder builder(model);
  std::unordered_set<std::string_view> listed;
  for (std::string_view name : names) {
    const std::optional<uint32_t> user = later.find_user(name);
    if (user) name = model.data.user_name(*user);
    if (listed.insert(name).second) builder.add(name, user, {});
  }
  return builder.finish(device);
}

Audience audience_with_histories(const Trained& model, const LaterRows& later, const ListQuery& query,
                                 const Progress& progress) {
  std::vector<Text> notices;
  const Interactions given = later.read_interactions(query.file, notices, progress);
  std::vector<std::optional<uint32_t>> items(given.item_count());
  for (int64_t item = 0; item < given.item_count(); ++item) items[item] = later.find_item(given.item_name(item));
  const bool has_values = given.value_kind != ValueKind::none && given.value_kind == model.data.value_kind;
  AudienceBuilder builder(model);
  int64_t unknown = 0;
  for (int64_t user = 0; user < given.user_count(); ++user) {
    std::vector<HistoryRow> rows;
    for (uint64_t entry = given.offsets[user]; entry < given.offsets[user + 1]; ++entry) {
      const std::optional<uint32_t> item = items[given.items[entry]];
      unknown += item ? 0 : 1;
      if (!item) continue;
      rows.push_back({*item, has_values ? given.values[entry] : model.weighing.typical_value(),
                      given.ages.empty() ? 0 : given.ages[entry]});
    }
    builder.add(given.user_name(user), later.find_user(given.user_name(user)), std::move(rows));
  }
  if (unknown > 0) {
    const auto first = std::ranges::find(items, std::optional<uint32_t>()) - items.begin();
    const std::string name = data::excerpt(given.item_name(first));
    if (unknown == std::ssize(given.items)) {
      throw InputError(
          {query.file.path},
          TY_TEXT(
              "The run knows none of this file's items, such as \"{0}\". Give one column of users, or set the options user_column and item_column."),
          name);
    }
    notices.emplace_back(
        TY_TEXT("{0} of {1} interactions are left out, as the run does not know their item. The first is \"{2}\"."),
        unknown, given.items.size(), name);
  }
  Audience audience = builder.finish(query.device);
  audience.notices = std::move(notices);
  return audience;
}

}  // namespace

Audience audience_of(const Trained& model, const ListQuery& query, const Progress& progress) {
  if (query.file.path.empty() && query.names.empty())
    return {model.data, model.vectors.first(model.shape.users * model.shape.dim)};
  const LaterRows later(model);
  if (!query.names.empty()) return audience_named(model, later, query.names, query.device);
  const std::optional<std::vector<std::string>> names = later.read_users(query.file);
  if (!names) return audience_with_histories(model, later, query, progress);
  if (names->empty()) throw InputError({query.file.path}, TY_TEXT("This file names no user. Give one user a line."));
  return audience_named(model, later, *names, query.device);
}

}  // namespace ty::recommender
