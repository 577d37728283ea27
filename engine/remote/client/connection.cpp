#include "engine/remote/client/connection.h"

#include <unistd.h>

#include "engine/core/system_files.h"
#include "engine/remote/client/bootstrap.h"
#include "engine/service/internal/content_hash.h"

namespace ty::remote {
namespace {

/// The server sends something every two seconds.
constexpr std::chrono::seconds kSilencePatience(10);

std::string computer_id() {
  std::error_code absent;
  const std::string machine = fs::exists("/etc/machine-id", absent) ? read_file("/etc/machine-id") : "";
  return hash_of_text((machine.empty() ? host_name() : machine) + std::to_string(::geteuid())).substr(0, 16);
}

}  // namespace

Connection::Pending::Pending(Connection& connection, std::string_view method, const google::protobuf::Message& request,
                             unsigned traits, bool wants_notices)
    : connection_(connection) {
  Exchange exchange;
  wire::Request& message = *exchange.request.mutable_request();
  message.set_method(std::string(method));
  message.set_body(request.SerializeAsString());
  message.set_wants_notices(wants_notices);
  message.set_repeatable((traits & kRepeatable) != 0);
  const std::scoped_lock lock(connection_.mutex_);
  message.set_id(id_ = ++connection_.last_id_);
  connection_.begin();
  connection_.send(connection_.exchanges_[id_] = std::move(exchange));
}

Connection::Pending::~Pending() {
  const std::scoped_lock lock(connection_.mutex_);
  connection_.exchanges_.erase(id_);
  connection_.send([this](wire::Frame& frame) { frame.set_forget(id_); });
}

void Connection::Pending::wait(google::protobuf::Message& reply, const Call& call) {
  std::unique_lock lock(connection_.mutex_);
  Exchange& exchange = connection_.exchanges_.at(id_);
  for (size_t told = 0; !exchange.reply || told < exchange.notices.size();) {
    if (told < exchange.notices.size() || exchange.progress) {
      const Text notice = told < exchange.notices.size() ? exchange.notices[told++] : Text();
      const std::optional<wire::Report> progress = std::exchange(exchange.progress, std::nullopt);
      lock.unlock();
      call.notify(notice);
      if (progress && call.listener) call.listener(text_of(progress->stage()), progress->fraction());
      lock.lock();
      continue;
    }
    if (call.stop.stop_requested()) {
      // Of a request that changes something, the caller must learn how far it came.
      if (exchange.request.request().repeatable() || !exchange.was_sent) throw Cancelled();
      if (!connection_.link_ && !connection_.is_closed_) {
        throw Error(TY_TEXT("The link to {0} is down, so what was begun there may go on. Look again once it is back."),
                    connection_.address());
      }
      if (!std::exchange(exchange.is_cancelled, true))
        connection_.send([this](wire::Frame& frame) { frame.set_cancel(id_); });
    }
    connection_.await_news(lock, call, exchange.is_cancelled ? std::stop_token() : call.stop);
  }
  const wire::Reply answer = std::move(*exchange.reply);
  lock.unlock();
  if (answer.has_failure()) rethrow(answer.failure());
  if (!reply.ParseFromString(answer.body())) throw Error(TY_TEXT("The server's reply makes no sense."));
}

Connection::~Connection() { close(); }

Host::Status Connection::status() const {
  const std::scoped_lock lock(mutex_);
  return status_;
}

std::optional<wire::Welcome> Connection::last_welcome() const {
  const std::scoped_lock lock(mutex_);
  return welcome_;
}

wire::Welcome Connection::welcome(const Call& call) {
  std::unique_lock lock(mutex_);
  for (begin(); !welcome_; call.throw_if_cancelled()) await_news(lock, call, call.stop);
  return *welcome_;
}

void Connection::connect(const Call& call) {
  std::jthread failed;
  std::unique_lock lock(mutex_);
  if (status_.state == State::failed) {
    failed = std::move(thread_);
    status_ = {};
  }
  for (begin(); !link_; call.throw_if_cancelled()) await_news(lock, call, call.stop);
}

void Connection::release(uint64_t view) {
  const std::scoped_lock lock(mutex_);
  send([view](wire::Frame& frame) { frame.set_release(view); });
}

void Connection::close() {
  std::unique_lock lock(mutex_);
  if (std::exchange(is_closed_, true)) return;
  ++changes_;
  changed_.notify_all();
  // The server ends the link once it has heard this, which shows that nothing before it is still on its way.
  send([](wire::Frame& frame) { frame.set_goodbye(true); });
  changed_.wait_for(lock, std::chrono::seconds(1), [this] { return link_ == nullptr; });
  const std::jthread ending = std::move(thread_);
  lock.unlock();
}

void Connection::begin() {
  if (status_.state != State::idle || is_closed_) return;
  status_ = {State::connecting, {TY_TEXT("Connecting to {0}"), address()}};
  thread_ = std::jthread([this](const std::stop_token& closing) { keep_linked(closing); });
}

void Connection::await_news(std::unique_lock<std::mutex>& lock, const Call& call, const std::stop_token& stop) {
  if (is_closed_) throw Cancelled();
  if (status_.state == State::failed) throw Error(status_.text);
  const int64_t seen = changes_;
  if (status_.state != State::connected && call.listener) {
    const Host::Status shown = status_;
    lock.unlock();
    call.listener(shown.text, shown.fraction.value_or(0));
    lock.lock();
  }
  changed_.wait(lock, stop, [&] { return changes_ != seen; });
}

void Connection::send(Exchange& exchange) {
  if (!link_ || is_closed_) return;
  exchange.request.mutable_request()->set_notices_heard(static_cast<int>(exchange.notices.size()));
  link_->send(exchange.request);
  exchange.was_sent = true;
}

void Connection::send(const std::function<void(wire::Frame&)>& fill) {
  wire::Frame frame;
  fill(frame);
  if (link_) link_->send(frame);
}

void Connection::keep_linked(const std::stop_token& closing) {
  try {
    set_status(status());
    const BuildParts build;
    for (int failures = 0;;) {
      try {
        use_one_link(build, failures, closing);
        failures = 0;
      } catch (const LinkLost&) {
        if (!has_reached_server_) throw;
        ++failures;
      }
      std::unique_lock lock(mutex_);
      if (is_closed_) return;
      lock.unlock();
      set_status({State::reconnecting, {TY_TEXT("The link to {0} is down. Reconnecting"), address()}});
      lock.lock();
      const std::chrono::milliseconds pause(failures == 0 ? 0 : std::min(100 << std::min(failures, 6), 5000));
      if (changed_.wait_for(lock, closing, pause, [this] { return is_closed_; })) return;
    }
  } catch (const std::exception&) {
    set_status({State::failed, failure_text(std::current_exception())});
  }
}

void Connection::use_one_link(const BuildParts& build, int failures, const std::stop_token& closing) {
  // A connection that ssh shares may be the very one that has died.
  Ssh ssh(options_, failures == 0);
  const Progress progress{
      closing, [this](const Text& stage, double fraction) { set_status({status().state, stage, fraction}); }};
  // A first login may wait for a person in a browser.
  Bootstrap shell(ssh, build, progress, has_reached_server_ ? 10 + 5 * std::min(failures, 10) : 120);
  has_reached_server_ = true;
  shell.install();
  const auto link =
      std::make_shared<Link>(duplicate(ssh.socket()), duplicate(ssh.socket()), shell.start(options_.workspace));
  const std::stop_callback on_closing(closing, [&link] { link->close(); });

  wire::Frame greeting;
  greeting.mutable_hello()->set_session(session_);
  greeting.mutable_hello()->set_computer(computer_id());
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& entry : exchanges_) greeting.mutable_hello()->add_pending(entry.first);
  }
  link->send(greeting);
  std::optional<wire::Frame> frame;
  do {
    frame = link->receive(3 * kSilencePatience);
    progress.throw_if_cancelled();
    if (!frame) ssh.fail();
    if (frame->has_reply()) rethrow(frame->reply().failure());
  } while (!frame->has_welcome());

  resume(link, frame->welcome());
  set_status({State::connected});
  while ((frame = link->receive(kSilencePatience))) take(*frame);
  const std::scoped_lock lock(mutex_);
  link_.reset();
  ++changes_;
  changed_.notify_all();
}

void Connection::resume(const std::shared_ptr<Link>& link, const wire::Welcome& welcome) {
  const std::scoped_lock lock(mutex_);
  const bool is_new = !welcome_ || welcome_->token() != welcome.token();
  welcome_ = welcome;
  link_ = link;
  for (auto& [id, exchange] : exchanges_) {
    if (exchange.reply) continue;
    if (is_new && exchange.was_sent && !exchange.request.request().repeatable()) {
      const Error restarted(
          TY_TEXT("Trainyard on {0} has been restarted while it worked on this. See how far it came, and try again."),
          address());
      *exchange.reply.emplace().mutable_failure() = failure_of(std::make_exception_ptr(restarted));
      continue;
    }
    send(exchange);
    if (exchange.is_cancelled) send([cancelled = id](wire::Frame& frame) { frame.set_cancel(cancelled); });
  }
}

void Connection::take(const wire::Frame& frame) {
  const std::scoped_lock lock(mutex_);
  const auto found = exchanges_.find(frame.has_reply() ? frame.reply().id() : frame.report().id());
  if (found == exchanges_.end() || found->second.reply) return;
  Exchange& exchange = found->second;
  const auto heard = static_cast<int>(exchange.notices.size());
  // What comes before a notice that was lost with a link comes again after it.
  if (frame.has_reply() && frame.reply().notices() <= heard) exchange.reply = frame.reply();
  if (frame.report().has_stage()) exchange.progress = frame.report();
  if (frame.report().has_notice() && frame.report().notice_number() == heard)
    exchange.notices.push_back(text_of(frame.report().notice()));
  ++changes_;
  changed_.notify_all();
}

void Connection::set_status(Host::Status status) {
  {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
    ++changes_;
    changed_.notify_all();
  }
  if (options_.on_change) options_.on_change();
}

}  // namespace ty::remote
