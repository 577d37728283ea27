#pragma once

#include <QWidget>
#include <functional>
#include <memory>
#include <stdexcept>

#include "tests/support/testing.h"

namespace ty {
class Services;
}

namespace ty::ui {

class MainWindow;
class Preferences;

/// What a User throws when the window does not let them go on.
struct Stuck : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Fails the current test if the steps throw.
void play(const std::function<void()>& steps);

/// Saves the picture if TRAINYARD_SCREENSHOTS names a folder. A later device's row replaces an earlier one's files.
void save_screenshot(const QPixmap& picture, const QString& name);

/// Works a real MainWindow with the mouse and the keyboard. Widgets are found by object name, among those that are
/// visible, and every step waits until it can be taken. Each item model that appears is put under Qt's tester.
class User {
 public:
  explicit User(const fs::path& workspace, Preferences* preferences = nullptr);
  ~User();

  MainWindow& window() const { return *window_; }
  /// Those that the window uses.
  Services& services() const { return *services_; }
  void wait_until(const QString& what, const std::function<bool()>& condition) const;

  /// An empty name finds any widget of the type.
  template <class Widget = QWidget>
  Widget& find(const QString& name = {}) const {
    return static_cast<Widget&>(find(name, Widget::staticMetaObject));
  }
  /// All the words that the visible labels say.
  QString reads() const;
  void wait_to_read(const QString& words) const;
  /// Waits for the run page's chip.
  void wait_for_state(const QString& state) const;
  /// The texts of one column of a table, without the headings of its groups.
  QStringList column_of(const QString& table, int column) const;
  void wait_for_column(const QString& table, int column, const QStringList& texts) const;
  /// The window, once its plots are drawn.
  QPixmap look() const;
  /// Also in the dark theme, as NAME-dark.
  void screenshot(const QString& name) const;

  void click(const QString& name) const;
  /// Opens the button's menu, and clicks the item.
  void click_in_menu(const QString& button, const QString& item) const;
  void click_tab(const QString& title) const;
  void click_row(const QString& table, const QString& key, Qt::KeyboardModifiers held = {}) const;
  void click_cell(const QString& table, const QString& key, int column) const;
  void double_click_row(const QString& table, const QString& key) const;
  /// To whatever has the focus.
  void press(const QKeySequence& keys) const;
  /// Replaces what the field holds.
  void type(const QString& name, const QString& text) const;
  void choose(const QString& combo, const QString& item) const;
  /// Takes the item's data, which is the same in every language.
  void choose_value(const QString& combo, const QString& value) const;
  /// Agrees beforehand to replace the file.
  void answer_file_dialog(const fs::path& file) const;
  void drop(const fs::path& file) const;

 private:
  QWidget& find(const QString& name, const QMetaObject& type) const;
  QPoint middle_of_row(const QString& table, const QString& key, int column = 0) const;
  void click_at(QWidget& widget, const QPoint& point) const;

  std::shared_ptr<Services> services_;
  std::unique_ptr<MainWindow> window_;
};

/// Plays the steps in a new window, whose empty workspace is the scratch folder's "workspace".
void scenario(const std::function<void(const User&, const testing::Scratch&)>& steps);

}  // namespace ty::ui
