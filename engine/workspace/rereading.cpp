#include "engine/workspace/rereading.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/data/dispatch.h"
#include "engine/data/sizes.h"

namespace ty {

void look_at_source(DatasetRecord& record) {
  const std::optional<std::string> stamp = source_stamp(record.source, record.options);
  const StampMatch match = stamp ? compare_stamps(record.source_stamp, *stamp) : StampMatch::different;
  record.unconfirmed =
      match == StampMatch::same ? record.reader_version != kReaderVersion : match != StampMatch::different;
  const bool likely_same = match == StampMatch::same || (match == StampMatch::outline_only && !record.may_be_misread);
  record.source_state = likely_same ? SourceState::unchanged : (stamp ? SourceState::changed : SourceState::missing);
}

DatasetRecord after_reading(DatasetRecord record, const std::string& stamp, const DatasetProfile& now) {
  const bool same = now.fingerprint == record.profile.fingerprint;
  const bool same_source = same || (!now.fingerprint.empty() && now.fingerprint == record.newer_reading) ||
                           is_untouched(record.source, record.options, record.source_stamp, record.added_unix_ms);
  record.unconfirmed = false;
  if (!same_source || (record.may_be_misread && !same && !hold_same_rows(record.profile, now))) {
    // No source has an empty stamp, so the dataset reads as changed from now on.
    record.source_stamp.clear();
    record.source_state = SourceState::changed;
    return record;
  }
  // The upgrade's warning is the last one.
  if (std::exchange(record.may_be_misread, false) && !record.profile.warnings.empty())
    record.profile.warnings.pop_back();
  // A later release may know more about the same contents.
  if (same) record.profile = now;
  record.source_stamp = stamp;
  record.source_state = SourceState::unchanged;
  record.reader_version = kReaderVersion;
  record.newer_reading = same ? std::nullopt : std::optional(now.fingerprint);
  return record;
}

bool hold_same_rows(const DatasetProfile& before, const DatasetProfile& now) {
  const auto values_of = [](const ColumnProfile& column) {
    return std::tie(column.missing, column.distinct, column.histogram.counts, column.histogram.low,
                    column.histogram.high);
  };
  bool any_compared = false;
  for (const ColumnProfile& column : before.columns) {
    const auto other = std::ranges::find(now.columns, column.name, &ColumnProfile::name);
    if (other == now.columns.end() || other->type != column.type) continue;
    if (values_of(column) != values_of(*other)) return false;
    any_compared = true;
  }
  return any_compared && before.sizes<TableSizes>().rows == now.sizes<TableSizes>().rows;
}

}  // namespace ty
