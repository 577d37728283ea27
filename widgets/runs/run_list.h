#pragma once

// The table of all runs, as a worker makes it.

#include <QHash>
#include <map>

#include "widgets/session/session.h"
#include "widgets/table/rows_model.h"

namespace ty::ui {

struct RunList {
  std::vector<RunRecord> runs;
  QHash<QString, size_t> places;
  int running = 0;
  bool any_unfinished = false;
  bool any_tags = false;

  /// Null if there is none of that name.
  const RunRecord* find(const QString& name) const;
};

/// It blocks.
RunList read_run_list(const Workbench& workbench);

inline constexpr int kProgressColumn = 2;
inline constexpr int kDatasetColumn = 4;
inline constexpr int kTagsColumn = 5;
std::vector<Column> run_columns();
/// For the runs that match `search`. Of the session it uses the models only.
std::vector<Row> run_rows(const RunList& list, const QString& search, const Session& session,
                          const std::map<std::string, int>& queue_places, const Progress& progress);

}  // namespace ty::ui
