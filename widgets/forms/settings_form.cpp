#include "widgets/forms/settings_form.h"

#include "engine/core/error.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/forms/field_editor.h"
#include "widgets/theme/icons.h"

namespace ty::ui {

SettingsForm::SettingsForm() : basic_(make_box(column(16))), advanced_(make_box(column(16))) {
  fold_ = make_button("advanced", tr("Advanced"), ButtonLook::flat, [this] { unfold(advanced_->isHidden()); });
  setLayout(column(16, {basic_, row(0, {fold_, {}}), advanced_}));
  fold_->hide();
  unfold(false);
}

std::vector<std::string> SettingsForm::changes() const {
  std::vector<std::string> assignments;
  if (!checked_) return assignments;
  for (const Field& field : given_.fields()) {
    const std::optional<std::string> value = checked_->get(field.key);
    if (value != given_.get(field.key)) assignments.push_back(field.key + '=' + value.value_or("auto"));
  }
  return assignments;
}

void SettingsForm::show_settings(const Settings& settings, const std::function<bool(const Field&)>& offered) {
  given_ = settings;
  clear_layout(basic_->layout());
  clear_layout(advanced_->layout());
  editors_.clear();
  blank_ = settings;
  for (const Field& field : settings.fields()) {
    if (offered && !offered(field)) continue;
    auto* editor = new FieldEditor(field);
    if (settings.is_set(field.key)) editor->set_value(settings.get(field.key));
    blank_.unset(field.key);
    (field.advanced ? advanced_ : basic_)->layout()->addWidget(editor);
    editors_.push_back(editor);
    connect(editor, &FieldEditor::code_requested, this, [this, key = field.key] { emit code_requested(key); });
    connect(editor, &FieldEditor::edited, this, [this] {
      check();
      emit edited();
    });
  }
  basic_->setVisible(basic_->layout()->count() > 0);
  fold_->setVisible(advanced_->layout()->count() > 0);
  check();
}

SettingsForm::Values SettingsForm::values() const {
  Values values;
  for (const FieldEditor* editor : editors_) {
    if (const auto value = editor->value()) values[editor->field().key] = *value;
  }
  return values;
}

void SettingsForm::set_values(const Values& values) {
  for (FieldEditor* editor : editors_) {
    const auto found = values.find(editor->field().key);
    editor->set_value(found == values.end() ? std::nullopt : std::optional(found->second));
  }
  check();
}

void SettingsForm::set_value(const std::string& key, const std::string& value) {
  for (FieldEditor* editor : editors_) {
    if (editor->field().key == key) editor->set_value(value.empty() ? std::nullopt : std::optional(value));
  }
  check();
}

void SettingsForm::show_only(const Settings& applicable) {
  bool any_advanced = false;
  for (FieldEditor* editor : editors_) {
    const bool applies = std::ranges::count(applicable.fields(), editor->field().key, &Field::key) > 0;
    editor->setVisible(applies);
    if (!applies) editor->set_value({});
    any_advanced = any_advanced || (applies && editor->field().advanced);
  }
  fold_->setVisible(any_advanced);
  check();
}

void SettingsForm::show_resolved(const Settings& resolved) {
  for (const Field& field : resolved.fields()) {
    for (FieldEditor* editor : editors_) {
      if (editor->field().key == field.key) editor->show_resolved(resolved.get(field.key));
    }
  }
}

void SettingsForm::offer_columns(const QStringList& names) {
  for (FieldEditor* editor : editors_) {
    if (editor->field().column && !names.empty()) editor->suggest(names);
  }
}

void SettingsForm::check() {
  Settings settings = blank_;
  bool valid = true;
  for (FieldEditor* editor : editors_) {
    try {
      if (const auto value = editor->value()) settings.set(editor->field().key, *value);
      editor->show_error({});
    } catch (const InputError& error) {
      editor->show_error(describe(error));
      if (editor->field().advanced) unfold(true);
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
