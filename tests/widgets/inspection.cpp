#include "tests/widgets/inspection.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLayout>
#include <QRegularExpression>
#include <QSet>
#include <QTabBar>
#include <QTest>

#include "widgets/common/controls.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

QString called(const QWidget& widget) {
  return QString("%1 \"%2\" (%3)")
      .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString().left(60));
}

QList<QWidget*> shown_in(const QWidget& window) {
  QList<QWidget*> widgets = window.findChildren<QWidget*>();
  widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
  return widgets;
}

bool cuts_its_text(const QWidget& widget) {
  if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
    if (label->text().isEmpty() || dynamic_cast<const ElidedLabel*>(label) != nullptr) return false;
    return label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                             : label->width() < label->sizeHint().width();
  }
  if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
    return !button->text().isEmpty() && button->width() < button->sizeHint().width();
  const auto* tabs = qobject_cast<const QTabBar*>(&widget);
  return tabs != nullptr && tabs->elideMode() == Qt::ElideNone && tabs->width() < tabs->sizeHint().width();
}

/// Of all rows, on the screen or not.
QStringList elided_in(const Table& table) {
  QStringList texts;
  const QAbstractItemModel& model = *table.model();
  for (int column = 0; column < model.columnCount(); ++column) {
    if (table.isColumnHidden(column)) continue;
    const QString title = model.headerData(column, Qt::Horizontal).toString();
    if (table.header()->fontMetrics().size(0, title).width() + 16 > table.columnWidth(column)) texts << title;
    for (int line = 0; line < model.rowCount(); ++line) {
      const QModelIndex cell = model.index(line, column);
      if (table.elides(cell)) texts << cell.data().toString();
    }
  }
  return texts;
}

void add_laid_out(const QLayout& layout, QList<const QWidget*>& widgets) {
  for (int at = 0; at < layout.count(); ++at) {
    QLayoutItem* item = layout.itemAt(at);
    if (item->widget() != nullptr && item->widget()->isVisible()) widgets << item->widget();
    if (item->layout() != nullptr) add_laid_out(*item->layout(), widgets);
  }
}

}  // namespace

QStringList layout_faults(const QWidget& window) {
  QStringList faults;
  if (window.size() != QSize(1280, 720))
    faults << QString("The window is %1 x %2").arg(window.width()).arg(window.height());
  for (const QWidget* widget : shown_in(window)) {
    if (cuts_its_text(*widget)) faults << called(*widget) + " is cut off";
    const auto* area = qobject_cast<const QScrollArea*>(widget);
    if (area != nullptr && area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
        area->widget()->width() > area->viewport()->width())
      faults << QString("What scrolls in a %1 is too wide").arg(called(*area->parentWidget()));
    QList<const QWidget*> parts;
    if (widget->layout() != nullptr) add_laid_out(*widget->layout(), parts);
    for (qsizetype at = 0; at < parts.size(); ++at) {
      const QRect place = parts[at]->geometry();
      if (!place.isEmpty() && !widget->rect().contains(place)) faults << called(*parts[at]) + " sticks out";
      for (const QWidget* other : parts.first(at)) {
        if (other->geometry().intersects(place)) faults << called(*parts[at]) + " overlaps " + called(*other);
      }
    }
  }
  return faults;
}

QStringList elision_faults(const QWidget& window) {
  QStringList faults;
  for (const QWidget* widget : shown_in(window)) {
    QStringList texts;
    const auto check = [&](const QString& text, int room) {
      if (widget->fontMetrics().elidedText(text, Qt::ElideMiddle, room) != text) texts << text;
    };
    // The cells of samples are the person's own, and may be of any length.
    if (const auto* table = qobject_cast<const Table*>(widget);
        table != nullptr && table->objectName() != "sample_rows")
      texts = elided_in(*table);
    if (const auto* label = dynamic_cast<const ElidedLabel*>(widget)) check(label->text(), label->width() + 1);
    if (const auto* label = qobject_cast<const QLabel*>(widget); label != nullptr && label->wordWrap()) {
      for (const QString& word : label->text().split(QRegularExpression("[^A-Za-zÄÖÜäöüß]")))
        check(word, label->width());
    }
    if (const auto* combo = qobject_cast<const QComboBox*>(widget)) check(combo->currentText(), room_for_text(*combo));
    const auto* tabs = qobject_cast<const QTabBar*>(widget);
    if (tabs != nullptr && tabs->width() < tabs->sizeHint().width()) texts << tabs->tabText(0);
    for (const QString& text : texts) {
      if (!text.contains(QDir::tempPath())) faults << called(*widget) + " elides " + text;
    }
  }
  return faults;
}

QStringList keyboard_faults(QWidget& window) {
  QSet<const QWidget*> reached;
  window.setFocus();
  do {
    reached.insert(window.focusWidget());
    QTest::keyClick(window.focusWidget(), Qt::Key_Tab);
  } while (!reached.contains(window.focusWidget()));
  window.setFocus();

  QStringList faults;
  for (const QWidget* widget : shown_in(window)) {
    if (!widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr)
      continue;
    if (!reached.contains(widget)) faults << "Tab does not reach " + called(*widget);
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (widget->accessibleName().isEmpty() && (button == nullptr || button->text().isEmpty()))
      faults << called(*widget) + " has no accessible name";
  }
  return faults;
}

QStringList markup_faults(const QWidget& window) {
  QStringList faults;
  for (const QWidget* widget : shown_in(window)) {
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label != nullptr && label->textFormat() != Qt::PlainText) faults << called(*label) + " takes markup";
    if (widget->toolTip().contains("<b>")) faults << called(*widget) + " has markup in its tooltip";
  }
  return faults;
}

}  // namespace ty::ui
