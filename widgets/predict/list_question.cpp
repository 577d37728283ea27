#include "widgets/predict/list_question.h"

#include <QComboBox>

#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/predict/name_field.h"

namespace ty::ui {
namespace {

constexpr int kPredictionsChoice = -1;

ListQuestion::Words words_of_choice(int choice) {
  switch (choice) {
    case kPredictionsChoice:
      return {.title = ListQuestion::tr("Predictions"),
              .help = ListQuestion::tr("Drop a file or a folder here, to get a prediction for each of its samples."),
              .file_hint = ListQuestion::tr("Drop a file or a folder, or type its path"),
              .takes_name = false,
              .takes_count = false};
    case api::ListRequest::RECOMMENDATIONS:
      return {ListQuestion::tr("Recommendations"),
              ListQuestion::tr("The best items that a user does not have yet. Name one, or leave it open for all."),
              ListQuestion::tr("File of users, or of new users' histories")};
    case api::ListRequest::LINKS:
      return {ListQuestion::tr("New edges"),
              ListQuestion::tr("The likeliest edges that the graph lacks. Name a node, or leave it open for all.")};
    case api::ListRequest::LABELS:
      return {.title = ListQuestion::tr("Predicted labels"),
              .help = ListQuestion::tr("The label that the model gives a node. Name one, or leave it open for all."),
              .file_hint = ListQuestion::tr("File of nodes and labels, in place of the run's"),
              .takes_count = false};
    case api::ListRequest::COMPLETIONS:
      return {.title = ListQuestion::tr("Completed triples"),
              .help = ListQuestion::tr("Give a relation, and its head or its tail. The other end is ranked here."),
              .file_hint = ListQuestion::tr("File of triples with a ? for the head or the tail"),
              .takes_name = false};
    case api::ListRequest::CLUSTERS:
      return {.title = ListQuestion::tr("Clusters"),
              .help = ListQuestion::tr("Groups of vectors that lie close together. Their number can be left open."),
              .takes_name = false};
    default:
      return {ListQuestion::tr("Nearest neighbours"),
              ListQuestion::tr("The vectors that are nearest to one. Name it, or leave it open for all.")};
  }
}

}  // namespace

ListQuestion::ListQuestion(const Session& session, const std::string& run, const api::ModelInfo& model,
                           const QString& folder)
    : kinds_(make_combo("list_kind")),
      name_(new NameField("list_name", session, run)),
      head_(new NameField("head", session, run)),
      relation_(new NameField("relation", session, run, true)),
      tail_(new NameField("tail", session, run)),
      count_(make_field("list_count", tr("Automatic"), "[1-9][0-9]{0,5}")),
      titles_(make_field("list_titles", tr("Optional: ids, with a title beside each"))),
      name_box_(make_box(labelled(tr("For the name"), name_))),
      count_box_(make_box(labelled(tr("How many"), count_))),
      triple_box_(make_box(row(8, {{labelled(tr("Head"), head_), 1},
                                   {labelled(tr("Relation"), relation_), 1},
                                   {labelled(tr("Tail"), tail_), 1}}))),
      show_(make_button("show_list", tr("Show"), ButtonLook::plain, [this] { emit asked(); })) {
  // The lists that every model with vectors has come after those that this one was trained for, and its predictions.
  std::vector<int> choices = vector_of(model.lists());
  const auto is_common = [](int kind) {
    return kind == api::ListRequest::NEIGHBORS || kind == api::ListRequest::CLUSTERS;
  };
  choices.insert(std::ranges::find_if(choices, is_common), kPredictionsChoice);
  for (const int choice : choices) kinds_->addItem(words_of_choice(choice).title, choice);
  kinds_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  count_box_->setFixedWidth(112);
  QPushButton* choose = make_button("choose_list_titles", tr("Choose…"), ButtonLook::plain, [this, folder] {
    ask_for_file(this, tr("Table of titles"), folder, [this](const QString& file) {
      titles_->setText(file);
      emit asked();
    });
  });
  titles_->setAccessibleName(tr("Table of titles"));
  titles_box_ = make_box(column(4, {make_label(tr("Table of titles")), row(8, {{titles_, 1}, choose})}));
  QBoxLayout* fields = row(8, {{name_box_, 2}, {triple_box_, 6}, count_box_, {titles_box_, 3}});
  fields->addWidget(show_, 0, Qt::AlignBottom);
  setLayout(fields);
  connect(kinds_, &QComboBox::currentIndexChanged, this, [this] {
    count_->clear();
    show_kind();
    emit kind_changed();
  });
  for (NameField* field : {name_, head_, relation_, tail_})
    connect(field, &NameField::entered, this, &ListQuestion::asked);
  for (QLineEdit* field : {count_, titles_}) connect(field, &QLineEdit::returnPressed, this, &ListQuestion::asked);
  kinds_->setAccessibleName(tr("List"));
}

QWidget* ListQuestion::chooser() const { return kinds_; }

std::optional<api::ListRequest::Kind> ListQuestion::kind() const {
  const int choice = kinds_->currentData().toInt();
  return choice == kPredictionsChoice ? std::nullopt : std::optional(static_cast<api::ListRequest::Kind>(choice));
}

ListQuestion::Words ListQuestion::words() const { return words_of_choice(kinds_->currentData().toInt()); }

bool ListQuestion::is_natural() const { return kinds_->currentIndex() == 0; }

void ListQuestion::set_compact(bool compact) {
  compact_ = compact;
  show_kind();
}

void ListQuestion::show_kind() {
  const Words offered = words();
  const bool of_triples = kind() == api::ListRequest::COMPLETIONS;
  if (kinds_->count() == 1) kinds_->hide();
  setVisible(kind().has_value());
  name_box_->setVisible(offered.takes_name);
  triple_box_->setVisible(of_triples);
  count_box_->setVisible(offered.takes_count);
  titles_box_->setHidden(of_triples && compact_);
}

api::ListRequest ListQuestion::list_request() const {
  api::ListRequest request;
  request.set_kind(kind().value_or(api::ListRequest::NEIGHBORS));
  if (words().takes_count) request.set_count(count_->text().toInt());
  if (words().takes_name && !name_->text().isEmpty()) request.add_names(name_->text().toStdString());
  if (!titles_->text().isEmpty()) request.set_titles(titles_->text().toStdString());
  return request;
}

std::optional<api::NameQuery> ListQuestion::open_triple() const {
  constexpr int kUsualCount = 100;
  if (kind() != api::ListRequest::COMPLETIONS || (head_->text() + relation_->text() + tail_->text()).isEmpty())
    return std::nullopt;
  api::NameQuery query;
  query.set_count(count_->text().isEmpty() ? kUsualCount : count_->text().toInt());
  query.set_name(head_->text().toStdString());
  query.set_relation(relation_->text().toStdString());
  query.set_tail(tail_->text().toStdString());
  return query;
}

void ListQuestion::choose_predictions() { kinds_->setCurrentIndex(kinds_->findData(kPredictionsChoice)); }

void ListQuestion::clear_names() {
  for (NameField* field : {name_, head_, relation_, tail_}) field->clear();
}

}  // namespace ty::ui
