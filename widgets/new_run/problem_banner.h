#pragma once

#include "widgets/common/banner.h"
#include "widgets/new_run/run_form.h"

class QScrollArea;

namespace ty::ui {

class SettingsForm;

/// Says why the form has no plan, in the form's words, and marks the field that it is about.
class ProblemBanner : public Banner {
  Q_OBJECT
 public:
  ProblemBanner();
  /// Both must outlive it.
  void attach(SettingsForm* fields, QScrollArea* scroller);

  /// A question gets a button for each answer, if they are few and set a field of the form. Nothing is shown as an
  /// error before the person has set anything.
  void show_problem(const api::Failure& problem, const RunForm& form);
  static bool asks_for_target(const api::Failure& problem);

 signals:
  /// An answer has changed a field.
  void answered();

 private:
  SettingsForm* fields_ = nullptr;
  QScrollArea* scroller_ = nullptr;
};

}  // namespace ty::ui
