#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QLineEdit;

namespace ty::ui {

class Banner;
class Table;

/// Ranks the heads or the tails of a triple that the person leaves open, with a run's newest good snapshot.
class CompletionView : public QWidget {
  Q_OBJECT
 public:
  CompletionView(const Session& session, std::string run);
  ~CompletionView() override;

 private:
  QLineEdit* make_name_field(const char* name, bool of_relation);
  api::NameQuery query_for(const QString& name, int count) const;
  void complete();

  const Session& session_;
  std::string run_;
  Job* job_ = new Job(this);
  Job* hint_job_ = new Job(this);
  Banner* problem_;
  QLineEdit* head_;
  QLineEdit* relation_;
  QLineEdit* tail_;
  Table* table_;
};

}  // namespace ty::ui
