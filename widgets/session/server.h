#pragma once

#include <QObject>

#include "engine/remote/host.h"
#include "widgets/common/job.h"
#include "widgets/session/session.h"
#include "widgets/theme/theme.h"

namespace ty::ui {

/// A Host as the GUI thread sees it, with the session of its workspace. Nothing here blocks, not even the destructor.
class Server : public QObject {
  Q_OBJECT
 public:
  using State = Host::Status::State;

  /// Throws InputError if the address is none. It does not connect yet.
  Server(const QString& address, Host::Asker ask);
  ~Server() override;

  const QString& address() const { return address_; }
  const Session& session() const { return session_; }
  Host::Status status() const;
  bool is_connected() const { return status().state == State::connected; }
  /// A word or two for the state of the link, and their tone.
  QString state_text() const;
  Tone state_tone() const;

  /// Takes the parts of a session that all machines have in common.
  void share(const Session& local);
  /// Connects for the first time, or after a failure.
  void reach();
  /// Ends the link for good. The session stays valid, and its requests are cancelled.
  void hang_up();

 signals:
  void status_changed();

 private:
  QString address_;
  std::shared_ptr<Host> host_;
  Session session_;
  /// It keeps the host's threads from posting to a program that is ending.
  std::stop_source gone_;
  Job* job_ = new Job(this);
};

}  // namespace ty::ui
