#pragma once

#include <QWidget>

#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;

namespace ty::ui {

class Banner;
class Figure;
class ResultDetails;

/// What one of a run's kept "evaluations" is worth: the "verdict", the score beside its interval and its baseline,
/// each "warning" with a button that acts on it, and the details.
class ResultsPage : public QWidget {
  Q_OBJECT

 public:
  enum class Choice { last_of_run, newest };

  /// Messages name the `settings` of the run's model by their labels. Those must outlive the page.
  ResultsPage(const Session& session, std::string run, const api::Schema& settings);

  /// Reads the evaluations again, and shows that one.
  void reload(Choice choice);
  /// Says whether the run has a good snapshot to evaluate and to predict with.
  void set_has_model(bool has_model);
  /// Says whether check_requested() leads anywhere.
  void offer_check(bool offered);
  void set_compact(bool compact);

 signals:
  void evaluate_requested();
  void predict_requested();
  void check_requested();
  void improve_requested();
  /// Each assignment is "key=value", for a clone of the run.
  void retrain_requested(const std::vector<std::string>& assignments);
  /// `basis` says what was evaluated.
  void shown(const QString& basis, const api::Evaluation& evaluation);

 private:
  QWidget* make_summary();
  void show_list(api::AssessmentList list, Choice choice);
  QString basis_of(const api::KeptEvaluation& kept) const;
  void show_chosen();
  void show_warnings(const api::Assessment& assessment);
  void show_buttons();

  const Session& session_;
  std::string run_;
  const api::Schema& settings_;
  api::AssessmentList list_;
  bool has_model_ = false;
  bool offers_check_ = false;
  bool compact_ = false;
  Job* job_ = new Job(this);
  Banner* problem_;
  QComboBox* evaluations_;
  QPushButton* evaluate_;
  QPushButton* check_;
  QPushButton* improve_;
  QPushButton* predict_;
  Banner* verdict_;
  Figure* score_;
  Figure* interval_;
  Figure* baseline_;
  QLabel* meaning_;
  QWidget* summary_;
  QBoxLayout* warnings_;
  ResultDetails* details_;
  QWidget* body_;
  QWidget* empty_;
};

}  // namespace ty::ui
