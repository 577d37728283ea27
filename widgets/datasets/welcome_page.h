#pragma once

#include "widgets/common/page.h"
#include "widgets/session/session.h"

namespace ty::ui {

class Job;
struct Sample;

/// Where data comes in: a place to drop a file, and samples. It stands in for the catalog while that is empty.
class WelcomePage : public Page {
  Q_OBJECT
 public:
  explicit WelcomePage(const Session& session);
  /// Drops the greeting once the catalog has something to go back to.
  void set_first_visit(bool first);

 signals:
  void source_chosen(const QString& path);
  void imported(const QString& dataset, const QString& notice);
  void cancelled();

 private:
  QWidget* make_recent_button();
  void import_made_up(const char* kind, fs::path (*write)(const fs::path& folder, const Progress&));
  void import_sample(const Sample& sample);

  const Session& session_;
  Job* job_;
  QWidget* cancel_;
};

}  // namespace ty::ui
