#pragma once

#include <QObject>
#include <vector>

#include "widgets/session/session.h"

namespace ty::ui {

/// This computer and the servers that the person has added. A session stays valid for as long as this object does, even
/// once its server is removed.
class Machines : public QObject {
  Q_OBJECT
 public:
  /// Connects to the servers that the preferences remember. Ssh's questions appear over `window`, which is its parent.
  Machines(Preferences* preferences, QWidget* window);

  /// Until this is called, no session has models, and this computer's has only its devices.
  void open_workspace(std::shared_ptr<Services> services, std::shared_ptr<const api::ModelList> models);

  const Session& local() const { return local_; }
  /// This computer comes first.
  const std::vector<const Session*>& all() const { return all_; }
  bool has_servers() const { return all_.size() > 1; }
  /// Returns the machine that has what a key stands for.
  const Session& of(const QString& key) const;
  /// Returns the server if the path is written HOST:PATH, and otherwise this computer.
  const Session& holder_of(const QString& path) const;
  /// Names the servers whose link is not up, for a page's line of status.
  QString absences() const;
  /// Calls `take` for each machine, now and whenever one is added, for as long as `receiver` lives.
  void follow(const QObject* receiver, const std::function<void(const Session&)>& take) const;

  /// Throws InputError if the address is none, or another server has its name.
  void add(const QString& address);
  /// The server's runs go on.
  void remove(const Session& session);

 signals:
  void added(const ty::ui::Session& session);
  void removed(const ty::ui::Session& session);
  /// A server has been added or removed, or its link has changed.
  void changed();

 private:
  void connect_to(const QString& address);

  QWidget* window_;
  Session local_;
  std::vector<const Session*> all_{&local_};
  /// It keeps those that were removed. The newest comes last.
  std::vector<Server*> servers_;
};

}  // namespace ty::ui
