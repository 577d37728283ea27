#pragma once

// The table of all runs, as a worker makes it.

#include <QHash>
#include <map>

#include "widgets/session/session.h"
#include "widgets/table/rows_model.h"

namespace ty::ui {

struct RunList {
  Repeated<api::Run> runs;
  QHash<QString, int> places;
  int running = 0;
  bool any_unfinished = false;
  bool any_tags = false;

  /// Null if there is none of that name.
  const api::Run* find(const QString& name) const;
};

/// It blocks.
RunList read_run_list(const Services& services);

inline constexpr int kProgressColumn = 2;
inline constexpr int kDatasetColumn = 4;
inline constexpr int kTagsColumn = 5;
std::vector<Column> run_columns();
/// Makes a row for each run that matches `search`.
std::vector<Row> run_rows(const RunList& list, const QString& search, const api::ModelList& models,
                          const std::map<std::string, int>& queue_places, const Progress& progress);

}  // namespace ty::ui
