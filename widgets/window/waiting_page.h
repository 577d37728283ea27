#pragma once

#include <QBoxLayout>

#include "widgets/common/banner.h"
#include "widgets/common/page.h"

namespace ty::ui {

/// Stands in for the workspace while that is being opened or closed.
class WaitingPage : public Page {
 public:
  WaitingPage() : Page({}) {
    body()->addWidget(problem_);
    body()->addStretch();
  }

  Banner* problem() const { return problem_; }

  void show_wait(const QString& title, const QString& status) {
    set_title(title);
    set_status(status);
    problem_->dismiss();
  }

 private:
  Banner* problem_ = new Banner(Banner::Kind::lasting);
};

}  // namespace ty::ui
