#pragma once

#include <QWidget>
#include <optional>

#include "engine/schema/settings.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

/// A setting's value in words: "Yes" for "true", "Edge list" for "edge_list".
QString value_text(const Field& field, const std::string& value);

/// One setting: its label, the input that suits its type, its help and range, and what is wrong with it.
/// The input's object name is "field_KEY".
class FieldEditor : public QWidget {
  Q_OBJECT
 public:
  explicit FieldEditor(Field field);

  const Field& field() const { return field_; }
  /// Nothing leaves the setting to its default, or automatic.
  std::optional<std::string> value() const;
  void set_value(const std::optional<std::string>& value);
  /// What an automatic setting came to, if that is known.
  void show_resolved(const std::optional<std::string>& value);
  /// Where the file dialog of a path starts.
  void browse_from(const QString& folder) { folder_ = folder; }
  /// Lists them beneath a line of text, as it is typed or on a click.
  void suggest(const QStringList& values);
  /// An empty message clears it.
  void show_error(const QString& message);

 signals:
  /// By the person, not by set_value().
  void edited();
  /// A text of many lines is edited elsewhere, and comes back through set_value().
  void code_requested();

 private:
  QWidget* make_choices();
  QWidget* make_line();
  QWidget* make_code_button();
  QString help_text() const;

  Field field_;
  QString folder_;
  // One of these four is the input.
  QCheckBox* tick_ = nullptr;
  QComboBox* choices_ = nullptr;
  QLineEdit* line_ = nullptr;
  QLabel* code_summary_ = nullptr;
  std::string code_;
  QLabel* error_;
};

}  // namespace ty::ui
