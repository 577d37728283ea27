#pragma once

#include "widgets/common/banner.h"
#include "widgets/session/session.h"

namespace ty::ui {

/// Says so while the link to a page's machine is down, and offers to connect again once it has failed.
class LinkBanner : public Banner {
  Q_OBJECT
 public:
  LinkBanner();
  void follow(const Session& session);

 private:
  void show_link();

  Server* server_ = nullptr;
};

}  // namespace ty::ui
