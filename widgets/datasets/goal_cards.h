#pragma once

#include <QWidget>

#include "engine/service/guide.pb.h"

class QBoxLayout;

namespace ty::ui {

/// A card for each thing that a person may want from a dataset. A card's object name is "goal_NAME".
class GoalCards : public QWidget {
  Q_OBJECT
 public:
  /// A question describes each goal. A choice only names them, and keeps one marked.
  enum class Kind { question, choice };

  explicit GoalCards(Kind kind);
  /// It hides if there is nothing to ask or to choose.
  void show_goals(const api::GoalList& goals, const std::string& marked = {});

 signals:
  void chosen(const QString& goal);

 private:
  Kind kind_;
  QBoxLayout* cards_;
};

}  // namespace ty::ui
