#include "widgets/runs/run_remover.h"

#include "widgets/common/banner.h"
#include "widgets/session/machines.h"
#include "widgets/session/run_scheduler.h"

namespace ty::ui {
namespace {

struct Removal {
  QStringList runs;
  std::vector<RunRemover::Trashed> trashed;
  QString problem;     ///< Why the last run that stays was not removed.
  QStringList pinned;  ///< The runs that stay only because they have pinned snapshots.
};

/// Each run's key, with the services of its machine.
using KeyedRuns = std::map<QString, std::shared_ptr<Services>>;

Removal move_to_trash(const KeyedRuns& runs, bool force) {
  Removal removal;
  api::RemoveRunRequest request;
  request.set_force(force);
  request.set_to_trash(true);
  for (const auto& [key, services] : runs) {
    try {
      request.set_name(name_in(key).toStdString());
      removal.trashed.push_back({services, services->runs.remove(request)});
      removal.runs << key;
    } catch (const Error& refusal) {
      if (failure_of(std::current_exception()).kind() == api::Failure::PINNED) removal.pinned << key;
      removal.problem = describe(refusal);
    }
  }
  return removal;
}

}  // namespace

RunRemover::RunRemover(const Machines* machines, Banner* banner, QObject* parent)
    : QObject(parent), machines_(machines), banner_(banner) {
  banner->show_failures_of(job_);
}

RunRemover::~RunRemover() { empty_trash(); }

void RunRemover::remove(const QStringList& keys, bool force) {
  KeyedRuns runs;
  std::map<const Session*, std::set<std::string>> names;
  for (const QString& key : keys) {
    const Session& session = machines_->of(key);
    runs[key] = session.services;
    names[&session].insert(name_in(key).toStdString());
  }
  for (const auto& [session, own] : names) session->scheduler->dequeue(own);
  const auto show_outcome = [this](const Removal& removal) {
    const Remedy insist{tr("Remove anyway"), [this, pinned = removal.pinned] { remove(pinned, true); }};
    if (removal.runs.isEmpty()) {
      return removal.pinned.empty() ? banner_->show_message(Tone::bad, removal.problem)
                                    : banner_->show_message(Tone::warning, removal.problem, insist);
    }
    empty_trash();
    trashed_ = removal.trashed;
    const auto count = static_cast<int>(removal.runs.size());
    const QString done = count == 1 ? tr("Removed “%1” with its snapshots.").arg(key_text(removal.runs.front()))
                                    : tr("Removed %n runs with their snapshots.", nullptr, count);
    banner_->show_message(removal.problem.isEmpty() ? Tone::quiet : Tone::warning,
                          (done + ' ' + removal.problem).trimmed(), {tr("Undo"), [this] { undo(); }});
    for (const QString& run : removal.runs) emit removed(run);
    emit list_changed();
  };
  job_->add([runs, force](const Call&) { return move_to_trash(runs, force); }, show_outcome);
}

void RunRemover::undo() {
  job_->add(
      [trashed = std::exchange(trashed_, {})](const Call&) {
        QString problem;
        for (const auto& [services, place] : trashed) {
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

void RunRemover::forget(const Session& session) {
  const auto is_there = [&](const Trashed& run) { return run.services == session.services; };
  if (std::erase_if(trashed_, is_there) > 0 && trashed_.empty()) banner_->dismiss();
}

void RunRemover::empty_trash() {
  if (trashed_.empty()) return;
  job_->add(
      [trashed = std::exchange(trashed_, {})](const Call&) {
        for (const auto& [services, place] : trashed) services->runs.discard(place);
      },
      [] {});
}

}  // namespace ty::ui
