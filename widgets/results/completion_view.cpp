#include "widgets/results/completion_view.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/table/table.h"

namespace ty::ui {

CompletionView::CompletionView(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      problem_(new Banner),
      head_(make_name_field("head", false)),
      relation_(make_name_field("relation", true)),
      tail_(make_name_field("tail", false)),
      table_(new Table("completions",
                       {{tr("Rank"), 64, true}, {tr("Name")}, {tr("Score"), 112, true}, {tr("Known"), 144}})) {
  problem_->show_failures_of(job_);
  table_->make_passive();
  table_->set_placeholder(tr("Give a relation, and its head or its tail. The other end is ranked here."));
  QBoxLayout* fields = row(
      8,
      {{labelled(tr("Head"), head_), 1}, {labelled(tr("Relation"), relation_), 1}, {labelled(tr("Tail"), tail_), 1}});
  fields->addWidget(make_button("complete", tr("Complete"), ButtonLook::plain, [this] { complete(); }), 0,
                    Qt::AlignBottom);
  setLayout(column(16, {fields, problem_, {make_card(column(0, {table_}), 8), 1}}));
}

CompletionView::~CompletionView() {
  job_->add([services = session_.services](const Call&) { services->vectors.release_model(); }, [] {});
}

api::NameQuery CompletionView::query_for(const QString& name, int count) const {
  auto query = request_about<api::NameQuery>(run_ref(run_));
  query.set_name(name.toStdString());
  query.set_count(count);
  return query;
}

QLineEdit* CompletionView::make_name_field(const char* name, bool of_relation) {
  QLineEdit* field = make_field(name, tr("Type for suggestions"));
  auto* names = new QStringListModel(field);
  auto* hints = new QCompleter(names, field);
  hints->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  hints->setWidget(field);
  style_completer(hints);
  connect(hints, qOverload<const QString&>(&QCompleter::activated), field, &QLineEdit::setText);
  connect(field, &QLineEdit::returnPressed, this, [this, hints] {
    if (!hints->popup()->isVisible()) complete();
  });
  connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
    api::NameQuery query = query_for(text, 12);
    query.set_among_relations(of_relation);
    hint_job_->replace(session_.request(&VectorService::suggest, query), [=](const api::Ranking& ranking) {
      QStringList found;
      for (const api::Ranking::Entry& entry : ranking.entries()) found << to_qt(entry.name());
      names->setStringList(found);
      field->hasFocus() && !text.isEmpty() && !found.isEmpty() && !found.contains(text) ? hints->complete()
                                                                                        : hints->popup()->hide();
    });
  });
  return field;
}

void CompletionView::complete() {
  constexpr int kShown = 100;
  problem_->dismiss();
  table_->set_rows({});
  api::NameQuery query = query_for(head_->text(), kShown);
  query.set_relation(relation_->text().toStdString());
  query.set_tail(tail_->text().toStdString());
  job_->replace(session_.request(&VectorService::complete, query), [this](const api::Ranking& found) {
    std::vector<Row> rows;
    for (const api::Ranking::Entry& one : found.entries()) {
      const auto rank = std::ssize(rows) + 1;
      rows.push_back({QString::number(rank),
                      {integer_cell(rank),
                       {to_qt(one.name())},
                       {number_text(one.score())},
                       {.text = one.in_training() ? tr("From training") : QString(), .tone = Tone::quiet}}});
    }
    table_->set_rows(rows);
  });
}

}  // namespace ty::ui
