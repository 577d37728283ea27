#include "widgets/results/list_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <map>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/results/name_field.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// How a kind of list is offered.
struct ListWords {
  QString title;
  QString help;
  /// It is empty if the list reads no file.
  QString file_label;
  bool takes_name = true;
  bool takes_count = true;
};

ListWords words_for(api::ListRequest::Kind kind) {
  switch (kind) {
    case api::ListRequest::RECOMMENDATIONS:
      return {ListView::tr("Recommendations"),
              ListView::tr("The best items that a user does not have yet. Name one, or leave it open for all."),
              ListView::tr("File of users, or of new users' histories")};
    case api::ListRequest::LINKS:
      return {ListView::tr("New edges"),
              ListView::tr("The likeliest edges that the graph lacks. Name a node, or leave it open for all.")};
    case api::ListRequest::LABELS:
      return {.title = ListView::tr("Predicted labels"),
              .help = ListView::tr("The label that the model gives a node. Name one, or leave it open for all."),
              .file_label = ListView::tr("File of nodes and labels, in place of the run's"),
              .takes_count = false};
    case api::ListRequest::COMPLETIONS:
      return {.title = ListView::tr("Completed triples"),
              .help = ListView::tr("Choose a file of triples that each have a ? for their head or their tail."),
              .file_label = ListView::tr("File of queries"),
              .takes_name = false};
    case api::ListRequest::CLUSTERS:
      return {.title = ListView::tr("Clusters"),
              .help = ListView::tr("Groups of vectors that lie close together. Their number can be left open."),
              .takes_name = false};
    default:
      return {ListView::tr("Nearest neighbours"),
              ListView::tr("The vectors that are nearest to one. Name it, or leave it open for all.")};
  }
}

Column list_column(const std::string& key, const api::ListPage::Cell& first) {
  const std::map<std::string, QString> titles = {{"name", ListView::tr("Name")},
                                                 {"rank", ListView::tr("Rank")},
                                                 {"score", ListView::tr("Score")},
                                                 {"neighbor", ListView::tr("Neighbour")},
                                                 {"cluster", ListView::tr("Cluster")},
                                                 {"user", ListView::tr("User")},
                                                 {"item", ListView::tr("Item")},
                                                 {"title", ListView::tr("Title")},
                                                 {"source", ListView::tr("From")},
                                                 {"target", ListView::tr("To")},
                                                 {"head", ListView::tr("Head")},
                                                 {"relation", ListView::tr("Relation")},
                                                 {"tail", ListView::tr("Tail")},
                                                 {"answer", ListView::tr("Answer")},
                                                 {"label", ListView::tr("Known label")},
                                                 {"prediction", ListView::tr("Prediction")},
                                                 {"confidence", ListView::tr("Confidence")}};
  return {titles.contains(key) ? titles.at(key) : to_qt(key), first.has_text() ? 0 : 104, !first.has_text()};
}

Cell list_cell(const api::ListPage::Cell& cell) {
  if (cell.has_text()) return {to_qt(cell.text())};
  return cell.has_integer() ? integer_cell(cell.integer()) : Cell{number_text(cell.number()), cell.number()};
}

}  // namespace

ListView::ListView(const Session& session, std::string run, const api::ModelInfo& model, const QString& folder)
    : session_(session),
      run_(std::move(run)),
      outcome_(named("list_outcome", new Banner)),
      kinds_(make_combo("list_kind")),
      name_(new NameField("list_name", session, run_)),
      count_(make_field("list_count", tr("Automatic"), "[1-9][0-9]{0,5}")),
      file_(make_field("list_file")),
      file_label_(make_label()),
      titles_(make_field("list_titles", tr("Optional: ids, with a title beside each"))),
      name_box_(make_box(labelled(tr("For the name"), name_))),
      count_box_(make_box(labelled(tr("How many"), count_))),
      file_box_(make_file_field(file_, file_label_, folder)),
      table_(new Table("list")),
      summary_(named("list_summary", make_note())) {
  for (const int one : model.lists()) kinds_->addItem(words_for(static_cast<api::ListRequest::Kind>(one)).title, one);
  outcome_->show_failures_of(job_, [this](const std::string& key, const std::string& value) {
    request_.add_assignments("import." + key + '=' + value);
    send();
  });
  count_box_->setFixedWidth(128);
  table_->setAccessibleName(tr("List"));
  QBoxLayout* question = row(8, {{labelled(tr("List"), kinds_), 1}, {name_box_, 1}, count_box_});
  question->addWidget(make_button("show_list", tr("Show"), ButtonLook::plain, [this] { ask({}); }), 0, Qt::AlignBottom);
  const auto save = [this] {
    ask_where_to_save(this, tr("Save the list"),
                      file_stem_for(to_qt(run_) + '-' + kinds_->currentText().toLower()) + ".csv",
                      [this](const QString& file) { ask(file); });
  };
  question->addWidget(make_button("save_list", tr("Save to…"), ButtonLook::plain, save), 0, Qt::AlignBottom);
  QBoxLayout* files =
      row(8, {{file_box_, 1}, {make_file_field(titles_, make_label(tr("Table of titles")), folder), 1}});
  setLayout(column(
      16,
      {column(8, {question, files}), outcome_, new BusyBar(job_), {make_card(column(0, {table_}), 8), 1}, summary_}));
  connect(kinds_, &QComboBox::currentIndexChanged, this, &ListView::show_kind);
  connect(name_, &NameField::entered, this, [this] { ask({}); });
  connect(count_, &QLineEdit::returnPressed, this, [this] { ask({}); });
  show_kind();
}

api::ListRequest::Kind ListView::kind() const {
  return static_cast<api::ListRequest::Kind>(kinds_->currentData().toInt());
}

QWidget* ListView::make_file_field(QLineEdit* field, QLabel* label, const QString& folder) {
  label->setBuddy(field);
  field->setAccessibleName(label->text());
  QPushButton* choose = make_button("choose", tr("Choose…"), ButtonLook::plain, [=, this] {
    ask_for_file(this, label->text(), folder, [field](const QString& file) { field->setText(file); });
  });
  return make_box(column(4, {label, row(8, {{field, 1}, named("choose_" + field->objectName(), choose)})}));
}

void ListView::show_kind() {
  const ListWords words = words_for(kind());
  job_->cancel();
  outcome_->dismiss();
  name_box_->setEnabled(words.takes_name);
  count_box_->setEnabled(words.takes_count);
  count_->clear();
  file_->clear();
  file_->setAccessibleName(words.file_label);
  file_label_->setText(words.file_label);
  file_box_->setHidden(words.file_label.isEmpty());
  table_->set_columns({});
  table_->set_placeholder(words.help);
  show_text(summary_, {});
}

void ListView::ask(const QString& output) {
  request_ = request_about<api::ListRequest>(run_ref(run_));
  request_.set_kind(kind());
  request_.set_count(count_->text().toInt());
  if (name_box_->isEnabled() && !name_->text().isEmpty()) request_.add_names(name_->text().toStdString());
  if (!file_->text().isEmpty()) request_.set_data(file_->text().toStdString());
  if (!titles_->text().isEmpty()) request_.set_titles(titles_->text().toStdString());
  if (!output.isEmpty()) request_.mutable_output()->set_path(output.toStdString());
  send();
}

void ListView::send() {
  outcome_->dismiss();
  if (request_.has_output()) {
    return job_->replace(session_.request(&ListService::write, request_),
                         [this](const api::Files& written, const std::vector<Text>& notices) {
                           const QString wrote = tr("Wrote %1").arg(QFileInfo(to_qt(written.files(0))).fileName());
                           outcome_->show_message(Tone::good, (wrote + '\n' + translated(notices)).trimmed());
                         });
  }
  table_->set_rows({});
  show_text(summary_, {});
  job_->replace(session_.request(&ListService::show, request_),
                [this](const api::ListPage& page, const std::vector<Text>& notices) {
                  show_page(page);
                  outcome_->show_message(Tone::accent, translated(notices));
                });
}

void ListView::show_page(const api::ListPage& page) {
  if (page.rows().empty()) return show_text(summary_, tr("The list is empty."));
  std::vector<Column> columns;
  columns.reserve(page.columns_size());
  for (int at = 0; at < page.columns_size(); ++at)
    columns.push_back(list_column(page.columns(at), page.rows(0).cells(at)));
  std::vector<Row> rows;
  for (const api::ListPage::Row& given : page.rows()) {
    Row& shown = rows.emplace_back(Row{QString::number(rows.size())});
    std::ranges::transform(given.cells(), std::back_inserter(shown.cells), list_cell);
  }
  table_->set_columns(columns);
  table_->set_rows(std::move(rows));
  if (page.total_rows() > page.rows_size()) {
    show_text(summary_, tr("These are the first %1 rows of %2. Save the list for all.")
                            .arg(integer_text(page.rows_size()), integer_text(page.total_rows())));
  }
}

}  // namespace ty::ui
