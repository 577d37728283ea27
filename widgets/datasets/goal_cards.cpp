#include "widgets/datasets/goal_cards.h"

#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/text.h"

namespace ty::ui {

GoalCards::GoalCards(Kind kind) : kind_(kind), cards_(row(8)) {
  const bool asks = kind == Kind::question;
  setLayout(
      column(asks ? 8 : 4, {asks ? make_heading(tr("What do you want to do?")) : make_label(tr("Goal")), cards_}));
  hide();
}

void GoalCards::show_goals(const api::GoalList& goals, const std::string& marked) {
  const bool asks = kind_ == Kind::question;
  clear_layout(cards_);
  for (const api::Goal& goal : goals.goals()) {
    auto* card = named("goal_" + to_qt(goal.name()),
                       new CardButton(translated(goal.label()), asks ? translated(goal.help()) : QString()));
    if (!asks) card->setToolTip(plain_tooltip(translated(goal.help())));
    // Its title has the colour of a link, since the card leads on.
    if (asks) set_tone(card->findChild<QLabel*>(), Tone::accent);
    card->setCheckable(!asks);
    card->setChecked(goal.name() == marked);
    connect(card, &QPushButton::clicked, this, [this, name = to_qt(goal.name())] { emit chosen(name); });
    cards_->addWidget(card, 1);
  }
  if (goals.goals_size() == 1) cards_->addStretch(1);
  setVisible(goals.goals_size() > (asks ? 0 : 1));
}

}  // namespace ty::ui
