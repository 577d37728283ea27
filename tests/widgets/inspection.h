#pragma once

// What is wrong with the page that a window shows. Each check returns one line for each fault.

#include <QStringList>
#include <QTranslator>

class QWidget;

namespace ty::ui {

/// Text that is cut off, and widgets that overlap or stick out of their parents.
QStringList layout_faults(const QWidget& window);
/// Cells, labels, tabs and choices that are shortened with an ellipsis, and words too long to wrap.
/// A path may be any length.
QStringList elision_faults(const QWidget& window);
/// Presses Tab all the way round. Every control must be reached, and have a name for a screen reader.
QStringList keyboard_faults(QWidget& window);
/// Labels that would take a name for markup.
QStringList markup_faults(const QWidget& window);

/// Marks whatever is translated, the engine's texts with «» and the window's own with ‹›, and makes it as much longer
/// as German would.
class PseudoTranslator : public QTranslator {
 public:
  bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* source, const char* /*hint*/, int /*count*/) const override {
    const QString text = source;
    if (*context == 'Q') return {};
    return QString(std::string_view(context) == "engine" ? "«%1»" : "‹%1›").arg(text) + QString(text.size() / 3, 'e');
  }
};

}  // namespace ty::ui
