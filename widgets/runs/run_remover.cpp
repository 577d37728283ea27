#include "widgets/runs/run_remover.h"

#include "widgets/common/banner.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {
namespace {

struct Removal {
  QStringList runs;
  std::vector<api::Value> trashed;
  QString problem;               ///< Why the last run that stays was not removed.
  std::set<std::string> pinned;  ///< The runs that stay only because they have pinned snapshots.
};

Removal move_to_trash(const RunService& service, const std::set<std::string>& runs, bool force) {
  Removal removal;
  api::RemoveRunRequest request;
  request.set_force(force);
  request.set_to_trash(true);
  for (const std::string& run : runs) {
    try {
      request.set_name(run);
      removal.trashed.push_back(service.remove(request));
      removal.runs << to_qt(run);
    } catch (const Error& refusal) {
      if (failure_of(std::current_exception()).kind() == api::Failure::PINNED) removal.pinned.insert(run);
      removal.problem = describe(refusal);
    }
  }
  return removal;
}

}  // namespace

RunRemover::RunRemover(const Session& session, Banner* banner, QObject* parent)
    : QObject(parent), session_(session), banner_(banner) {
  banner->show_failures_of(job_);
}

RunRemover::~RunRemover() { empty_trash(); }

void RunRemover::remove(const std::set<std::string>& runs, bool force) {
  session_.scheduler->dequeue(runs);
  const auto show_outcome = [this](const Removal& removal) {
    const Remedy insist{tr("Remove anyway"), [this, pinned = removal.pinned] { remove(pinned, true); }};
    if (removal.runs.isEmpty()) {
      return removal.pinned.empty() ? banner_->show_message(Tone::bad, removal.problem)
                                    : banner_->show_message(Tone::warning, removal.problem, insist);
    }
    empty_trash();
    trashed_ = removal.trashed;
    const auto count = static_cast<int>(removal.runs.size());
    const QString done = count == 1 ? tr("Removed “%1” with its snapshots.").arg(removal.runs.front())
                                    : tr("Removed %n runs with their snapshots.", nullptr, count);
    banner_->show_message(removal.problem.isEmpty() ? Tone::quiet : Tone::warning,
                          (done + ' ' + removal.problem).trimmed(), {tr("Undo"), [this] { undo(); }});
    for (const QString& run : removal.runs) emit removed(run);
    emit list_changed();
  };
  job_->add(
      [services = session_.services, runs, force](const Call&) { return move_to_trash(services->runs, runs, force); },
      show_outcome);
}

void RunRemover::undo() {
  job_->add(
      [services = session_.services, trashed = std::exchange(trashed_, {})](const Call&) {
        QString problem;
        for (const api::Value& place : trashed) {
          try {
            services->runs.take_from_trash(place);
          } catch (const Error& refusal) {
            problem = describe(refusal);
          }
        }
        return problem;
      },
      [this](const QString& problem) {
        banner_->show_message(Tone::bad, problem);
        emit list_changed();
      });
}

void RunRemover::forget() {
  if (!std::exchange(trashed_, {}).empty()) banner_->dismiss();
}

void RunRemover::empty_trash() {
  if (trashed_.empty()) return;
  job_->add(
      [services = session_.services, trashed = std::exchange(trashed_, {})](const Call&) {
        for (const api::Value& place : trashed) services->runs.discard(place);
      },
      [] {});
}

}  // namespace ty::ui
