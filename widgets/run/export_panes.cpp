#include "widgets/run/export_panes.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>

#include "engine/workspace/naming.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"
#include "widgets/forms/field_editor.h"
#include "widgets/run/run_watcher.h"
#include "widgets/session/preferences.h"

namespace ty::ui {
namespace {

QCheckBox* add_escape_tick(QBoxLayout* fields) {
  auto* tick = new QCheckBox(ExportPane::tr("Escape formulas"));
  tick->setObjectName("escape_formulas");
  tick->setChecked(ExportOptions().escape_formulas);
  fields->addLayout(
      column(4, {tick, make_paragraph(ExportPane::tr("In a CSV, keeps a spreadsheet from running a name such as =A1."),
                                      Tone::quiet, TextSize::small)}));
  return tick;
}

/// An export may be several files with one stem, so none that is there may begin with it.
fs::path free_export_file(const fs::path& folder, const std::string& run, const std::string& extension) {
  FileSystem::real().create_folders(folder);
  const std::vector<fs::path> others = folder_entries(folder);
  const auto is_taken = [&](const std::string& stem) {
    return std::ranges::any_of(others,
                               [&](const fs::path& file) { return file.filename().string().starts_with(stem + '.'); });
  };
  return folder / (free_name(file_stem_for(to_qt(run)).toStdString(), is_taken) + extension);
}

}  // namespace

ExportPane::ExportPane(const Session& session, std::string run, const RunFacts& facts, std::optional<int64_t> step)
    : TaskPane(tr("Export"),
               step ? tr("Writes what the run had learned at step %1.").arg(integer_text(*step))
                    : tr("Writes what the run has learned, as of its newest good snapshot."),
               tr("Export to…")),
      session_(session),
      run_(std::move(run)),
      step_(step),
      folder_(session.preferences->export_folder()),
      formats_(facts.export_formats),
      format_(add_formats(formats_)) {
  if (!facts.layers.empty()) add_layers(facts.layers);
  escape_ = add_escape_tick(fields());
  const QString folder = QDir(folder_).dirName();
  add_other_action("save_in_folder",
                   tr("Save in “%1”").arg(plain_caption(fontMetrics().elidedText(folder, Qt::ElideMiddle, 128))),
                   [this] { export_to({}); });
  set_ready(!formats_.empty());
}

void ExportPane::add_layers(const std::vector<LayerOutline>& layers) {
  layer_ = make_combo("layer");
  layer_->addItem(tr("Input of the last weights"), QString());
  for (const LayerOutline& layer : layers) {
    // A loss has no row for each sample.
    if (layer.shape.size() < 2) continue;
    const QString name = to_qt(layer.name);
    layer_->addItem(dotted({name, shape_text({layer.shape.begin() + 1, layer.shape.end()})}), name);
  }
  QWidget* field = make_box(labelled(tr("Layer whose activations are written"), layer_));
  add_result(field);
  field->setVisible(exports_vectors());
  connect(format_, &QButtonGroup::idClicked, field, [this, field] { field->setVisible(exports_vectors()); });
}

bool ExportPane::exports_vectors() const {
  return format_->checkedId() >= 0 && std::ranges::count(embedding_formats(), formats_[format_->checkedId()].extension,
                                                         &ExportFormat::extension) > 0;
}

void ExportPane::act() {
  ask_where_to_save(this, tr("Export"), file_stem_for(to_qt(run_)) + to_qt(formats_[format_->checkedId()].extension),
                    [this](const QString& file) { export_to(to_path(file)); });
}

void ExportPane::export_to(const fs::path& file) {
  const QString layer = layer_ != nullptr && exports_vectors() ? layer_->currentData().toString() : QString();
  job()->replace(
      [workbench = session_.workbench, run = run_, step = step_, file, folder = to_path(folder_),
       extension = formats_[format_->checkedId()].extension,
       options = ExportOptions{escape_->isChecked(), layer.toStdString()}](const Progress& progress) {
        const fs::path output = file.empty() ? free_export_file(folder, run, extension) : file;
        workbench->check_export(workbench->run_spec(run), output);
        return with_newest_model(
            *workbench, run, progress, [&](const Model& model) { return model.export_to(output, options, progress); },
            step);
      },
      [this, file](const ExportResult& result) {
        if (!file.empty()) session_.preferences->set("export_folder", to_qt(file.parent_path()));
        show_written(result);
      });
}

PredictPane::PredictPane(const Session& session, std::string run, const RunFacts& facts)
    : TaskPane(tr("Score a file"), tr("Writes a CSV with a prediction for each sample of a file, in the same order."),
               tr("Score and save to…")),
      session_(session),
      run_(std::move(run)),
      input_(new FieldEditor(
          {.key = "input",
           .label = TY_TEXT("File to score"),
           .help = TY_TEXT("Samples like those of the dataset. Rows have the same names. For a folder, type its path."),
           .type = FieldType::path})) {
  input_->browse_from(to_qt(facts.spec.dataset.source.parent_path()));
  fields()->addWidget(input_);
  escape_ = add_escape_tick(fields());
  set_ready(false);
  connect(input_, &FieldEditor::edited, this, [this] { set_ready(input_->value().has_value()); });
}

void PredictPane::act() {
  const fs::path input = *input_->value();
  const auto score_to = [this, input](const QString& file) {
    job()->replace(
        [workbench = session_.workbench, run = run_, input, output = to_path(file),
         options = ExportOptions{escape_->isChecked()}](const Progress& progress) {
          check_export_path(output, {{".csv", TY_TEXT("CSV")}});
          workbench->check_output(workbench->run_spec(run), output, input);
          return with_newest_model(*workbench, run, progress, [&](const Model& model) {
            return model.predict(workbench->data_file(run, input), output, options, progress);
          });
        },
        [this](const ExportResult& result) { show_written(result); });
  };
  ask_where_to_save(this, tr("Save the scores"), to_qt(input.stem()) + "-scores.csv", score_to);
}

}  // namespace ty::ui
