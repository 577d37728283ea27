#include "widgets/common/page.h"

#include <QCoreApplication>
#include <QStackedLayout>
#include <QTabBar>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

namespace ty::ui {

Page::Page(const QString& title)
    : title_(new ElidedLabel(Tone::plain, TextSize::large, true)),
      status_(new ElidedLabel(Tone::quiet)),
      banner_(named("page_banner", new Banner)),
      badges_(row(8)),
      actions_(row(8)) {
  set_title(title);
  follow_theme(this);
  body_ = with_margins(
      {24, 20, 24, 24},
      column(16, {row(24, {{column(0, {row(12, {title_, badges_, {}}), status_}), 1}, actions_}), banner_}));
  setLayout(row(0, {{body_, 1}}));
}

void Page::setVisible(bool visible) {
  if (visible) catch_up_with_theme(this);
  QWidget::setVisible(visible);
}

void Page::set_title(const QString& title) { title_->setText(title); }

void Page::set_status(const QString& status) { status_->setText(status); }

void Page::add_badge(QWidget* badge) { badges_->addWidget(badge, 0, Qt::AlignVCenter); }

void Page::add_action(QWidget* action) { actions_->addWidget(action, 0, Qt::AlignVCenter); }

void Page::add_side_pane(QWidget* pane) { layout()->addWidget(pane); }

TabCard::TabCard() : tabs_(new QTabBar), head_(row(8, {tabs_, {}})), contents_(new QStackedLayout) {
  set_look(this, "card");
  tabs_->setAccessibleName(QCoreApplication::translate("TabCard", "Details"));
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->setUsesScrollButtons(false);
  tabs_->setElideMode(Qt::ElideRight);
  head_->setContentsMargins(12, 0, 8, 0);
  QBoxLayout* inside = with_margins({8, 0, 8, 4}, column(0, {{contents_, 1}}));
  setLayout(column(0, {head_, make_hairline(), {inside, 1}}));
  connect(tabs_, &QTabBar::currentChanged, contents_, &QStackedLayout::setCurrentIndex);
}

void TabCard::add_tab(const QString& title, QWidget* content, QWidget* tools) {
  const int index = contents_->addWidget(content);
  tabs_->addTab(title);
  content->setAccessibleName(title);
  if (tools == nullptr) return;
  head_->addWidget(tools);
  tools->setVisible(index == tabs_->currentIndex());
  connect(tabs_, &QTabBar::currentChanged, tools, [tools, index](int current) { tools->setVisible(current == index); });
}

void TabCard::show_tab(QWidget* content) { tabs_->setCurrentIndex(contents_->indexOf(content)); }

void TabCard::show_first_tab() {
  for (int index = 0; index < tabs_->count(); ++index) {
    if (tabs_->isTabVisible(index)) return tabs_->setCurrentIndex(index);
  }
}

void TabCard::offer_tab(QWidget* content, bool offered) {
  const int index = contents_->indexOf(content);
  if (tabs_->isTabVisible(index) == offered) return;
  tabs_->setTabVisible(index, offered);
  tabs_->updateGeometry();
}

QFrame* make_side_pane(QLayout* content) {
  auto* pane = new QFrame;
  set_look(pane, "side-pane");
  pane->setFixedWidth(336);
  pane->setLayout(content);
  return pane;
}

QFrame* make_empty_state(const QString& icon, const QString& title, const QString& help, QBoxLayout* actions) {
  QLabel* heading = make_label(title, Tone::plain, TextSize::heading, true);
  QLabel* words = make_paragraph(help);
  heading->setAlignment(Qt::AlignCenter);
  words->setAlignment(Qt::AlignCenter);
  actions->insertStretch(0);
  actions->addStretch();
  return make_card(
      column(16, {{}, row(0, {{}, make_icon(icon, Tone::accent, 40), {}}), column(4, {heading, words}), actions, {}}),
      24);
}

}  // namespace ty::ui
