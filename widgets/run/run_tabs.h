#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

class QPlainTextEdit;

namespace ty::ui {

class SnapshotBrowser;
class Table;

/// Below the plots: the log, the snapshots and the settings.
class RunTabs : public TabCard {
  Q_OBJECT
 public:
  RunTabs(const Session& session, const std::string& run, Banner* banner);
  void show_update(const api::RunUpdate& update);
  SnapshotBrowser* snapshots() const { return snapshots_; }

 private:
  void show_spec(const api::RunSpec& spec, const api::Run& run);

  const api::ModelList& models_;
  QPlainTextEdit* log_;
  SnapshotBrowser* snapshots_;
  Table* settings_;
};

}  // namespace ty::ui
