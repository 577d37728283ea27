#pragma once

// The table of all runs, as a worker makes it.

#include <QHash>
#include <QSet>
#include <map>

#include "widgets/session/listings.h"
#include "widgets/table/rows_model.h"

namespace ty::ui {

struct ListedRun {
  QString key;
  const api::Run* run;
};

struct RunList {
  /// They own the records.
  std::vector<Listing<api::RunList>> parts;
  /// Newest first.
  std::vector<ListedRun> runs;
  QHash<QString, int> places;
  int queued = 0;
  int running = 0;
  bool any_unfinished = false;
  bool any_tags = false;
  bool has_groups = false;  ///< It has a sweep, or runs on several datasets.

  /// Null if there is none with that key.
  const api::Run* find(const QString& key) const;
};

RunList merge_run_lists(std::vector<Listing<api::RunList>> parts);

/// By machine and then by name, the place of each run that waits, counted from 1.
using QueuePlaces = std::map<QString, std::map<std::string, int>>;

inline constexpr int kProgressColumn = 2;
inline constexpr int kDatasetColumn = 4;
inline constexpr int kTagsColumn = 5;
inline constexpr int kCreatedColumn = 8;
inline constexpr int kMachineColumn = 9;
std::vector<Column> run_columns();

struct RunFilter {
  QString search;
  bool grouped = false;  ///< By dataset, and then by sweep, under headings.
  QSet<QString> folded;  ///< The keys of the headings whose runs are not listed. A search lists them all the same.
};

/// Makes a row for each run that passes the filter.
std::vector<Row> run_rows(const RunList& list, const RunFilter& filter, const api::ModelList& models,
                          QueuePlaces queue_places, const Progress& progress);
/// A heading's key is the dataset's name and the sweep's key, each after a tab, which no name has.
inline bool is_heading_key(const QString& key) { return key.startsWith('\t'); }
inline QString sweep_of_heading(const QString& key) { return key.section('\t', 2); }

}  // namespace ty::ui
