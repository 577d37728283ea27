#include "widgets/forms/field_editor.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QLocale>
#include <QStringListModel>
#include <cmath>

#include "engine/service/messages.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

namespace ty::ui {
namespace {

/// Spells the bound as it would be typed, unless it is so large that it needs thousands separators.
QString bound_text(double bound) {
  if (std::abs(bound) >= 1e5) return integer_text(std::llround(bound));
  return QString::number(bound, 'f', QLocale::FloatingPointShortest);
}

}  // namespace

QString value_text(const api::Setting& field, const std::string& value) {
  if (field.code() && !value.empty()) {
    return FieldEditor::tr("%n lines", nullptr, static_cast<int>(std::ranges::count(trimmed(value), '\n') + 1));
  }
  if (field.type() == api::Setting::BOOLEAN) return value == "true" ? FieldEditor::tr("Yes") : FieldEditor::tr("No");
  if (field.type() == api::Setting::REAL) return QString::number(to_qt(value).toDouble());
  return field.type() == api::Setting::CHOICE ? choice_text(value) : to_qt(value);
}

FieldEditor::FieldEditor(api::Setting field)
    : field_(std::move(field)), error_(make_paragraph({}, Tone::bad, TextSize::small)) {
  const QString label = translated(field_.label());
  QBoxLayout* lines = nullptr;
  if (field_.type() == api::Setting::BOOLEAN && field_.has_default_value()) {
    checkbox_ = new QCheckBox(label);
    checkbox_->setObjectName("field_" + to_qt(field_.key()));
    connect(checkbox_, &QCheckBox::clicked, this, &FieldEditor::edited);
    lines = column(4, {checkbox_});
  } else if (field_.code()) {
    lines = labelled(label, make_code_button());
  } else {
    const bool listed = field_.type() == api::Setting::BOOLEAN || field_.type() == api::Setting::CHOICE;
    lines = labelled(label, listed ? make_choices() : make_line());
  }
  error_->setObjectName("error_" + to_qt(field_.key()));
  error_->hide();
  lines->addWidget(error_);
  lines->addWidget(make_paragraph(help_text(), Tone::quiet, TextSize::small));
  setLayout(lines);
  set_value({});
  show_resolved({});
}

FieldEditor* FieldEditor::for_input(const Text& label, const Text& help, const QString& folder) {
  api::Setting field;
  field.set_key("input");
  field.set_type(api::Setting::PATH);
  *field.mutable_label() = to_message(label);
  *field.mutable_help() = to_message(help);
  auto* editor = new FieldEditor(std::move(field));
  editor->folder_ = folder;
  return editor;
}

QWidget* FieldEditor::make_choices() {
  choices_ = make_combo("field_" + to_qt(field_.key()));
  if (!field_.has_default_value()) choices_->addItem({}, QString());
  const std::vector<std::string> yes_no{"true", "false"};
  for (const std::string& choice : field_.type() == api::Setting::BOOLEAN ? yes_no : vector_of(field_.choices())) {
    choices_->addItem(value_text(field_, choice), to_qt(choice));
  }
  connect(choices_, &QComboBox::activated, this, &FieldEditor::edited);
  return choices_;
}

QWidget* FieldEditor::make_line() {
  line_ = make_field("field_" + to_qt(field_.key()));
  line_->setAccessibleName(translated(field_.label()));
  connect(line_, &QLineEdit::textEdited, this, &FieldEditor::edited);
  if (field_.type() != api::Setting::PATH) return line_;
  QPushButton* browse = make_button("browse", tr("Choose…"), ButtonLook::plain, [this] {
    ask_for_file(this, translated(field_.label()), folder_, [this](const QString& path) {
      line_->setText(path);
      emit edited();
    });
  });
  return make_box(row(8, {{line_, 1}, browse}));
}

QWidget* FieldEditor::make_code_button() {
  code_summary_ = new ElidedLabel(Tone::quiet);
  QPushButton* edit = make_button("", tr("Edit…"), ButtonLook::plain, [this] { emit code_requested(); });
  edit->setObjectName("field_" + to_qt(field_.key()));
  return make_box(row(16, {edit, {code_summary_, 1}}));
}

QString FieldEditor::help_text() const {
  QString range;
  if (field_.has_min() && field_.has_max()) {
    range = tr("From %1 to %2.").arg(bound_text(field_.min()), bound_text(field_.max()));
  } else if (field_.has_min()) {
    range = tr("At least %1.").arg(bound_text(field_.min()));
  } else if (field_.has_max()) {
    range = tr("At most %1.").arg(bound_text(field_.max()));
  }
  return (translated(field_.help()) + ' ' + range).trimmed();
}

std::optional<std::string> FieldEditor::value() const {
  std::string shown = code_;
  if (checkbox_ != nullptr) shown = checkbox_->isChecked() ? "true" : "false";
  if (choices_ != nullptr) shown = choices_->currentData().toString().toStdString();
  if (line_ != nullptr) {
    const QString typed = line_->text().trimmed();
    shown = (field_.type() == api::Setting::REAL ? with_decimal_points(typed) : typed).toStdString();
  }
  if (shown.empty() || shown == field_.default_value()) return {};
  return shown;
}

void FieldEditor::set_value(const std::optional<std::string>& value) {
  const QString shown = to_qt(value.value_or(field_.default_value()));
  if (checkbox_ != nullptr) checkbox_->setChecked(shown == "true");
  if (choices_ != nullptr) choices_->setCurrentIndex(std::max(0, choices_->findData(shown)));
  if (line_ != nullptr) line_->setText(shown);
  if (code_summary_ == nullptr) return;
  code_ = value.value_or("");
  show_resolved({});
}

void FieldEditor::show_resolved(const std::optional<std::string>& value) {
  QString words = tr("Automatic");
  if (field_.has_default_value() || field_.type() == api::Setting::PATH) {
    words = to_qt(field_.default_value());
  } else if (value && !value->empty() && !this->value()) {
    words = tr("Automatic: %1").arg(value_text(field_, *value));
  }
  if (code_summary_ != nullptr) code_summary_->setText(code_.empty() ? words : value_text(field_, code_));
  if (line_ != nullptr) line_->setPlaceholderText(words);
  if (choices_ != nullptr && !field_.has_default_value()) choices_->setItemText(0, words);
}

void FieldEditor::suggest(const QStringList& values) {
  if (line_->completer() != nullptr) {
    auto* offered = static_cast<QStringListModel*>(line_->completer()->model());
    if (offered->stringList() != values) offered->setStringList(values);
    return;
  }
  auto* list = new QCompleter(values, line_);
  list->setCaseSensitivity(Qt::CaseInsensitive);
  list->setFilterMode(Qt::MatchContains);
  list->setMaxVisibleItems(12);
  line_->setCompleter(list);
  style_completer(list);
  connect(list, qOverload<const QString&>(&QCompleter::activated), this, &FieldEditor::edited);
  // With nothing left to choose, the list would only swallow the next click.
  const auto close_if_settled = [this, list] {
    if (list->completionCount() == 1 && list->currentCompletion() == line_->text()) list->popup()->hide();
  };
  connect(line_, &QLineEdit::textEdited, list, close_if_settled, Qt::QueuedConnection);
  QAction* open = line_->addAction(line_icon("chevron-down"), QLineEdit::TrailingPosition);
  open->setToolTip(tr("Choose from a list"));
  connect(open, &QAction::triggered, list, [this, list] {
    line_->setFocus();
    list->setCompletionPrefix({});
    list->complete();
  });
}

void FieldEditor::show_error(const QString& message) {
  show_text(error_, message);
  mark(message.isEmpty() ? Tone::plain : Tone::bad);
}

void FieldEditor::mark(Tone tone) { set_tone(input(), tone); }

QWidget* FieldEditor::input() const { return findChild<QWidget*>("field_" + to_qt(field_.key())); }

}  // namespace ty::ui
