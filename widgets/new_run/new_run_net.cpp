// The new-run page's net editor, which takes the place of the form while it is open.

#include <QStackedLayout>
#include <QTimer>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/net/net_editor.h"
#include "widgets/new_run/new_run_page.h"

namespace ty::ui {

void NewRunPage::connect_net_editor() {
  constexpr int kPauseInTypingMs = 350;
  typing_->setSingleShot(true);
  typing_->setInterval(kPauseInTypingMs);
  connect(typing_, &QTimer::timeout, this, &NewRunPage::plan_again);
  connect(form_, &SettingsForm::code_requested, this, &NewRunPage::edit_code);
  connect(net_editor_, &NetEditor::closed, this, &NewRunPage::close_code);
  connect(net_editor_, &NetEditor::edited, this, [this](const QString& text) {
    code_awaited_ = false;
    form_->set_value(code_key_, text.toStdString());
    forget_plan();
    typing_->start();
  });
  connect(net_editor_, &NetEditor::reset_requested, this, [this] {
    form_->set_value(code_key_, filled_values_.contains(code_key_) ? filled_values_[code_key_] : "");
    code_awaited_ = true;
    plan_again();
  });
}

QWidget* NewRunPage::make_net_summary() {
  net_summary_ = make_paragraph({}, Tone::quiet, TextSize::small);
  QPushButton* edit = make_button("edit_net", tr("Edit…"), ButtonLook::plain, [this] { edit_code(net_key()); });
  return make_box(row(8, {{column(0, {make_label(tr("Net")), net_summary_}), 1}, edit}));
}

std::string NewRunPage::net_key() const {
  if (!blank_spec_) return {};
  const std::vector<Field>& fields = blank_spec_->settings.fields();
  const auto found = std::ranges::find(fields, true, &Field::code);
  return found == fields.end() ? "" : found->key;
}

SettingsForm::Values NewRunPage::kept_values() const {
  if (!blank_spec_) return {};
  SettingsForm::Values values = form_->values();
  std::erase_if(values, [this](const auto& entry) {
    const Field& field = blank_spec_->settings.field(entry.first);
    return !field.code && !field.column;
  });
  return values;
}

void NewRunPage::edit_code(const std::string& key) {
  if (key.empty() || !blank_spec_) return;
  code_key_ = key;
  show_code(plan_ ? plan_->spec.settings : blank_spec_->settings);
  code_awaited_ = !plan_;
  pages_->setCurrentWidget(net_editor_);
  net_editor_->setFocus();
  problem_->dismiss();
  make_plan();
}

void NewRunPage::show_code(const Settings& resolved) {
  SettingsForm::Values typed = form_->values();
  const std::string& own = typed[code_key_];
  const bool as_filled = filled_values_.contains(code_key_) && filled_values_[code_key_] == own;
  net_editor_->open(translated(resolved.field(code_key_).label),
                    to_qt(own.empty() ? resolved.get(code_key_).value_or("") : own), !own.empty() && !as_filled);
}

void NewRunPage::close_code() {
  code_key_.clear();
  code_awaited_ = false;
  setFocus();
  pages_->setCurrentIndex(0);
  make_plan();
}

}  // namespace ty::ui
