#include "widgets/common/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <algorithm>

namespace ty::ui {
namespace {

QList<QWidget*> widgets_in(const QLayout* layout) {
  QList<QWidget*> widgets;
  for (int at = 0; layout != nullptr && at < layout->count(); ++at) {
    QLayoutItem* item = layout->itemAt(at);
    widgets += item->widget() != nullptr ? QList{item->widget()} : widgets_in(item->layout());
  }
  return widgets;
}

QList<QWidget*> parts_of(QWidget* widget) {
  if (const auto* area = qobject_cast<QScrollArea*>(widget)) return {area->widget()};
  QList<QWidget*> parts = widgets_in(widget->layout());
  if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
    for (int at = 0; at < splitter->count(); ++at) parts << splitter->widget(at);
  }
  return parts;
}

}  // namespace

QList<QWidget*> tab_stops(QWidget* root) {
  QList<QWidget*> stops;
  if (root == nullptr || !root->isVisible() || !root->isEnabled()) return stops;
  if ((root->focusPolicy() & Qt::TabFocus) != 0 && root->focusProxy() == nullptr) stops << root;
  for (QWidget* part : parts_of(root)) stops += tab_stops(part);
  return stops;
}

bool step_focus(QWidget* window, bool forward) {
  QList<QWidget*> stops = tab_stops(window);
  if (stops.isEmpty()) return false;
  if (!forward) std::ranges::reverse(stops);
  QWidget* const now = window->focusWidget();
  qsizetype next = stops.indexOf(now) + 1;
  // A page that has just opened holds the focus itself.
  if (next == 0 && now != nullptr)
    next = std::ranges::find_if(stops, [&](const QWidget* stop) { return now->isAncestorOf(stop); }) - stops.begin();
  window->setAttribute(Qt::WA_KeyboardFocusChange);
  stops[next % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
  return true;
}

}  // namespace ty::ui
