#include "engine/remote/host.h"

#include "engine/remote/client/remote_scheduler.h"
#include "engine/remote/client/remote_services.h"

namespace ty {

Host::Host(Options options)
    : client_(std::make_shared<remote::Client>(std::move(options))),
      services_(std::make_shared<Services>([this](Backend& local) { return remote::remote_parts(client_, local); })) {}

Host::~Host() { close(); }

const std::string& Host::address() const { return client_->connection.address(); }

const std::string& Host::name() const { return client_->name(); }

Host::Status Host::status() const { return client_->connection.status(); }

void Host::connect(const Call& call) { client_->connection.connect(call); }

void Host::close() {
  static_cast<remote::RemoteScheduler&>(services_->scheduler).flush();
  client_->connection.close();
}

}  // namespace ty
