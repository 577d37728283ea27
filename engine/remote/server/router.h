#pragma once

#include <functional>
#include <map>
#include <string>
#include <type_traits>

#include "engine/remote/wire.pb.h"
#include "engine/service/services.h"

namespace ty::remote {

/// Finds the function that answers a request, by the method's name. Once it is filled, any thread may call it.
class Router {
 public:
  /// `answer(request, call)` returns a message, or nothing.
  template <class Request, class Answer>
  void add(const std::string& method, Answer answer) {
    answers_[method] = [answer](const std::string& body, const Call& call) -> std::string {
      Request request;
      if (!request.ParseFromString(body)) throw InputError(TY_TEXT("The request makes no sense."));
      if constexpr (std::is_void_v<decltype(answer(request, call))>) {
        answer(request, call);
        return {};
      } else {
        return answer(request, call).SerializeAsString();
      }
    };
  }

  /// Adds every request that takes a message and gives one. The services must outlive this object.
  void add_services(Services& services);
  std::string answer(const std::string& method, const std::string& body, const Call& call) const;

 private:
  std::map<std::string, std::function<std::string(const std::string&, const Call&)>> answers_;
};

}  // namespace ty::remote
