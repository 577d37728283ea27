#include "widgets/predict/row_editor.h"

#include <QCompleter>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <map>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {

RowEditor::RowEditor(api::RowForm form) : form_(std::move(form)), values_(form_.fields_size()) {
  constexpr int kMostInputs = 64;
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(8);
  grid->setVerticalSpacing(4);
  for (const int half : {0, 1}) grid->setColumnStretch(half, 1);
  for (int at = 0; at < std::min(form_.fields_size(), kMostInputs); ++at) {
    const QString name = to_qt(form_.fields(at).column());
    auto* label = new ElidedLabel;
    label->setText(name);
    QWidget* input = inputs_.emplace_back(named("input_" + name, make_input(at)));
    input->setAccessibleName(name);
    const int line = grid->rowCount();
    if (form_.fields(at).is_prose()) {
      grid->addWidget(label, line, 0, 1, 2);
      grid->addWidget(input, line + 1, 0, 1, 2);
    } else {
      for (QWidget* half : {static_cast<QWidget*>(label), input})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      grid->addWidget(label, line, 0);
      grid->addWidget(input, line, 1);
    }
  }
}

QWidget* RowEditor::make_input(int place) {
  const api::RowForm::Field& field = form_.fields(place);
  const auto take = [this, place](const QString& text) {
    values_[place] = text;
    emit edited();
  };
  if (field.is_prose()) {
    auto* text = new QPlainTextEdit;
    set_look(text, "field");
    text->setTabChangesFocus(true);
    text->setFixedHeight(3 * kControlHeight);
    text->setPlaceholderText(tr("Type a text"));
    connect(text, &QPlainTextEdit::textChanged, this, [text, take] { take(text->toPlainText()); });
    return text;
  }
  QLineEdit* line = make_field({}, tr("Missing"));
  connect(line, &QLineEdit::textChanged, this, take);
  if (field.categories().empty()) return line;
  QStringList categories;
  for (const std::string& category : field.categories()) categories << to_qt(category);
  auto* hints = new QCompleter(categories, line);
  hints->setCaseSensitivity(Qt::CaseInsensitive);
  hints->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  line->setCompleter(hints);
  style_completer(hints);
  return line;
}

void RowEditor::show_row(const std::vector<SampleTable::Column>& columns, const std::vector<SampleCell>& cells) {
  std::map<std::string, QString> given;
  for (size_t at = 0; at < columns.size(); ++at) {
    // An input's label is its own name, while its key may have given way to a column of the predictions.
    const Text& label = columns[at].label;
    const auto* text = std::get_if<std::string>(&cells[at]);
    if (text != nullptr && (label.empty() || label == Text::verbatim(label.str())))
      given[label.empty() ? columns[at].key : label.str()] = to_qt(*text);
  }
  const QSignalBlocker quiet(this);
  for (int at = 0; at < form_.fields_size(); ++at) {
    const QString value = given[form_.fields(at).column()];
    if (auto* line = qobject_cast<QLineEdit*>(inputs_.value(at))) {
      line->setText(value);
      line->setCursorPosition(0);
    }
    if (auto* text = qobject_cast<QPlainTextEdit*>(inputs_.value(at))) text->setPlainText(value);
    values_[at] = value;
  }
}

api::PredictionRequest RowEditor::request() const {
  api::PredictionRequest request;
  if (values_.join("").trimmed().isEmpty()) return request;
  for (int at = 0; at < form_.fields_size(); ++at) {
    api::PredictionRequest::Cell& cell = *request.add_row();
    cell.set_column(form_.fields(at).column());
    cell.set_value((form_.fields(at).is_number() ? with_decimal_points(values_[at]) : values_[at]).toStdString());
  }
  return request;
}

QString RowEditor::value_of(const std::string& column) const {
  return values_.value(std::ranges::find(form_.fields(), column, &api::RowForm::Field::column) -
                       form_.fields().begin());
}

}  // namespace ty::ui
