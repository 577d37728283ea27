#include "widgets/help/manual_view.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDir>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

// The macro declares a function, which must be in the global namespace.
static void link_manual() { Q_INIT_RESOURCE(manual); }

namespace ty::ui {
namespace {

/// Returns the name by which links in Markdown lead to a heading.
QString anchor_of(const QString& heading) {
  static const QRegularExpression punctuation(R"([^\w -])");
  return heading.toLower().remove(punctuation).replace(' ', '-');
}

void style_block(const QTextBlock& block) {
  QTextCursor cursor(block);
  QTextBlockFormat format = block.blockFormat();
  const int level = format.headingLevel();
  if (level > 0) {
    format.setTopMargin(level == 1 ? 0 : 24);
    format.setBottomMargin(8);
  }
  // A long command wraps, so that the page never scrolls sideways.
  format.setNonBreakableLines(false);
  cursor.setBlockFormat(format);
  for (const QTextLayout::FormatRange& range : block.textFormats()) {
    QTextCharFormat letters = range.format;
    if (level > 0) {
      letters.clearProperty(QTextFormat::FontSizeAdjustment);
      letters.setFont(font_of(level == 1 ? TextSize::large : (level == 2 ? TextSize::heading : TextSize::body), true));
    } else if (letters.isAnchor()) {
      letters.setForeground(tokens().accent);
    } else if (letters.fontFixedPitch() || format.hasProperty(QTextFormat::BlockCodeLanguage)) {
      letters.setFont(monospace_font());
    } else {
      continue;
    }
    cursor.setPosition(block.position() + range.start);
    cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(letters);
  }
}

/// The page is made apart from the view, which would lay it out again for each cell of a table.
QTextDocument* make_document(QString markdown, QObject* parent) {
  static const QRegularExpression picture(R"(^!\[.*$)", QRegularExpression::MultilineOption);
  auto* document = new QTextDocument(parent);
  document->setUndoRedoEnabled(false);
  document->setDefaultFont(font_of(TextSize::body));
  // Words such as <name> are meant as they stand.
  document->setMarkdown(markdown.remove(picture),
                        {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
  document->setDocumentMargin(16);
  for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) style_block(block);
  for (QTextFrame* frame : document->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(tokens().line);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table->setFormat(format);
  }
  return document;
}

}  // namespace

ManualView::ManualView() {
  link_manual();
  setObjectName("manual");
  setAccessibleName(tr("Help"));
  setOpenLinks(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  connect(this, &QTextBrowser::anchorClicked, this, &ManualView::follow);
}

QStringList ManualView::pages() { return QDir(":/manual").entryList({"*.md"}); }

QString ManualView::text_of_page(const QString& page) {
  QFile file(":/manual/" + page);
  return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

void ManualView::open(const QString& link) {
  const QString page = link.section('#', 0, 0), anchor = link.section('#', 1);
  if (text_of_page(page).isEmpty()) return;
  if (std::exchange(page_, page) != page) {
    render_page();
    emit page_changed();
  }
  QTextBlock block = document()->begin();
  while (block.isValid() && (block.blockFormat().headingLevel() == 0 || anchor_of(block.text()) != anchor))
    block = block.next();
  setTextCursor(QTextCursor(block.isValid() ? block : document()->begin()));
  if (!block.isValid()) return verticalScrollBar()->setValue(0);
  // The scroll bar reaches only as far as the page has been laid out, and asking for its size finishes that.
  document()->documentLayout()->documentSize();
  verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) - 8);
}

void ManualView::follow(const QUrl& link) {
  if (link.scheme() == "https") {
    QDesktopServices::openUrl(link);
  } else {
    const QString page = link.path().isEmpty() ? page_ : QDir::cleanPath(QFileInfo(page_).path() + '/' + link.path());
    open(page + '#' + link.fragment());
  }
}

void ManualView::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  if (event->type() != QEvent::PaletteChange || page_.isEmpty() || scheme_ == current_scheme()) return;
  const int scrolled = verticalScrollBar()->value();
  render_page();
  document()->documentLayout()->documentSize();
  verticalScrollBar()->setValue(scrolled);
}

void ManualView::render_page() {
  scheme_ = current_scheme();
  QTextDocument* old = std::exchange(rendered_, make_document(text_of_page(page_), this));
  setDocument(rendered_);
  delete old;
}

}  // namespace ty::ui
