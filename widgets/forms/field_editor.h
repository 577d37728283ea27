#pragma once

#include <QWidget>
#include <optional>

#include "engine/core/text.h"
#include "engine/service/plans.pb.h"
#include "widgets/theme/theme.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace ty::ui {

/// A setting's value in words: "Yes" for "true", "Edge list" for "edge_list".
QString value_text(const api::Setting& field, const std::string& value);

/// One setting: its label, the input that suits its type, its help and range, and what is wrong with it.
/// The input's object name is "field_KEY".
class FieldEditor : public QWidget {
  Q_OBJECT
 public:
  explicit FieldEditor(api::Setting field);
  /// Makes one for the path of a file to read, whose dialog starts in `folder`. Its key is "input".
  static FieldEditor* for_input(const Text& label, const Text& help, const QString& folder);

  const api::Setting& field() const { return field_; }
  /// Returns nothing if the setting is left at its default, or automatic.
  std::optional<std::string> value() const;
  void set_value(const std::optional<std::string>& value);
  /// What an automatic setting came to, if that is known.
  void show_resolved(const std::optional<std::string>& value);
  /// Offers the values in a list beneath the line edit, while the person types or on a click.
  void suggest(const QStringList& values);
  /// An empty message clears it.
  void show_error(const QString& message);
  /// Outlines the input, for a message that stands elsewhere. Tone::plain takes the outline off.
  void mark(Tone tone);
  QWidget* input() const;

 signals:
  /// The person has changed the value. set_value() does not emit it.
  void edited();
  /// A text of many lines is edited elsewhere, and comes back through set_value().
  void code_requested();

 private:
  QWidget* make_choices();
  QWidget* make_line();
  QWidget* make_code_button();
  QString help_text() const;

  api::Setting field_;
  QString folder_;
  // One of these four is the input.
  QCheckBox* checkbox_ = nullptr;
  QComboBox* choices_ = nullptr;
  QLineEdit* line_ = nullptr;
  QLabel* code_summary_ = nullptr;
  std::string code_;
  QLabel* error_;
};

}  // namespace ty::ui
