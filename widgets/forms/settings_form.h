#pragma once

#include <QWidget>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "engine/schema/settings.h"

class QPushButton;

namespace ty::ui {

class FieldEditor;

/// A form made from a schema, whichever it is. Advanced settings are folded away.
class SettingsForm : public QWidget {
  Q_OBJECT
 public:
  /// By key.
  using Values = std::map<std::string, std::string>;

  SettingsForm();

  /// Shows the fields of `settings` that `offered` accepts, or all of them, with the values that are set.
  void show_settings(const Settings& settings, const std::function<bool(const Field&)>& offered = {});
  /// What differs from the defaults, as it was typed.
  Values values() const;
  /// Fields that are not named go back to their defaults. Keys that the form lacks are ignored.
  void set_values(const Values& values);
  /// Leaves the others as they are. An empty value is the default.
  void set_value(const std::string& key, const std::string& value);
  /// Hides and clears the fields that `applicable` lacks, and shows the others.
  void show_only(const Settings& applicable);
  /// For the fields that name a column. Call it once after show_settings().
  void offer_columns(const QStringList& names);
  /// Shows what each automatic setting came to.
  void show_resolved(const Settings& resolved);

  /// Nothing while a field is wrong: the field then says why.
  const std::optional<Settings>& settings() const { return checked_; }
  /// "key=value" for each that differs from what show_settings() was given. Empty while a field is wrong.
  std::vector<std::string> changes() const;

 signals:
  void edited();
  void code_requested(const std::string& key);

 private:
  void check();
  void unfold(bool open);

  Settings given_;
  Settings blank_;
  std::optional<Settings> checked_;
  std::vector<FieldEditor*> editors_;
  QWidget* basic_;
  QWidget* advanced_;
  QPushButton* fold_;
};

}  // namespace ty::ui
