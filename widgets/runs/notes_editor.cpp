#include "widgets/runs/notes_editor.h"

#include <QLineEdit>
#include <limits>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace ty::ui {

NotesEditor::NotesEditor(const Session& session, Banner* banner)
    : session_(&session),
      tags_(make_field("tags", tr("With commas between"))),
      note_(make_field("note", tr("What was this run for?"))) {
  tags_->setAccessibleName(tr("Tags"));
  note_->setAccessibleName(tr("Note"));
  note_->setMaxLength(std::numeric_limits<int>::max());
  setLayout(with_margins({8, 0, 0, 0}, row(16, {{row(8, {make_label(tr("Tags")), tags_}), 1},
                                                {row(8, {make_label(tr("Note")), note_}), 2}})));
  banner->show_failures_of(job_);
  for (const QLineEdit* field : {tags_, note_}) connect(field, &QLineEdit::editingFinished, this, &NotesEditor::save);
}

NotesEditor::~NotesEditor() { save(); }

void NotesEditor::show_run(const Session& session, const api::Run* run) {
  const api::Run& shown = run == nullptr ? api::Run::default_instance() : *run;
  if (shown.path() != run_.path() || &session != session_) {
    save();
  } else if (job_->busy()) {
    return;
  }
  session_ = &session;
  run_ = run_ref(shown);
  setEnabled(run != nullptr);
  if (!tags_->isModified()) shown_tags_ = vector_of(shown.tags());
  for (const auto& [field, text] :
       {std::pair(tags_, to_qt(joined(vector_of(shown.tags())))), {note_, to_qt(shown.note())}}) {
    if (field->isModified() || field->text() == text) continue;
    field->setText(text);
    field->setCursorPosition(0);
  }
}

void NotesEditor::save() {
  if (!tags_->isModified() && !note_->isModified()) return;
  auto edit = request_about<api::NotesEdit>(run_);
  if (note_->isModified()) edit.set_note(note_->text().toStdString());
  if (tags_->isModified()) {
    add_all(edit.mutable_replace_tags(), shown_tags_);
    shown_tags_ = split_at(tags_->text().toStdString(), ',');
    add_all(edit.mutable_add_tags(), shown_tags_);
  }
  for (QLineEdit* field : {tags_, note_}) field->setModified(false);
  job_->add(session_->request(&RunService::edit_notes, edit), [this] { emit saved(); });
}

}  // namespace ty::ui
