#include "engine/remote/server/session.h"

#include <algorithm>

namespace ty::remote {
namespace {

constexpr double kReportSeconds = 0.1;
/// How long a client is waited for: briefly if it can simply ask again, and otherwise through a long weekend.
constexpr double kShortWaitSeconds = 30 * 60;
constexpr double kLongWaitSeconds = 4 * 24 * 3600;

bool has_ended(const std::future<void>& thread) {
  return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

Session::Session(Services& services, SchedulerLog& scheduler, const std::optional<std::string>& computer)
    : workspace_(computer ? services.storage.root().value() : ""), views_(services, router_) {
  router_.add_services(services);
  router_.add<wire::SchedulerQuery>("scheduler.sync",
                                    [&scheduler](const auto& query, const Call&) { return scheduler.answer(query); });
  if (computer) mirror_.emplace(services, *computer).route(router_);
}

Session::~Session() {
  closing_.request_stop();
  threads_.clear();
}

void Session::attach(const std::shared_ptr<Link>& link, const wire::Hello* hello) {
  const std::scoped_lock lock(mutex_);
  if (link_) link_->close();
  link_ = link;
  if (hello == nullptr) return;
  forget_all_but(hello->pending());
  wire::Frame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_token(token_);
  welcome.set_workspace(workspace_);
  welcome.set_mirror(mirror_->root().native());
  welcome.set_hub_cache(mirror_->hub_cache().native());
  welcome.set_home(fs::current_path().native());
  send(frame);
}

void Session::detach(const Link& link) {
  const std::scoped_lock lock(mutex_);
  if (link_.get() != &link) return;
  link_.reset();
  since_link_ = {};
}

bool Session::is_over() {
  const std::scoped_lock lock(mutex_);
  threads_.remove_if(has_ended);
  if (link_ || !threads_.empty()) return false;
  const bool can_ask_again = std::ranges::all_of(requests_, [](const auto& one) { return one.second->repeatable; });
  return has_left_ || since_link_.seconds() > (can_ask_again ? kShortWaitSeconds : kLongWaitSeconds);
}

void Session::take(const wire::Frame& frame, const Link& from) {
  if (frame.has_release()) return views_.release(frame.release());
  std::unique_lock lock(mutex_);
  if (link_.get() != &from) return;
  if (frame.has_cancel() && requests_.contains(frame.cancel())) requests_[frame.cancel()]->stop.request_stop();
  if (frame.has_forget()) forget(frame.forget());
  if (frame.has_goodbye()) {
    has_left_ = true;
    forget_all_but({});
  }
  const std::shared_ptr<Work> work = frame.has_request() ? admit(frame.request()) : nullptr;
  if (!work) return;
  // The pieces of an upload are written in the order in which they came.
  if (frame.request().method() == "files.write") {
    lock.unlock();
    return carry_out(frame.request(), *work);
  }
  threads_.remove_if(has_ended);
  threads_.push_back(
      std::async(std::launch::async, [this, request = frame.request(), work] { carry_out(request, *work); }));
}

void Session::send(const wire::Frame& frame) const {
  if (link_) link_->send(frame);
}

std::shared_ptr<Session::Work> Session::admit(const wire::Request& request) {
  const auto [entry, is_new] = requests_.try_emplace(request.id());
  std::shared_ptr<Work>& work = entry->second;
  if (is_new) {
    work = std::make_shared<Work>(
        Work{.trains = request.method() == "training.train", .repeatable = request.repeatable()});
    return work;
  }
  for (size_t at = request.notices_heard(); at < work->notices.size(); ++at) send(work->notices[at]);
  if (work->reply) send(*work->reply);
  return nullptr;
}

void Session::forget(uint64_t id) {
  const auto forgotten = requests_.extract(id);
  if (forgotten && !forgotten.mapped()->trains) forgotten.mapped()->stop.request_stop();
}

void Session::forget_all_but(const google::protobuf::RepeatedField<uint64_t>& ids) {
  for (const auto& entry : std::map(requests_)) {
    if (std::ranges::count(ids, entry.first) == 0) forget(entry.first);
  }
}

void Session::carry_out(const wire::Request& request, Work& work) {
  const std::stop_callback on_closing(closing_.get_token(), [&work] { work.stop.request_stop(); });
  const auto report = [&request] {
    wire::Frame frame;
    frame.mutable_report()->set_id(request.id());
    return frame;
  };
  Stopwatch since_report;
  Call call({work.stop.get_token(), [&](const Text& stage, double fraction) {
               if (since_report.seconds() < kReportSeconds) return;
               since_report = {};
               wire::Frame frame = report();
               *frame.mutable_report()->mutable_stage() = to_message(stage);
               frame.mutable_report()->set_fraction(fraction);
               const std::scoped_lock lock(mutex_);
               send(frame);
             }});
  if (request.wants_notices()) {
    call.on_notice = [&](const Text& notice) {
      wire::Frame frame = report();
      *frame.mutable_report()->mutable_notice() = to_message(notice);
      const std::scoped_lock lock(mutex_);
      frame.mutable_report()->set_notice_number(static_cast<int>(work.notices.size()));
      send(work.notices.emplace_back(std::move(frame)));
    };
  }
  wire::Frame frame;
  wire::Reply& reply = *frame.mutable_reply();
  reply.set_id(request.id());
  try {
    reply.set_body(router_.answer(request.method(), request.body(), call));
  } catch (const std::exception&) {
    *reply.mutable_failure() = failure_of(std::current_exception());
  }
  const std::scoped_lock lock(mutex_);
  reply.set_notices(static_cast<int>(work.notices.size()));
  send(work.reply.emplace(std::move(frame)));
}

}  // namespace ty::remote
