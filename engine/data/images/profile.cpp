#include "engine/data/images/profile.h"

#include <algorithm>

#include "engine/core/memory_claim.h"
#include "engine/data/sizes.h"

namespace ty::data {
namespace {

int median_of(std::span<const StoredRow> rows, int SampleShape::* side) {
  require_memory(static_cast<double>(rows.size() * sizeof(int)));
  std::vector<int> sizes(rows.size());
  std::ranges::transform(rows, sizes.begin(), [=](const StoredRow& row) { return row.shape.*side; });
  const auto middle = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, middle);
  return *middle;
}

std::vector<ClassCount> class_balance(const SampleFacts& facts, const Targets& targets) {
  if (facts.targets == TargetKind::none || facts.targets == TargetKind::numbers) return {};
  std::vector<ClassCount> classes;
  classes.reserve(targets.names.size());
  for (const std::string& name : targets.names) classes.push_back({name});
  const int64_t width = facts.target_width();
  const bool one_class = facts.targets == TargetKind::one_class;
  for (int64_t index = 0; index < std::ssize(targets.values); ++index) {
    const auto value = static_cast<int64_t>(targets.values[index]);
    ClassCount& count = classes[one_class ? value : index % width];
    (index / width < facts.train_rows ? count.train_rows : count.validation_rows) += one_class ? 1 : value;
  }
  return classes;
}

void warn_of_balance(DatasetProfile& profile) {
  const auto warn = [&](Pattern pattern, const auto& is_amiss) {
    const auto first = std::ranges::find_if(profile.classes, is_amiss);
    if (first != profile.classes.end())
      profile.warnings.emplace_back(pattern, std::ranges::count_if(profile.classes, is_amiss), first->name);
  };
  warn(TY_TEXT("Classes with validation samples but none to train on: {0}, such as \"{1}\"."),
       [](const ClassCount& count) { return count.train_rows == 0 && count.validation_rows > 0; });
  warn(TY_TEXT("Classes with no samples: {0}, such as \"{1}\"."),
       [](const ClassCount& count) { return count.train_rows + count.validation_rows == 0; });
}

}  // namespace

SampleFacts facts_of(std::span<const StoredRow> rows, int64_t train_rows, const Targets& targets) {
  const int channels =
      std::ranges::max(rows, {}, [](const StoredRow& row) { return row.shape.channels; }).shape.channels;
  const std::span<const StoredRow> train = rows.first(train_rows);
  return {.shape = {channels, median_of(train, &SampleShape::height), median_of(train, &SampleShape::width)},
          .floats = rows[0].encoding == Encoding::floats,
          .decoded = rows[0].encoding >= Encoding::picture,
          .targets = targets.kind,
          .outputs = static_cast<int>(targets.names.size()),
          .train_rows = train_rows,
          .validation_rows = std::ssize(rows) - train_rows};
}

DatasetProfile profile_samples(const SampleFacts& facts, const Targets& targets, int64_t unreadable) {
  DatasetProfile profile{.warnings = targets.warnings, .classes = class_balance(facts, targets)};
  profile.set_sizes(ImageSizes{.rows = facts.train_rows + facts.validation_rows,
                               .classes = std::ssize(profile.classes),
                               .unreadable = unreadable,
                               .facts = facts});
  warn_of_balance(profile);
  return profile;
}

}  // namespace ty::data
