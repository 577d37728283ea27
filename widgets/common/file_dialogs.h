#pragma once

// None of these waits: `chosen` is called later, and only if the person chose something.

#include <QString>
#include <functional>

class QWidget;

namespace ty::ui {

using PathChosen = std::function<void(const QString& path)>;

void ask_for_file(QWidget* parent, const QString& title, const QString& folder, const PathChosen& chosen);
void ask_for_folder(QWidget* parent, const QString& title, const PathChosen& chosen);
/// No dialog takes both, so a small menu at the pointer asks which it is.
void ask_for_file_or_folder(QWidget* parent, const QString& title, const PathChosen& chosen);
/// Asks before replacing a file. A name that is typed without an extension gets that of `suggested_name`.
void ask_where_to_save(QWidget* parent, const QString& title, const QString& suggested_name, const PathChosen& chosen);

/// Returns the path that a person has typed, with a tilde expanded, and starting from `folder` if it is relative.
QString typed_path(const QString& typed, const QString& folder);

}  // namespace ty::ui
