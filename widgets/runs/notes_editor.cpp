#include "widgets/runs/notes_editor.h"

#include <QLineEdit>
#include <limits>
#include <mutex>
#include <optional>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"

namespace ty::ui {
namespace {

std::optional<std::string> take_edit(QLineEdit& field) {
  if (!field.isModified()) return {};
  field.setModified(false);
  return field.text().toStdString();
}

}  // namespace

NotesEditor::NotesEditor(Banner* banner) : job_(new Job(this)), tags_(new QLineEdit), note_(new QLineEdit) {
  tags_->setObjectName("tags");
  tags_->setAccessibleName(tr("Tags"));
  tags_->setPlaceholderText(tr("With commas between"));
  note_->setObjectName("note");
  note_->setAccessibleName(tr("Note"));
  note_->setPlaceholderText(tr("What was this run for?"));
  note_->setMaxLength(std::numeric_limits<int>::max());
  setLayout(row(16, {{row(8, {make_label(tr("Tags")), tags_}), 1}, {row(8, {make_label(tr("Note")), note_}), 2}}));
  layout()->setContentsMargins(8, 0, 0, 0);
  banner->show_failures_of(job_);
  for (const QLineEdit* field : {tags_, note_}) connect(field, &QLineEdit::editingFinished, this, &NotesEditor::save);
}

NotesEditor::~NotesEditor() { save(); }

void NotesEditor::show_run(const RunRecord* run) {
  const fs::path folder = run == nullptr ? fs::path() : run->folder;
  if (folder != folder_) {
    save();
  } else if (job_->busy()) {
    return;
  }
  folder_ = folder;
  setEnabled(run != nullptr);
  const RunNotes notes = run == nullptr ? RunNotes() : run->notes;
  for (const auto& [field, text] : {std::pair(tags_, to_qt(joined(notes.tags))), {note_, to_qt(notes.note)}}) {
    if (field->isModified() || field->text() == text) continue;
    field->setText(text);
    field->setCursorPosition(0);
  }
}

void NotesEditor::save() {
  if (!tags_->isModified() && !note_->isModified()) return;
  job_->add(
      [folder = RunFolder(folder_), tags = take_edit(*tags_), note = take_edit(*note_)](const Progress&) {
        // The two fields share a file.
        static std::mutex editing;
        const std::scoped_lock lock(editing);
        RunNotes notes = folder.notes();
        if (tags) notes.tags = split_at(*tags, ',');
        if (note) notes.note = *note;
        folder.set_notes(notes);
      },
      [this] { emit saved(); });
}

}  // namespace ty::ui
