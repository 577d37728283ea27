#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "widgets/forms/setting_values.h"
#include "widgets/theme/theme.h"

class QPushButton;

namespace ty::ui {

class FieldEditor;

/// A form made from a schema, whichever it is. Advanced settings are folded away.
class SettingsForm : public QWidget {
  Q_OBJECT
 public:
  enum class Show { all, changeable };

  SettingsForm();

  /// Makes a field for each setting that is to be shown, with its value from `given`.
  void show_settings(const api::Schema& schema, const Values& given = {}, Show show = Show::all);
  /// What differs from the defaults, as it was typed.
  SettingValues values() const;
  /// Fields that are not named go back to their defaults. Keys that the form lacks are ignored.
  void set_values(const SettingValues& values);
  /// Leaves the other fields as they are. An empty value stands for the default.
  void set_value(const std::string& key, const std::string& value);
  /// Hides and clears the fields that `applicable` lacks, and shows the others.
  void show_only(const api::Schema& applicable);
  /// Suggests the names in the fields that name a column.
  void offer_columns(const QStringList& names);
  /// Shows what each automatic setting came to.
  void show_resolved(const Values& resolved);

  /// Outlines the field that a message is about, and no other. Returns its input, or null if the form lacks the key.
  QWidget* mark(const std::string& key, Tone tone = Tone::bad);

  /// The values that are set, as a run stores them. Returns nothing while a field is wrong, and the field says why.
  const std::optional<SettingValues>& settings() const { return checked_; }
  /// The values that differ from those that show_settings() was given. It is empty while a field is wrong.
  SettingValues changes() const;

 signals:
  void edited();
  void code_requested(const std::string& key);

 private:
  void check();
  void unfold(bool open);

  Values given_;
  std::optional<SettingValues> checked_ = SettingValues();
  std::vector<FieldEditor*> editors_;
  QWidget* basic_;
  QWidget* advanced_;
  QPushButton* fold_;
};

}  // namespace ty::ui
