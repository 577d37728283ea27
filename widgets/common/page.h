#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QStackedLayout;
class QTabBar;

namespace ty::ui {

class Banner;

/// The frame of every page: a title, a line of status, actions at the right, a banner, and the body.
class Page : public QWidget {
 public:
  explicit Page(const QString& title);
  Banner* banner() const { return banner_; }
  void setVisible(bool visible) override;

 protected:
  void set_title(const QString& title);
  void set_status(const QString& status);
  /// Follows the title.
  void add_badge(QWidget* badge);
  /// From left to right.
  void add_action(QWidget* action);
  /// Runs down the page's right edge.
  void add_side_pane(QWidget* pane);
  QBoxLayout* body() const { return body_; }

 private:
  QLabel* title_;
  QLabel* status_;
  Banner* banner_;
  QBoxLayout* badges_;
  QBoxLayout* actions_;
  QBoxLayout* body_;
};

/// A card with tabs. Each tab may have tools, which stand beside the tabs while it is the current one.
class TabCard : public QFrame {
 public:
  TabCard();
  void add_tab(const QString& title, QWidget* content, QWidget* tools = nullptr);
  void show_tab(QWidget* content);
  void show_first_tab();
  /// A tab that is not offered is hidden.
  void offer_tab(QWidget* content, bool offered);

 private:
  QTabBar* tabs_;
  QBoxLayout* head_;
  QStackedLayout* contents_;
};

/// For Page::add_side_pane().
QFrame* make_side_pane(QLayout* content);

/// Says what belongs on an empty page, and offers what `actions` holds.
QFrame* make_empty_state(const QString& icon, const QString& title, const QString& help, QBoxLayout* actions);

}  // namespace ty::ui
