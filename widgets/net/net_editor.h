#pragma once

#include <QWidget>
#include <optional>

#include "engine/service/messages.h"

class QLabel;
class QScrollArea;

namespace ty::ui {

class Banner;
class CodeEditor;
class LayerGraph;

/// "12 layers · 431k parameters"
QString layers_summary(const Repeated<api::Layer>& layers);

/// A net's text ("code") beside a drawing of its layers ("layer_graph"). It checks nothing itself.
class NetEditor : public QWidget {
  Q_OBJECT
 public:
  NetEditor();

  /// `is_own` says that the person has changed the text that the model gives.
  void open(const QString& title, const QString& text, bool is_own);
  void show_layers(const Repeated<api::Layer>& layers);
  /// The layers of the last valid text stay in the drawing, faded.
  void show_problem(const api::Failure& problem);

 signals:
  /// The person has changed the text. open() does not emit it.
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
