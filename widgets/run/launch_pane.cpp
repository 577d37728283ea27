#include "widgets/run/launch_pane.h"

#include <QComboBox>
#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"

namespace ty::ui {

LaunchPane::LaunchPane(const Session& session, std::string run)
    : TaskPane(
          session, std::move(run), tr("Train on other machines"),
          tr("Writes a script for you to start. Every machine must see this workspace and Trainyard at the same paths. The run then shows here as it trains."),
          tr("Write the script…")),
      launcher_(make_combo("launcher")),
      hosts_(make_field("hosts", tr("node1, node2"))),
      nodes_(make_field("nodes", {}, "[1-9][0-9]{0,3}")),
      ranks_(make_field("ranks", {}, "[1-9][0-9]{0,3}")),
      kind_(make_combo("rank_kind")) {
  launcher_->addItems({tr("mpirun"), tr("Slurm")});
  kind_->addItems({tr("GPUs"), tr("CPUs")});
  nodes_->setText("2");
  ranks_->setText("1");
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
  ask_where_to_save(this, tr("Write the script"), to_qt(run()) + ".sh", [this](const QString& path) {
    auto request = request_about<api::ScriptRequest>(run_ref(run()));
    request.set_path(path.toStdString());
    for_slurm() ? request.set_slurm_nodes(nodes_->text().toInt()) : request.set_hosts(hosts_->text().toStdString());
    request.set_ranks_per_machine(ranks_->text().toInt());
    request.set_on_gpus(kind_->currentIndex() == 0);
    write(session().request(&ReportService::write_script, request));
  });
}

}  // namespace ty::ui
