#pragma once

#include <map>

#include "widgets/common/banner.h"
#include "widgets/common/job.h"
#include "widgets/common/page.h"
#include "widgets/common/polling.h"
#include "widgets/session/machines.h"
#include "widgets/session/server.h"

namespace ty::ui {

/// One machine's datasets or runs.
template <class List>
struct Listing {
  QString machine;
  std::shared_ptr<const List> list;
};

/// Reads an api::DatasetList or an api::RunList from each machine on its own, so that a slow one holds up no other. A
/// server's last list stays while its link is being mended.
template <class List>
class Listings : public QObject {
 public:
  /// Failures go to the page's banner. `changed` is called whenever a machine has answered or gone.
  Listings(const Machines* machines, Page* page, std::function<void()> changed)
      : QObject(page), machines_(machines), page_(page), changed_(std::move(changed)) {
    connect(machines, &Machines::removed, this, [this](const Session& gone) {
      if (const auto part = parts_.extract(&gone)) delete part.mapped().job;
      changed_();
    });
    connect(machines, &Machines::changed, this, [this] {
      if (page_->isVisible()) reload(search_);
    });
  }

  /// Asks every machine now, for what matches the search.
  void reload(const QString& search = {}) {
    const bool is_other_search = std::exchange(search_, search) != search;
    for (const Session* session : machines_->all()) {
      if (is_other_search && session->server != nullptr) parts_[session].list.reset();
      read(*session);
    }
  }

  /// Asks those machines that have answered, and have had their rest.
  void poll() {
    for (const Session* session : machines_->all()) {
      if (!is_reading(*session) && parts_[session].pace.due()) read(*session);
    }
  }

  /// No machine rests before the next poll.
  void hurry() {
    for (auto& entry : parts_) entry.second.pace.hurry();
  }

  bool is_reading(const Session& session) const {
    const auto found = parts_.find(&session);
    return found != parts_.end() && found->second.job != nullptr && found->second.job->busy();
  }

  bool is_reading() const {
    return std::ranges::any_of(machines_->all(), [this](const Session* session) { return is_reading(*session); });
  }

  /// They are in the order of the machines.
  std::vector<Listing<List>> all() const {
    std::vector<Listing<List>> lists;
    for (const Session* session : machines_->all()) {
      if (const auto found = parts_.find(session); found != parts_.end() && found->second.list)
        lists.push_back({session->machine, found->second.list});
    }
    return lists;
  }

 private:
  struct Part {
    Job* job = nullptr;
    PollPace pace;
    std::shared_ptr<const List> list;
  };

  /// A list, and how many bytes it took on the link.
  using Answer = std::pair<std::shared_ptr<const List>, int64_t>;

  void read(const Session& session) {
    Part& part = parts_[&session];
    if (part.job == nullptr) {
      part.job = new Job(this);
      connect(part.job, &Job::failed, this, [this, &session, &part](const QString&, const api::Failure& failure) {
        if (session.is_reachable()) return page_->banner()->show_failure(failure);
        free_elsewhere(std::exchange(part.list, nullptr));
        changed_();
      });
    }
    part.pace.begin();
    part.job->replace(
        [services = session.services, search = value_of(search_.toStdString()),
         is_far = session.server != nullptr](const Call& call) {
          auto list = std::make_shared<List>();
          if constexpr (std::is_same_v<List, api::RunList>) {
            *list = services->runs.list(search, call);
          } else {
            *list = services->datasets.list(search, call);
          }
          return Answer(list, is_far ? static_cast<int64_t>(list->ByteSizeLong()) : 0);
        },
        [this, &part](Answer answer) {
          if (page_->isVisible()) part.pace.end(answer.second);
          free_elsewhere(std::exchange(part.list, std::move(answer.first)));
          changed_();
        });
  }

  const Machines* machines_;
  Page* page_;
  std::function<void()> changed_;
  QString search_;
  std::map<const Session*, Part> parts_;
};

}  // namespace ty::ui
