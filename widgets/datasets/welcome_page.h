#pragma once

#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/session/session.h"

namespace ty::ui {

/// Where data comes in: a place to drop a file, and samples. It stands in for the catalog while that is empty.
class WelcomePage : public Page {
  Q_OBJECT
 public:
  explicit WelcomePage(const Session& session);
  /// Drops the greeting once the catalog has something to go back to.
  void set_first_visit(bool first);

 signals:
  void source_chosen(const QString& path);
  void imported(const QString& dataset);
  void cancelled();

 private:
  using Generator = std::function<api::SampleRequest(const Progress&)>;
  QWidget* make_path_field();
  QWidget* make_recent_button();
  QWidget* make_server_button();
  void import_sample(const Generator& generate);

  const Session& session_;
  Job* job_ = new Job(this);
  QWidget* cancel_;
};

}  // namespace ty::ui
