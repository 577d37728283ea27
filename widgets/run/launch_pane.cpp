#include "widgets/run/launch_pane.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "engine/run/launch_script.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/job.h"

namespace ty::ui {
namespace {

QLineEdit* make_count_field(const char* name, const QString& value) {
  auto* field = new QLineEdit(value);
  field->setObjectName(name);
  field->setValidator(new QRegularExpressionValidator(QRegularExpression("[1-9][0-9]{0,3}"), field));
  return field;
}

}  // namespace

LaunchPane::LaunchPane(const Session& session, std::string run)
    : TaskPane(
          tr("Train on other machines"),
          tr("Writes a script for you to start. Every machine must see this workspace and Trainyard at the same paths. The run then shows here as it trains."),
          tr("Write the script…")),
      session_(session),
      run_(std::move(run)),
      launcher_(make_combo("launcher")),
      hosts_(new QLineEdit),
      nodes_(make_count_field("nodes", "2")),
      ranks_(make_count_field("ranks", "1")),
      kind_(make_combo("rank_kind")) {
  launcher_->addItems({tr("mpirun"), tr("Slurm")});
  kind_->addItems({tr("GPUs"), tr("CPUs")});
  hosts_->setObjectName("hosts");
  hosts_->setPlaceholderText(tr("node1, node2"));
  QWidget* hosts = make_box(labelled(tr("Machines"), hosts_));
  QWidget* nodes = make_box(labelled(tr("Number of machines"), nodes_));
  fields()->addLayout(column(16, {labelled(tr("Started by"), launcher_), hosts, nodes, labelled(tr("Train on"), kind_),
                                  labelled(tr("Processes on each, one a GPU"), ranks_)}));
  const auto check = [this, hosts, nodes] {
    hosts->setHidden(for_slurm());
    nodes->setVisible(for_slurm());
    set_ready(!(for_slurm() ? nodes_ : hosts_)->text().trimmed().isEmpty() && ranks_->hasAcceptableInput());
  };
  connect(launcher_, &QComboBox::currentIndexChanged, this, check);
  for (QLineEdit* field : {hosts_, nodes_, ranks_}) connect(field, &QLineEdit::textChanged, this, check);
  check();
}

bool LaunchPane::for_slurm() const { return launcher_->currentIndex() == 1; }

void LaunchPane::act() {
  const Launch launch{for_slurm() ? "" : hosts_->text().toStdString(), for_slurm() ? nodes_->text().toInt() : 0,
                      ranks_->text().toInt(), kind_->currentIndex() == 0};
  ask_where_to_save(this, tr("Write the script"), to_qt(run_) + ".sh", [this, launch](const QString& path) {
    job()->add(
        [workbench = session_.workbench, run = run_, launch, file = to_path(path)](const Progress&) {
          workbench->check_output(workbench->run_spec(run), file);
          write_launch_script(file, workbench->root(), run, launch);
          return ExportResult{.files = {file}};
        },
        [this](const ExportResult& result) { show_written(result); });
  });
}

}  // namespace ty::ui
