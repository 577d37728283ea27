#include "widgets/forms/settings_form.h"

#include "engine/core/error.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/forms/field_editor.h"
#include "widgets/forms/form_words.h"
#include "widgets/theme/icons.h"

namespace ty::ui {

SettingsForm::SettingsForm() : basic_(make_box(column(16))), advanced_(make_box(column(16))) {
  fold_ = make_button("advanced", tr("Advanced"), ButtonLook::flat, [this] { unfold(advanced_->isHidden()); });
  setLayout(column(16, {basic_, row(0, {fold_, {}}), advanced_}));
  fold_->hide();
  unfold(false);
}

SettingValues SettingsForm::changes() const {
  if (!checked_) return {};
  const Values now(checked_->begin(), checked_->end());
  SettingValues changed;
  for (const FieldEditor* editor : editors_) {
    const std::optional<std::string> value = setting_value(editor->field(), now);
    if (value != setting_value(editor->field(), given_)) changed[editor->field().key()] = value.value_or("auto");
  }
  return changed;
}

void SettingsForm::show_settings(const api::Schema& schema, const Values& given, Show show) {
  given_ = given;
  clear_layout(basic_->layout());
  clear_layout(advanced_->layout());
  editors_.clear();
  for (const api::Setting& field : schema.settings()) {
    if (show == Show::changeable && !field.changeable()) continue;
    auto* editor = new FieldEditor(field);
    if (given.contains(field.key())) editor->set_value(given.at(field.key()));
    (field.advanced() ? advanced_ : basic_)->layout()->addWidget(editor);
    editors_.push_back(editor);
    connect(editor, &FieldEditor::code_requested, this, [this, key = field.key()] { emit code_requested(key); });
    connect(editor, &FieldEditor::edited, this, [this] {
      check();
      emit edited();
    });
  }
  basic_->setVisible(basic_->layout()->count() > 0);
  fold_->setVisible(advanced_->layout()->count() > 0);
  check();
}

SettingValues SettingsForm::values() const {
  SettingValues values;
  for (const FieldEditor* editor : editors_) {
    if (const auto value = editor->value()) values[editor->field().key()] = *value;
  }
  return values;
}

void SettingsForm::set_values(const SettingValues& values) {
  for (FieldEditor* editor : editors_) {
    const auto found = values.find(editor->field().key());
    editor->set_value(found == values.end() ? std::nullopt : std::optional(found->second));
  }
  check();
}

void SettingsForm::set_value(const std::string& key, const std::string& value) {
  for (FieldEditor* editor : editors_) {
    if (editor->field().key() == key) editor->set_value(value.empty() ? std::nullopt : std::optional(value));
  }
  check();
}

void SettingsForm::show_only(const api::Schema& applicable) {
  bool any_advanced = false;
  for (FieldEditor* editor : editors_) {
    const bool applies = find_setting(applicable, editor->field().key()) != nullptr;
    editor->setVisible(applies);
    if (!applies) editor->set_value({});
    any_advanced = any_advanced || (applies && editor->field().advanced());
  }
  fold_->setVisible(any_advanced);
  check();
}

void SettingsForm::show_resolved(const Values& resolved) {
  for (FieldEditor* editor : editors_) editor->show_resolved(setting_value(editor->field(), resolved));
}

void SettingsForm::offer_columns(const QStringList& names) {
  for (FieldEditor* editor : editors_) {
    if (editor->field().column() && !names.empty()) editor->suggest(names);
  }
}

QWidget* SettingsForm::mark(const std::string& key, Tone tone) {
  QWidget* input = nullptr;
  // A value that is wrong by itself keeps its own mark.
  if (!checked_) return input;
  for (FieldEditor* editor : editors_) {
    const bool is_meant = editor->field().key() == key;
    editor->mark(is_meant ? tone : Tone::plain);
    if (is_meant && editor->field().advanced()) unfold(true);
    if (is_meant) input = editor->input();
  }
  return input;
}

void SettingsForm::check() {
  SettingValues settings;
  bool valid = true;
  for (FieldEditor* editor : editors_) {
    try {
      const std::optional<std::string> typed = editor->value();
      if (const auto value = typed ? settled_value(editor->field(), *typed) : typed)
        settings[editor->field().key()] = *value;
      editor->show_error({});
    } catch (const InputError& error) {
      api::Schema own;
      *own.add_settings() = editor->field();
      editor->show_error(in_form_words(error.text(), own).message);
      if (editor->field().advanced()) unfold(true);
      valid = false;
    }
  }
  checked_ = valid ? std::optional(std::move(settings)) : std::nullopt;
}

void SettingsForm::unfold(bool open) {
  advanced_->setVisible(open);
  fold_->setIcon(line_icon(open ? "chevron-down" : "chevron-right", Tone::accent));
}

}  // namespace ty::ui
