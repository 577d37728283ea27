#include "widgets/net/code_editor.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

#include "widgets/theme/theme.h"

namespace ty::ui {

class Highlighter : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 protected:
  void highlightBlock(const QString& text) override {
    enum Group { kComment = 1, kString, kBlock, kKey };
    static const QRegularExpression token(
        R"re((#.*)|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?)|(\b\w++(?=\s*:?\s*\{))|(\b\w++\s*:))re");
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
      const int group = match.lastCapturedIndex();
      QTextCharFormat look;
      look.setForeground(group == kString ? tokens().accent : (group == kBlock ? tokens().text : tokens().quiet));
      look.setFontItalic(group == kComment);
      if (group == kBlock) look.setFontWeight(QFont::DemiBold);
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), look);
    }
  }
};

CodeEditor::CodeEditor() : gutter_(new QWidget(this)), highlighter_(new Highlighter(document())) {
  setFont(monospace_font());
  setTabChangesFocus(true);
  setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::place_gutter);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
}

void CodeEditor::mark_error(int64_t line) {
  error_line_ = std::min<int64_t>(line, blockCount());
  QList<QTextEdit::ExtraSelection> marks;
  if (error_line_ > 0) {
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(static_cast<int>(error_line_ - 1)))};
    mark.format.setBackground(tokens().wash(Tone::bad));
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    marks << mark;
  }
  setExtraSelections(marks);
  gutter_->update();
}

void CodeEditor::go_to_line(int64_t line) {
  const auto number = static_cast<int>(std::clamp<int64_t>(line, 1, blockCount()));
  setTextCursor(QTextCursor(document()->findBlockByNumber(number - 1)));
  centerCursor();
  setFocus();
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) return QPlainTextEdit::keyPressEvent(event);
  static const QRegularExpression indent(R"(^[ \t]*)");
  const QString before = textCursor().block().text().left(textCursor().positionInBlock());
  insertPlainText('\n' + indent.match(before).captured() + (before.trimmed().endsWith('{') ? "  " : ""));
  ensureCursorVisible();
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  place_gutter();
}

void CodeEditor::changeEvent(QEvent* event) {
  QPlainTextEdit::changeEvent(event);
  if (event->type() != QEvent::StyleChange) return;
  highlighter_->rehighlight();
  mark_error(error_line_);
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
  if (watched == gutter_ && event->type() == QEvent::Paint) paint_gutter();
  return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::place_gutter() {
  const int room = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 16;
  setViewportMargins(room, 0, 0, 0);
  gutter_->setGeometry(contentsRect().left(), contentsRect().top(), room, viewport()->height());
}

void CodeEditor::paint_gutter() {
  QPainter painter(gutter_);
  painter.setFont(font());
  for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
    const QRectF text = blockBoundingGeometry(block).translated(contentOffset());
    if (text.top() > gutter_->height()) break;
    const QRectF place(0, text.top(), gutter_->width(), fontMetrics().height());
    const int line = block.blockNumber() + 1;
    if (line == error_line_) painter.fillRect(place, tokens().wash(Tone::bad));
    painter.setPen(line == error_line_ ? tokens().bad : tokens().quiet);
    painter.drawText(place.adjusted(0, 0, -8, 0), Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
  }
}

}  // namespace ty::ui
