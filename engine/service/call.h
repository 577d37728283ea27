#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/core/progress.h"

namespace ty {

/// What a request streams back before its reply: progress, and notices for the person. A notice arrives on the calling
/// thread, and counts even if the request then fails.
struct Call : Progress {
  Call(Progress progress = {}, std::function<void(const Text&)> notices = {})
      : Progress(std::move(progress)), on_notice(std::move(notices)) {}

  std::function<void(const Text&)> on_notice;

  void notify(const Text& notice) const {
    if (on_notice && !notice.empty()) on_notice(notice);
  }
  void notify(const std::vector<Text>& notices) const {
    for (const Text& notice : notices) notify(notice);
  }
};

class Backend;

/// A group of requests. Each takes a message and returns one, may block, may come from any thread, and throws an Error
/// if it fails. An unknown model, dataset or run is an InputError. The classes of engine/remote override each request,
/// and send it to another machine.
class Service {
 public:
  explicit Service(Backend& backend) : backend_(backend) {}
  virtual ~Service() = default;

 protected:
  Backend& backend() const { return backend_; }

 private:
  Backend& backend_;
};

}  // namespace ty
