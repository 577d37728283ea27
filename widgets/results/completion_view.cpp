#include "widgets/results/completion_view.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/results/name_field.h"
#include "widgets/table/table.h"

namespace ty::ui {

CompletionView::CompletionView(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      problem_(new Banner),
      head_(new NameField("head", session, run_)),
      relation_(new NameField("relation", session, run_, true)),
      tail_(new NameField("tail", session, run_)),
      table_(new Table("completions",
                       {{tr("Rank"), 64, true}, {tr("Name")}, {tr("Score"), 112, true}, {tr("Known"), 144}})) {
  problem_->show_failures_of(job_);
  for (NameField* field : {head_, relation_, tail_})
    connect(field, &NameField::entered, this, &CompletionView::complete);
  table_->make_passive();
  table_->set_placeholder(tr("Give a relation, and its head or its tail. The other end is ranked here."));
  QBoxLayout* fields = row(
      8,
      {{labelled(tr("Head"), head_), 1}, {labelled(tr("Relation"), relation_), 1}, {labelled(tr("Tail"), tail_), 1}});
  fields->addWidget(make_button("complete", tr("Complete"), ButtonLook::plain, [this] { complete(); }), 0,
                    Qt::AlignBottom);
  setLayout(column(16, {fields, problem_, {make_card(column(0, {table_}), 8), 1}}));
}

void CompletionView::complete() {
  constexpr int kShown = 100;
  problem_->dismiss();
  table_->set_rows({});
  auto query = request_about<api::NameQuery>(run_ref(run_));
  query.set_count(kShown);
  query.set_name(head_->text().toStdString());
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
