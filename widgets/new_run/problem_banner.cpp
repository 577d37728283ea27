#include "widgets/new_run/problem_banner.h"

#include <QScrollArea>

#include "widgets/common/text.h"
#include "widgets/forms/form_words.h"
#include "widgets/forms/settings_form.h"

namespace ty::ui {

ProblemBanner::ProblemBanner() : Banner(Kind::lasting) { setObjectName("plan_problem"); }

void ProblemBanner::attach(SettingsForm* fields, QScrollArea* scroller) {
  fields_ = fields;
  scroller_ = scroller;
}

bool ProblemBanner::asks_for_target(const api::Failure& problem) {
  return !problem.answers().empty() && problem.answers(0).key() == kTargetSetting;
}

void ProblemBanner::show_problem(const api::Failure& problem, const RunForm& form) {
  constexpr int kMostAnswers = 4;
  if (asks_for_target(problem))
    return show_message(Tone::accent, tr("Which column do you want to predict? Click it below."));
  const api::Schema& schema = form.model()->settings();
  FormWords words = in_form_words(text_of(problem), schema);
  // A message that names no setting may quote what was typed into one.
  for (const auto& [key, value] : form.values()) {
    if (words.key.empty() && std::ranges::count(problem.text().arguments(), value) > 0) words.key = key;
  }
  const Tone tone = problem.kind() == api::Failure::QUESTION || form.values().empty() ? Tone::accent : Tone::bad;
  const bool has_field = fields_->mark(words.key, tone) != nullptr;
  const api::Failure worded = in_form_words(problem, schema);
  // The plan is made again every few seconds, which must not take a button from under the pointer.
  if (message() == describe(worded)) return;
  const auto sets_a_field = [&](const api::Failure::Answer& answer) {
    return find_setting(schema, answer.key()) != nullptr;
  };
  if (!problem.answers().empty() && problem.answers_size() <= kMostAnswers &&
      std::ranges::all_of(problem.answers(), sets_a_field)) {
    return show_failure(worded, [this](const std::string& key, const std::string& value) {
      fields_->set_value(key, value);
      emit answered();
    });
  }
  const auto show_field = [this, key = words.key, tone] {
    if (QWidget* input = fields_->mark(key, tone)) {
      scroller_->ensureWidgetVisible(input);
      input->setFocus();
    }
  };
  show_message(tone, describe(worded), has_field ? Remedy{tr("Show the field"), show_field} : Remedy());
}

}  // namespace ty::ui
