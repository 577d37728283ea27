#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Banner;
class NameField;
class Table;

/// Ranks the heads or the tails of a triple that the person leaves open, with a run's newest good snapshot.
class CompletionView : public QWidget {
  Q_OBJECT
 public:
  CompletionView(const Session& session, std::string run);

 private:
  void complete();

  const Session& session_;
  std::string run_;
  Job* job_ = new Job(this);
  Banner* problem_;
  NameField* head_;
  NameField* relation_;
  NameField* tail_;
  Table* table_;
};

}  // namespace ty::ui
