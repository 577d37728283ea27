#include "widgets/results/completion_view.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QStyledItemDelegate>

#include "engine/family/points.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/table/table.h"

namespace ty::ui {

CompletionView::CompletionView(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      job_(new Job(this)),
      hint_job_(new Job(this)),
      problem_(new Banner),
      head_(make_field("head", VectorRole::main)),
      relation_(make_field("relation", VectorRole::relation)),
      tail_(make_field("tail", VectorRole::main)),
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

template <class Work, class Done>
void CompletionView::ask(Job* job, const Work& work, const Done& done) {
  job->replace(
      [workbench = session_.workbench, run = run_, opened = model_, work](const Progress& progress) {
        const std::shared_ptr<const Model> model = opened ? opened : workbench->open_model(run, std::nullopt, progress);
        return std::pair(model, work(*model));
      },
      [this, done, was_open = model_ != nullptr](const auto& answer) {
        if (!was_open) model_ = answer.first;
        done(answer.second);
      });
}

QLineEdit* CompletionView::make_field(const char* name, VectorRole role) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  field->setPlaceholderText(tr("Type for suggestions"));
  auto* names = new QStringListModel(field);
  auto* hints = new QCompleter(names, field);
  hints->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  hints->setWidget(field);
  hints->popup()->setItemDelegate(new QStyledItemDelegate(hints));
  set_look(hints->popup(), "suggestions");
  catch_up_with_theme(hints->popup());
  follow_theme(hints->popup());
  connect(hints, qOverload<const QString&>(&QCompleter::activated), field, &QLineEdit::setText);
  connect(field, &QLineEdit::returnPressed, this, [this, hints] {
    if (!hints->popup()->isVisible()) complete();
  });
  connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
    const auto find = [role, typed = text.toStdString()](const Model& model) {
      const Names all = embedding_of(model, role)->names;
      QStringList found;
      for (const uint32_t row : search_names(all, typed, 12)) {
        // A reciprocal is asked by leaving the head open.
        if (role != VectorRole::relation || !all[row].ends_with("^-1")) found << to_qt(std::string(all[row]));
      }
      return found;
    };
    ask(hint_job_, find, [=](const QStringList& found) {
      names->setStringList(found);
      field->hasFocus() && !text.isEmpty() && !found.isEmpty() && !found.contains(text) ? hints->complete()
                                                                                        : hints->popup()->hide();
    });
  });
  return field;
}

void CompletionView::complete() {
  constexpr int64_t kShown = 100;
  problem_->dismiss();
  table_->set_rows({});
  const OpenTriple triple{head_->text().toStdString(), relation_->text().toStdString(), tail_->text().toStdString()};
  ask(
      job_, [triple](const Model& model) { return complete_triple(model, triple, kShown); },
      [this](const std::vector<Completion>& found) {
        std::vector<Row> rows;
        for (const Completion& one : found) {
          const auto rank = std::ssize(rows) + 1;
          rows.push_back({QString::number(rank),
                          {integer_cell(rank),
                           {to_qt(one.name)},
                           {number_text(one.score)},
                           {.text = one.in_training ? tr("From training") : QString(), .tone = Tone::quiet}}});
        }
        table_->set_rows(rows);
      });
}

}  // namespace ty::ui
