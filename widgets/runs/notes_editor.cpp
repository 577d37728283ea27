#include "widgets/runs/notes_editor.h"

#include <QLineEdit>
#include <limits>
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

/// Adds the tags that somebody else gave the run while the person was typing.
std::vector<std::string> with_others_tags(std::vector<std::string> typed, const std::vector<std::string>& shown,
                                          const std::vector<std::string>& stored) {
  std::ranges::copy_if(stored, std::back_inserter(typed),
                       [&](const std::string& tag) { return std::ranges::count(shown, tag) == 0; });
  return typed;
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
  if (!tags_->isModified()) shown_tags_ = notes.tags;
  for (const auto& [field, text] : {std::pair(tags_, to_qt(joined(notes.tags))), {note_, to_qt(notes.note)}}) {
    if (field->isModified() || field->text() == text) continue;
    field->setText(text);
    field->setCursorPosition(0);
  }
}

void NotesEditor::save() {
  if (!tags_->isModified() && !note_->isModified()) return;
  const std::optional<std::string> tags = take_edit(*tags_);
  job_->add(
      [folder = RunFolder(folder_), shown = shown_tags_, tags, note = take_edit(*note_)](const Progress&) {
        folder.edit_notes([&](RunNotes& notes) {
          if (tags) notes.tags = with_others_tags(split_at(*tags, ','), shown, notes.tags);
          if (note) notes.note = *note;
        });
      },
      [this] { emit saved(); });
  if (tags) shown_tags_ = split_at(*tags, ',');
}

}  // namespace ty::ui
