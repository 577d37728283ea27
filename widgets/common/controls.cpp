#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QStyle>
#include <QStyledItemDelegate>
#include <array>

#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

namespace ty::ui {
namespace {

void set_style_property(QWidget* widget, const char* name, const QString& value) {
  if (widget->property(name) == value) return;
  widget->setProperty(name, value);
  if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
  widget->update();
}

void style_label(QLabel* label, Tone tone, TextSize size, bool strong) {
  label->setTextFormat(Qt::PlainText);
  label->setFont(font_of(size, strong));
  set_tone(label, tone);
}

QBoxLayout* box_layout(QBoxLayout::Direction direction, int spacing, std::initializer_list<Item> items) {
  auto* box = new QBoxLayout(direction);
  box->setContentsMargins({});
  box->setSpacing(spacing);
  for (const Item& item : items) {
    if (item.widget != nullptr) {
      box->addWidget(item.widget, item.stretch);
    } else if (item.layout != nullptr) {
      box->addLayout(item.layout, item.stretch);
    } else {
      box->addStretch(item.stretch);
    }
  }
  return box;
}

class IconView : public QWidget {
 public:
  explicit IconView(QIcon icon) : icon_(std::move(icon)) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    icon_.paint(&painter, rect());
  }

 private:
  QIcon icon_;
};

/// Elides in the middle. QComboBox cuts a long name off at its end, which is where the names of runs differ.
class ElidingCombo : public QComboBox {
 protected:
  void initStyleOption(QStyleOptionComboBox* option) const override {
    QComboBox::initStyleOption(option);
    option->currentText = fontMetrics().elidedText(option->currentText, Qt::ElideMiddle, room_for_text(*this));
  }
};

}  // namespace

void set_look(QWidget* widget, const char* look) { set_style_property(widget, "look", look); }

void set_tone(QWidget* widget, Tone tone) {
  constexpr std::array kNames{"plain", "quiet", "accent", "good", "warning", "bad"};
  set_style_property(widget, "tone", kNames[static_cast<size_t>(tone)]);
}

QLabel* make_label(const QString& text, Tone tone, TextSize size, bool strong) {
  auto* label = new QLabel;
  style_label(label, tone, size, strong);
  label->setText(text);
  return label;
}

QLabel* make_paragraph(const QString& text, Tone tone, TextSize size) {
  QLabel* label = make_label(text, tone, size);
  label->setWordWrap(true);
  // A long path has no place to wrap, and must not widen the window.
  label->setMinimumWidth(1);
  return label;
}

QLabel* make_note(const QString& text) { return make_paragraph(text, Tone::quiet, TextSize::small); }

QLabel* make_heading(const QString& text) { return make_label(text, Tone::plain, TextSize::body, true); }

QLabel* make_chip() {
  QLabel* chip = make_label({}, Tone::quiet, TextSize::small, true);
  set_look(chip, "chip");
  chip->setIndent(0);
  return chip;
}

void show_text(QLabel* label, const QString& text) {
  label->setText(text);
  label->setHidden(text.isEmpty());
}

ElidedLabel::ElidedLabel(Tone tone, TextSize size, bool strong) { style_label(this, tone, size, strong); }

QSize ElidedLabel::minimumSizeHint() const { return {0, fontMetrics().height()}; }

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  const QString shown = fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1);
  setToolTip(shown == text() ? QString() : plain_tooltip(text()));
  QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine, shown);
}

QPushButton* make_button(const char* name, const QString& text, ButtonLook look, const std::function<void()>& clicked) {
  constexpr std::array kLooks{"plain", "accent", "flat"};
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setFocusPolicy(Qt::TabFocus);
  button->setCursor(Qt::PointingHandCursor);
  set_look(button, kLooks[static_cast<size_t>(look)]);
  QObject::connect(button, &QPushButton::clicked, button, clicked);
  return button;
}

QPushButton* make_icon_button(const char* icon, const QString& tip, const std::function<void()>& clicked) {
  QPushButton* button = make_button(icon, {}, ButtonLook::flat, clicked);
  set_look(button, "icon");
  button->setIcon(line_icon(icon));
  button->setToolTip(plain_tooltip(tip));
  button->setAccessibleName(tip);
  return button;
}

int room_for_text(const QComboBox& combo) {
  QStyleOptionComboBox option;
  option.initFrom(&combo);
  return combo.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &combo).width();
}

QComboBox* make_combo(const QString& name) {
  auto* combo = new ElidingCombo;
  combo->setObjectName(name);
  // The stock delegate ignores the style sheet.
  combo->setItemDelegate(new QStyledItemDelegate(combo));
  static_cast<QListView*>(combo->view())->setUniformItemSizes(true);
  combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  combo->setFocusPolicy(Qt::StrongFocus);
  return combo;
}

QCheckBox* make_checkbox(const char* name, const QString& text) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  box->setFocusPolicy(Qt::TabFocus);
  return box;
}

QLineEdit* make_field(const QString& name, const QString& placeholder, const char* pattern) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  field->setPlaceholderText(placeholder);
  if (pattern != nullptr) field->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), field));
  return field;
}

void style_completer(QCompleter* completer) {
  completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));
  set_look(completer->popup(), "suggestions");
  catch_up_with_theme(completer->popup());
  follow_theme(completer->popup());
}

QLineEdit* make_search_field(const QString& placeholder) {
  QLineEdit* field = make_field("search", placeholder);
  field->setAccessibleName(placeholder);
  field->addAction(line_icon("search"), QLineEdit::LeadingPosition);
  return field;
}

void attach_menu(QPushButton* button, QMenu* menu) {
  QObject::connect(button, &QPushButton::clicked, menu,
                   [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

QWidget* make_icon(const QString& icon, Tone tone, int size) {
  auto* view = new IconView(line_icon(icon, tone));
  view->setFixedSize(size, size);
  return view;
}

QBoxLayout* row(int spacing, std::initializer_list<Item> items) {
  return box_layout(QBoxLayout::LeftToRight, spacing, items);
}

QBoxLayout* column(int spacing, std::initializer_list<Item> items) {
  return box_layout(QBoxLayout::TopToBottom, spacing, items);
}

QBoxLayout* with_margins(const QMargins& margins, QBoxLayout* layout) {
  layout->setContentsMargins(margins);
  return layout;
}

QBoxLayout* labelled(const QString& label, QWidget* field) {
  field->setAccessibleName(label);
  return column(4, {make_label(label), field});
}

void clear_layout(QLayout* layout) {
  while (QLayoutItem* item = layout->takeAt(0)) {
    if (QWidget* widget = item->widget()) {
      widget->hide();
      widget->deleteLater();
    }
    delete item;
  }
}

QWidget* make_box(QLayout* content) {
  auto* box = new QWidget;
  box->setLayout(content);
  return box;
}

void set_card_layout(QFrame* card, QLayout* content, int padding) {
  set_look(card, "card");
  content->setContentsMargins(padding, padding, padding, padding);
  card->setLayout(content);
}

QFrame* make_card(QLayout* content, int padding) {
  auto* card = new QFrame;
  set_card_layout(card, content, padding);
  return card;
}

QWidget* make_card_header(std::initializer_list<Item> items, int right_margin) {
  QWidget* line = make_box(with_margins({8, 0, right_margin, 0}, row(8, items)));
  line->setFixedHeight(kControlHeight);
  return line;
}

QFrame* make_hairline() {
  auto* line = new QFrame;
  set_look(line, "hairline");
  line->setFixedHeight(1);
  return line;
}

QScrollArea* make_scroller(QLayout* content) {
  auto* area = new QScrollArea;
  QWidget* inside = make_box(content);
  set_look(inside, "clear");
  area->setWidget(inside);
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

}  // namespace ty::ui
