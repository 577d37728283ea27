#include "engine/service/internal/data_check.h"

#include <algorithm>

#include "engine/data/dispatch.h"
#include "engine/workspace/rereading.h"
#include "engine/workspace/upgrade.h"

namespace ty {

Text misread_warning(const Workspace& workspace, const RunOrigin& origin, const DatasetLink& link) {
  if (!may_be_misread(link.source, parse_profile(origin.profile), origin.source_stamp) ||
      !std::ranges::all_of(workspace.catalog.with_fingerprint(origin.fingerprint), &DatasetRecord::may_be_misread))
    return {};
  return TY_TEXT(
      "An earlier release imported this run's Parquet parts, and may have lost rows or swapped columns. Verifying its snapshots tells.");
}

DataCheck check_data(const Workspace& workspace, const RunFolder& folder, const Progress& progress) {
  const RunOrigin origin = folder.origin();
  const DatasetLink link = workspace.spec_of(folder).dataset;
  const std::optional<std::string> stamp = source_stamp(link.source, link.options);
  if (!stamp) return {SourceState::missing, {TY_TEXT("The run's data is no longer at {0}."), link.source}};
  const bool suspect = !misread_warning(workspace, origin, link).empty();
  const bool untouched = is_untouched(link.source, link.options, origin.source_stamp, origin.created_unix_ms);
  const auto is_in_catalog = [&] {
    return std::ranges::any_of(workspace.catalog.with_fingerprint(link.fingerprint), [&](const DatasetRecord& dataset) {
      return dataset.source == link.source && dataset.source_stamp == *stamp;
    });
  };
  if ((untouched && !suspect) || is_in_catalog()) return {};
  const DatasetProfile before = parse_profile(origin.profile);
  const bool same_outline = compare_stamps(origin.source_stamp, *stamp) == StampMatch::outline_only;
  try {
    const DatasetProfile now = workspace.catalog.read_again(link.source, before.kind, link.options, progress);
    if (now.fingerprint == link.fingerprint || is_in_catalog() || (untouched && hold_same_rows(before, now))) return {};
    if (suspect && same_outline) {
      return {
          SourceState::changed,
          {TY_TEXT(
               "An earlier release misread the Parquet parts at {0}, so this run has wrong data. Train a new run on that path."),
           link.source},
          true};
    }
    if (same_outline) {
      return {
          SourceState::changed,
          {TY_TEXT(
               "{0} was copied or replaced since the run began. Either it has changed, or this release reads it differently."),
           link.source}};
    }
    for (const Count& count : before.counts) {
      const auto same = std::ranges::find(now.counts, count.key, &Count::key);
      const int64_t value = same != now.counts.end() ? same->value : 0;
      if (value == count.value) continue;
      return {SourceState::changed,
              {TY_TEXT("{0} has changed since the run began: its count of {1} was {2}, and is {3}."), link.source,
               count.key, count.value, value}};
    }
    return {SourceState::changed,
            {TY_TEXT("{0} has changed since the run began: it holds other values."), link.source}};
  } catch (const InputError& failure) {
    return {SourceState::changed,
            {TY_TEXT("{0} has changed since the run began, and cannot be read now. {1}"), link.source, failure}};
  }
}

}  // namespace ty
