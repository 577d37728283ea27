#pragma once

#include <QWidget>

#include "engine/service/sample_table.h"
#include "widgets/common/job.h"
#include "widgets/session/session.h"

class QBoxLayout;
class QLabel;

namespace ty::ui {

class Banner;
class Gallery;
class Table;

/// Shows a selection of samples a page at a time, as "sample_rows" or "sample_pictures", and saves all of it. A
/// picture's caption is its first cell with the first share, its note the next cell, and its tooltip has them all. It
/// goes inside a card, and needs 280 pixels.
class SampleView : public QWidget {
  Q_OBJECT

 public:
  /// The samples are those of `run`, which names the file that they are saved to.
  SampleView(const Session& session, std::string run);

  /// `title` says what was selected. Only the rows of the page are read, off the GUI thread.
  void show_samples(const QString& title, SampleTable samples);
  const SampleTable& samples() const { return samples_; }
  /// It is shown while there are no samples.
  void set_placeholder(const QString& text);
  /// It stands beside the title.
  void add_tool(QWidget* tool);
  /// For a page that has a way of its own to save.
  void hide_save_button();

 signals:
  /// These two give a row of samples(). A double click or Enter opens it.
  void selected(int64_t row);
  void opened(int64_t row);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Sheet;

  int64_t page_rows() const;
  void turn_to(int64_t first);
  void show_sheet(const Sheet& sheet);
  void fit_columns();
  void save();

  const Session& session_;
  std::string run_;
  SampleTable samples_;
  int64_t first_ = 0;
  bool saves_ = true;
  QString placeholder_;
  /// What each column needs for the page that is shown.
  std::vector<int> wanted_widths_;
  Job* read_job_ = new Job(this);
  Job* save_job_ = new Job(this);
  QLabel* title_;
  QBoxLayout* head_;
  QLabel* range_;
  Banner* outcome_;
  Table* rows_;
  Gallery* pictures_;
  QWidget* previous_;
  QWidget* next_;
  QWidget* save_;
};

}  // namespace ty::ui
