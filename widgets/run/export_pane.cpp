#include "widgets/run/export_pane.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>

#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/session/preferences.h"
#include "widgets/snapshots/snapshot_picker.h"

namespace ty::ui {

ExportPane::ExportPane(const Session& session, std::string run, const api::RunDetails& details,
                       const Repeated<api::Snapshot>& snapshots, std::optional<int64_t> step)
    : TaskPane(session, std::move(run), tr("Export"), tr("Writes what the run has learned."), tr("Export to…")),
      snapshot_(add_snapshots(snapshots)),
      folder_(session.preferences->export_folder()),
      formats_(model_named(*session.models, details.spec().model()).export_formats()),
      format_(add_formats(formats_)),
      escape_(make_checkbox("escape_formulas", tr("Escape formulas"))) {
  snapshot_->choose(step);
  if (!details.layers().empty()) add_layers(details.layers());
  escape_->setChecked(session.preferences->escapes_formulas());
  fields()->addLayout(
      column(4, {escape_, make_note(tr("In a CSV, keeps a spreadsheet from running a name such as =A1."))}));
  const QString folder = QDir(folder_).dirName();
  add_other_action("save_in_folder",
                   tr("Save in “%1”").arg(plain_caption(fontMetrics().elidedText(folder, Qt::ElideMiddle, 128))),
                   [this] { export_into(folder_); });
  set_ready(!formats_.empty());
}

void ExportPane::add_layers(const Repeated<api::Layer>& layers) {
  layer_ = make_combo("layer");
  layer_->addItem(tr("Input of the last weights"), QString());
  for (const api::Layer& layer : layers) {
    // A loss has no row for each sample.
    if (layer.shape().size() < 2) continue;
    const QString name = to_qt(layer.name());
    layer_->addItem(dotted({name, shape_text({layer.shape().begin() + 1, layer.shape().end()})}), name);
  }
  QWidget* field = make_box(labelled(tr("Layer whose activations are written"), layer_));
  add_result(field);
  field->setVisible(exports_vectors());
  connect(format_, &QButtonGroup::idClicked, field, [this, field] { field->setVisible(exports_vectors()); });
}

bool ExportPane::exports_vectors() const {
  return format_->checkedId() >= 0 && formats_[format_->checkedId()].of_vectors();
}

QString ExportPane::file_name() const {
  return file_stem_for(to_qt(run())) + to_qt(formats_[format_->checkedId()].extension());
}

void ExportPane::act() {
  if (file_name().endsWith('/'))
    return ask_for_folder(this, tr("Choose where the model's folder goes"),
                          [this](const QString& folder) { export_into(folder); });
  ask_where_to_save(this, tr("Export"), file_name(), [this](const QString& file) { export_to(file, false); });
}

void ExportPane::export_to(const QString& path, bool to_free_name) {
  auto request = request_about<api::ExportRequest>(run_ref(run(), snapshot_->step()));
  request.set_to_free_name(to_free_name);
  api::Output& output = *request.mutable_output();
  output.set_path(path.toStdString());
  output.set_keep_formulas(!escape_->isChecked());
  if (layer_ != nullptr && exports_vectors()) output.set_layer(layer_->currentData().toString().toStdString());
  job()->replace(session().request(&ModelService::export_to, request),
                 [this, path](const api::Files& written, const std::vector<Text>& notices) {
                   const QString folder = to_qt(to_path(QDir::cleanPath(path)).parent_path());
                   if (folder != session().preferences->export_folder())
                     session().preferences->set("export_folder", folder);
                   show_written(written, notices);
                 });
}

}  // namespace ty::ui
