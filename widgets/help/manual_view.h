#pragma once

#include <QTextBrowser>

#include "widgets/theme/theme.h"

namespace ty::ui {

/// One page of the manual, which is built into the program. Pages are named as in docs/: "trees.md".
class ManualView : public QTextBrowser {
  Q_OBJECT
 public:
  ManualView();

  static QStringList pages();
  /// Returns the page's Markdown, or nothing if there is no such page.
  static QString text_of_page(const QString& page);

  /// Takes a link such as "trees.md#validation", and puts the cursor on that heading. An unknown page changes nothing.
  void open(const QString& link);
  const QString& page() const { return page_; }

 signals:
  void page_changed();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void follow(const QUrl& link);
  void render_page();

  QString page_;
  QTextDocument* rendered_ = nullptr;
  Scheme scheme_ = Scheme::light;  ///< That of the links and the rules in the rendered page.
};

}  // namespace ty::ui
