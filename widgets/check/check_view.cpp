#include "widgets/check/check_view.h"

#include <QFileInfo>
#include <QStackedLayout>
#include <QTabBar>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/page.h"
#include "widgets/samples/sample_view.h"
#include "widgets/session/preferences.h"

namespace ty::ui {
namespace {

struct KindOfFinding {
  std::optional<SampleTable> DataFindings::* table;
  QString tab;
  QString advice;
};

std::array<KindOfFinding, 3> kinds_of_findings() {
  return {{{&DataFindings::wrong_labels, CheckView::tr("Wrong labels"),
            CheckView::tr("The rest of the data suggests another label for these. Look at each before you change it.")},
           {&DataFindings::leaks, CheckView::tr("Leaks"),
            CheckView::tr("These repeat a sample of another split, which can flatter a score. Keep each on one side.")},
           {&DataFindings::duplicates, CheckView::tr("Duplicates"),
            CheckView::tr("These repeat a sample of their own split, which then counts twice.")}}};
}

}  // namespace

CheckView::CheckView(const Session& session, std::string run)
    : session_(session),
      run_(std::move(run)),
      outcome_(named("check_outcome", new Banner)),
      pages_(new QStackedLayout),
      kinds_(named("findings", new QTabBar)),
      advice_(make_paragraph()),
      samples_(new SampleView(session, run_)) {
  setObjectName("check");
  for (const Job* job : {job_, save_job_}) outcome_->show_failures_of(job);
  kinds_->setAccessibleName(tr("Findings"));
  kinds_->setDrawBase(false);
  kinds_->setExpanding(false);
  kinds_->setUsesScrollButtons(false);
  for (const KindOfFinding& kind : kinds_of_findings()) kinds_->addTab(kind.tab);
  advice_->setContentsMargins(8, 0, 8, 0);
  samples_->hide_save_button();
  setLayout(column(8, {outcome_, {pages_, 1}, new BusyBar(job_)}));
  // The pages are added after setLayout(), since a stack without a parent would show its first page as a window.
  const QString purpose = tr("Finds likely wrong labels, leaks between the splits, and near-duplicates.");
  pages_->addWidget(
      make_empty_state("search", tr("Check my data"), purpose,
                       row(0, {make_button("start_check", tr("Check now"), ButtonLook::plain, [this] { check(); })})));
  pages_->addWidget(make_empty_state("search", tr("Checking the data…"), purpose, row(0)));
  QBoxLayout* head = row(8, {{advice_, 1},
                             make_button("check_again", tr("Check again"), ButtonLook::flat, [this] { check(); }),
                             make_button("save_findings", tr("Save to…"), ButtonLook::plain, [this] { save(); })});
  pages_->addWidget(make_card(column(8, {kinds_, head, {samples_, 1}}), 8));
  connect(job_, &Job::busy_changed, this, [this](bool busy) {
    pages_->setCurrentIndex(busy ? kChecking : findings_ ? kChecked : kUnchecked);
  });
  connect(kinds_, &QTabBar::currentChanged, this, &CheckView::show_kind);
  latest_job_->add(session.request(&CheckService::latest, run_ref(run_)), [this](std::optional<DataFindings> kept) {
    if (!kept || findings_) return;
    job_->cancel();
    outcome_->show_message(Tone::accent, translated(kept->notices));
    show_findings(std::move(*kept));
  });
}

bool CheckView::suits(const api::ModelInfo& model, const api::RunSpec& spec) {
  const auto label = spec.settings().find("label");
  return model.kind() == "table" || model.kind() == "images" ||
         (model.kind() == "graph" && label != spec.settings().end() && !label->second.empty());
}

void CheckView::check_once() {
  if (!findings_ && !job_->busy()) check();
}

void CheckView::check() {
  outcome_->dismiss();
  job_->replace([services = session_.services, request = request_about<api::ExportRequest>(run_ref(run_))](
                    const Call& call) { return services->checks.check(request, call); },
                [this](DataFindings findings, const std::vector<Text>& notices) {
                  outcome_->show_message(Tone::accent, translated(notices));
                  show_findings(std::move(findings));
                });
}

void CheckView::show_findings(DataFindings findings) {
  findings_ = std::move(findings);
  const std::array kinds = kinds_of_findings();
  for (int at = static_cast<int>(kinds.size()) - 1; at >= 0; --at) {
    const std::optional<SampleTable>& table = *findings_.*kinds.at(at).table;
    kinds_->setTabText(at,
                       table ? QString("%1 (%2)").arg(kinds.at(at).tab, integer_text(table->rows)) : kinds.at(at).tab);
    if (table && table->rows > 0) kinds_->setCurrentIndex(at);
  }
  show_kind();
  pages_->setCurrentIndex(kChecked);
}

void CheckView::show_kind() {
  const KindOfFinding kind = kinds_of_findings().at(kinds_->currentIndex());
  const std::optional<SampleTable>& table = *findings_.*kind.table;
  advice_->setText(table && table->rows > 0 ? kind.advice : QString());
  samples_->set_placeholder(table ? tr("None was found.") : tr("This data cannot be checked for that."));
  samples_->show_samples(
      tr("Among %1 samples, at step %2").arg(integer_text(findings_->samples), integer_text(findings_->step)),
      table.value_or(SampleTable()));
}

void CheckView::save() {
  ask_where_to_save(this, tr("Save the list"), file_stem_for(to_qt(run_)) + "-check.csv", [this](const QString& file) {
    auto request = request_about<api::ExportRequest>(run_ref(run_));
    *request.mutable_output() = session_.preferences->output_to(file);
    save_job_->add([services = session_.services, request,
                    list = findings_->list](const Call& call) { return services->results.save(request, list, call); },
                   [this, file](const api::Files&, const std::vector<Text>& notices) {
                     const QString wrote = tr("Wrote %1").arg(QFileInfo(file).fileName());
                     outcome_->show_message(Tone::good, (wrote + '\n' + translated(notices)).trimmed());
                   });
  });
}

}  // namespace ty::ui
