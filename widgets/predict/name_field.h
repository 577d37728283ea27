#pragma once

#include <QLineEdit>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

namespace ty::ui {

/// A field for one of a run's names, which it suggests while the person types. The service keeps the run's model in
/// memory for that, until the field is gone.
class NameField : public QLineEdit {
  Q_OBJECT
 public:
  NameField(const char* name, const Session& session, const std::string& run, bool of_relations = false);
  ~NameField() override;

 signals:
  /// Enter was pressed while no suggestions were shown.
  void entered();

 private:
  const Session& session_;
  Job* job_ = new Job(this);
};

}  // namespace ty::ui
