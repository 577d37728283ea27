#pragma once

#include <QWidget>
#include <optional>

#include "engine/core/error.h"
#include "engine/family/results.h"

class QLabel;
class QScrollArea;

namespace ty::ui {

class Banner;
class CodeEditor;
class LayerGraph;

/// "12 layers · 431k parameters"
QString layers_summary(const std::vector<LayerOutline>& layers);

/// A net's text ("code") beside a drawing of its layers ("layer_graph"). It checks nothing itself.
class NetEditor : public QWidget {
  Q_OBJECT
 public:
  NetEditor();

  /// `is_own`: the text is the person's, and not what the model gives.
  void open(const QString& title, const QString& text, bool is_own);
  void show_layers(const std::vector<LayerOutline>& layers);
  /// The last layers stay, faded.
  void show_problem(const Error& problem);

 signals:
  /// By the person.
  void edited(const QString& text);
  void reset_requested();
  void closed();

 private:
  void follow_cursor();

  QString text_;
  QLabel* title_;
  QLabel* summary_;
  QWidget* reset_;
  CodeEditor* code_;
  Banner* problem_;
  LayerGraph* graph_;
  QScrollArea* scroller_;
};

}  // namespace ty::ui
