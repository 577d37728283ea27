#pragma once

#include <QWidget>

#include "widgets/session/session.h"

class QLabel;
class QLineEdit;

namespace ty::ui {

class Banner;
class Job;
class Table;

/// Ranks the heads or the tails of a triple that the person leaves open, with a run's newest good snapshot.
class CompletionView : public QWidget {
  Q_OBJECT
 public:
  CompletionView(const Session& session, std::string run);
  /// The run has a newer snapshot.
  void forget_model() { model_.reset(); }

 private:
  QLineEdit* make_field(const char* name, VectorRole role);
  /// Opens the model first if need be. `work` gets it off the GUI thread.
  template <class Work, class Done>
  void ask(Job* job, const Work& work, const Done& done);
  void complete();

  const Session& session_;
  std::string run_;
  std::shared_ptr<const Model> model_;
  Job* job_;
  Job* hint_job_;
  Banner* problem_;
  QLineEdit* head_;
  QLineEdit* relation_;
  QLineEdit* tail_;
  Table* table_;
};

}  // namespace ty::ui
