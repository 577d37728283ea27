#pragma once

#include <QWidget>
#include <optional>

#include "widgets/session/session.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace ty::ui {

/// What few runs need, folded away at first: a cap on each GPU's memory ("gpu_memory"), and a file to export at the end
/// ("export_path").
class MoreOptions : public QWidget {
  Q_OBJECT
 public:
  explicit MoreOptions(const Session& session);

  /// Returns 0 for no cap, and nothing while the field is wrong.
  std::optional<int64_t> cap_bytes() const { return cap_bytes_; }
  /// Returns an empty path if nothing is to be exported.
  std::string export_path() const;

  /// Clears the export, and shows the cap unless it is 0.
  void reset(int64_t cap_bytes);
  void clear_export();
  void offer_formats(const api::ModelInfo& model);
  /// Several runs cannot export to one file.
  void allow_export(bool allowed);

 signals:
  void edited();

 private:
  void unfold(bool open);
  void read_cap();

  const Session& session_;
  std::optional<int64_t> cap_bytes_ = 0;
  QString suggested_name_;
  QLineEdit* cap_;
  QLabel* cap_error_;
  QLineEdit* export_;
  QLabel* formats_;
  QWidget* export_box_;
  QWidget* fields_;
  QPushButton* fold_;
};

}  // namespace ty::ui
