#include "widgets/common/side_pane.h"

#include <QShortcut>

#include "widgets/common/controls.h"

namespace ty::ui {

SidePane::SidePane(const QString& title) {
  QLabel* heading = make_paragraph(title, Tone::plain, TextSize::heading);
  heading->setFont(font_of(TextSize::heading, true));
  QBoxLayout* head = row(8, {{heading, 1}, make_icon_button("close", tr("Close"), [this] { emit closed(); })});
  head->setContentsMargins(24, 20, 16, 8);
  body_ = column(0, {head});
  setLayout(body_);
  connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, &SidePane::closed);
}

}  // namespace ty::ui
