#pragma once

// The window's small parts. Every label made here shows its text as it is, never as markup.

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <functional>
#include <initializer_list>

#include "widgets/theme/theme.h"

class QCheckBox;
class QComboBox;
class QCompleter;
class QLineEdit;
class QMenu;

namespace ty::ui {

/// Sets the object name, by which tests and shortcuts find the widget.
template <class Widget>
Widget* named(const QString& name, Widget* widget) {
  widget->setObjectName(name);
  return widget;
}

/// Picks the widget's rules in resources/themes/widgets.qss.
void set_look(QWidget* widget, const char* look);
void set_tone(QWidget* widget, Tone tone);

QLabel* make_label(const QString& text = {}, Tone tone = Tone::plain, TextSize size = TextSize::body,
                   bool strong = false);
/// A label that wraps.
QLabel* make_paragraph(const QString& text = {}, Tone tone = Tone::quiet, TextSize size = TextSize::body);
/// A small, quiet paragraph, such as the help beneath a field.
QLabel* make_note(const QString& text = {});
QLabel* make_heading(const QString& text);
/// A short label on a pale background of its tone's colour.
QLabel* make_chip();
/// Hides the label while it has nothing to say.
void show_text(QLabel* label, const QString& text);

/// One line that is elided in its middle when room is short, and then has the whole text as its tooltip.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(Tone tone = Tone::plain, TextSize size = TextSize::body, bool strong = false);
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

enum class ButtonLook { plain, accent, flat };

/// `name` is the button's object name. `clicked` lives as long as the button.
QPushButton* make_button(const char* name, const QString& text, ButtonLook look, const std::function<void()>& clicked);
QPushButton* make_icon_button(const char* icon, const QString& tip, const std::function<void()>& clicked);
QComboBox* make_combo(const QString& name);
/// Returns the width, in pixels, that the box has for its current text.
int room_for_text(const QComboBox& combo);
QCheckBox* make_checkbox(const char* name, const QString& text);
/// With a `pattern`, only text that matches it can be typed.
QLineEdit* make_field(const QString& name, const QString& placeholder = {}, const char* pattern = nullptr);
/// Gives a completer's list the look of the theme.
void style_completer(QCompleter* completer);
/// Its object name is "search", by which Ctrl+F finds it.
QLineEdit* make_search_field(const QString& placeholder);
/// A click on the button opens the menu beneath it.
void attach_menu(QPushButton* button, QMenu* menu);
/// A picture from the line icons.
QWidget* make_icon(const QString& icon, Tone tone, int size);

/// An item of a row or a column. The default one is empty space that stretches.
struct Item {
  QWidget* widget = nullptr;
  QLayout* layout = nullptr;
  int stretch = 1;

  Item() = default;
  Item(QWidget* content, int share = 0) : widget(content), stretch(share) {}
  Item(QLayout* content, int share = 0) : layout(content), stretch(share) {}
};

QBoxLayout* row(int spacing, std::initializer_list<Item> items = {});
QBoxLayout* column(int spacing, std::initializer_list<Item> items = {});
QBoxLayout* with_margins(const QMargins& margins, QBoxLayout* layout);
/// A label above a field.
QBoxLayout* labelled(const QString& label, QWidget* field);
/// Deletes the layout's widgets, later.
void clear_layout(QLayout* layout);

QWidget* make_box(QLayout* content);
QFrame* make_card(QLayout* content, int padding = 16);
/// Makes a card of a frame that has no layout yet.
void set_card_layout(QFrame* card, QLayout* content, int padding = 16);
/// A card's first line, with its title.
QWidget* make_card_header(std::initializer_list<Item> items, int right_margin = 0);
QFrame* make_hairline();
QScrollArea* make_scroller(QLayout* content);

}  // namespace ty::ui
