#pragma once

#include <QPlainTextEdit>

namespace ty::ui {

class Highlighter;

/// Edits protobuf's text format, with line numbers, colours, and a mark on the line that is wrong.
class CodeEditor : public QPlainTextEdit {
  Q_OBJECT
 public:
  CodeEditor();

  /// Lines count from 1. 0 takes the mark away.
  void mark_error(int64_t line);
  int64_t error_line() const { return error_line_; }
  void go_to_line(int64_t line);
  int64_t cursor_line() const { return textCursor().blockNumber() + 1; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void place_gutter();
  void paint_gutter();

  QWidget* gutter_;
  Highlighter* highlighter_;
  int64_t error_line_ = 0;
};

}  // namespace ty::ui
