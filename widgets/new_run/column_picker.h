#pragma once

#include "engine/service/guide.pb.h"
#include "widgets/datasets/columns_table.h"
#include "widgets/forms/setting_values.h"

namespace ty::ui {

/// A table's profile ("column_picker"), on which a person chooses the column to predict and ticks those to learn from.
/// Enter chooses the current row, and Space ticks it.
class ColumnPicker : public ColumnsTable {
  Q_OBJECT
 public:
  static constexpr int kTargetSection = 1, kTickSection = 2;

  ColumnPicker();
  /// Forgets what was chosen.
  void show_dataset(const api::Dataset& dataset);
  /// While the settings have a problem, the ticks stay as they are, so that the person can take the last change back.
  void show_use(const api::DataUse& use);

 signals:
  /// Gives new values for some settings.
  void edited(const ty::ui::SettingValues& values);

 protected:
  void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void show_roles();
  bool has_target() const;
  void choose_target(int place);
  void toggle(int place);
  /// Adds the column to the list or takes it out, and returns the list's value.
  std::string set_listed(api::DataUse::List& list, int place, bool listed);

  api::DataUse use_;
};

}  // namespace ty::ui
