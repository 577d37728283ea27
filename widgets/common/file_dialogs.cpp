#include "widgets/common/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>

#include "widgets/theme/theme.h"

namespace ty::ui {
namespace {

QFileDialog* file_dialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const PathChosen& chosen) {
  auto* dialog = new QFileDialog(parent->window(), title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  catch_up_with_theme(dialog);
  dialog->setFileMode(mode);
  dialog->resize(840, 520);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
  return dialog;
}

}  // namespace

void ask_for_file(QWidget* parent, const QString& title, const QString& folder, const PathChosen& chosen) {
  QFileDialog* dialog = file_dialog(parent, title, QFileDialog::ExistingFile, chosen);
  if (!folder.isEmpty()) dialog->setDirectory(folder);
  // Many a source has no extension, or one of its own, so the first filter hides nothing.
  dialog->setNameFilters(
      {QCoreApplication::translate("FileDialogs", "All files") + " (*)",
       QCoreApplication::translate("FileDialogs", "Tables") +
           " (*.csv *.tsv *.txt *.xlsx *.jsonl *.ndjson *.parquet *.libsvm *.gz)",
       QCoreApplication::translate("FileDialogs", "Graphs and triples") +
           " (*.csv *.tsv *.txt *.dat *.edges *.graphml *.mtx *.nt *.gz)",
       QCoreApplication::translate("FileDialogs", "Arrays and vectors") + " (*.npy *.npz *.vec *.bin)",
       QCoreApplication::translate("FileDialogs", "Pictures") +
           " (*.png *.jpg *.jpeg *.webp *.tif *.tiff *.bmp *.gif)"});
  dialog->open();
}

void ask_for_folder(QWidget* parent, const QString& title, const PathChosen& chosen) {
  QFileDialog* dialog = file_dialog(parent, title, QFileDialog::Directory, chosen);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  dialog->open();
}

void ask_for_file_or_folder(QWidget* parent, const QString& title, const PathChosen& chosen) {
  auto* menu = new QMenu(parent);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  menu->addAction(QCoreApplication::translate("FileDialogs", "A file…"), parent,
                  [=] { ask_for_file(parent, title, {}, chosen); });
  menu->addAction(QCoreApplication::translate("FileDialogs", "A folder…"), parent,
                  [=] { ask_for_folder(parent, title, chosen); });
  menu->popup(QCursor::pos());
}

void ask_where_to_save(QWidget* parent, const QString& title, const QString& suggested_name, const PathChosen& chosen) {
  QFileDialog* dialog = file_dialog(parent, title, QFileDialog::AnyFile, chosen);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(suggested_name.section('.', -1));
  dialog->selectFile(QString(suggested_name).replace('/', '-'));
  dialog->open();
}

QString typed_path(const QString& typed, const QString& folder) {
  const QString path = typed.trimmed();
  return QDir(folder).absoluteFilePath(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path);
}

}  // namespace ty::ui
