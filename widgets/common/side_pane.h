#pragma once

#include <QWidget>

class QBoxLayout;

namespace ty::ui {

/// What a page shows at its right edge: a title, a button that closes it, and a body without margins.
class SidePane : public QWidget {
  Q_OBJECT
 public:
  explicit SidePane(const QString& title);

 signals:
  void closed();

 protected:
  QBoxLayout* body() const { return body_; }

 private:
  QBoxLayout* body_;
};

}  // namespace ty::ui
