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
class QLineEdit;
class QMenu;

namespace ty::ui {

/// Picks the widget's rules in resources/themes/widgets.qss.
void set_look(QWidget* widget, const char* look);
void set_tone(QWidget* widget, Tone tone);

QLabel* make_label(const QString& text = {}, Tone tone = Tone::plain, TextSize size = TextSize::body,
                   bool strong = false);
/// A label that wraps.
QLabel* make_paragraph(const QString& text = {}, Tone tone = Tone::quiet, TextSize size = TextSize::body);
QLabel* make_heading(const QString& text);
/// A word on a wash of its tone.
QLabel* make_chip();
/// Hides the label while it has nothing to say.
void show_text(QLabel* label, const QString& text);

/// One line that gives way in its middle when room is short, and then has the whole text as its tooltip.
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
/// In pixels.
int room_for_text(const QComboBox& combo);
QCheckBox* make_tick(const char* name, const QString& text);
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
/// A label above a field.
QBoxLayout* labelled(const QString& label, QWidget* field);
/// Deletes the layout's widgets, later.
void clear_layout(QLayout* layout);

QWidget* make_box(QLayout* content);
QFrame* make_card(QLayout* content, int padding = 16);
QFrame* make_hairline();
QScrollArea* make_scroller(QLayout* content);

}  // namespace ty::ui
