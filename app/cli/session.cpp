#include "app/cli/session.h"

#include <algorithm>

#include "app/cli/ssh_prompt.h"
#include "app/cli/terminal.h"

namespace ty::cli {

std::optional<int64_t> parse_step(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  const std::optional<int64_t> step = whole_number(*text);
  if (step && *step >= 0) return step;
  throw InputError(TY_TEXT("\"{0}\" is not a step. Give a number from trainyard-cli snapshots list."), *text);
}

int64_t count_option(std::string_view option, const std::optional<std::string>& text, int64_t absent, int64_t most) {
  if (!text) return absent;
  if (const int64_t count = whole_number(*text).value_or(0); count >= 1 && count <= most) return count;
  throw InputError(TY_TEXT("{0} takes a whole number from 1 to {1}, and \"{2}\" is none."), option, most, *text);
}

Session::Session(Arguments arguments, std::stop_token interrupt)
    : arguments_(std::move(arguments)), interrupt_(std::move(interrupt)) {
  if (arguments_.host) host_.emplace(Host::Options{*arguments_.host, arguments_.workspace, terminal_asker()});
  services_ = host_ ? host_->services() : std::make_shared<Services>(arguments_.workspace);
}

void Session::check_link() const {
  const Host::Status status = host_ ? host_->status() : Host::Status{Host::Status::State::connected};
  if (status.state == Host::Status::State::failed) throw Error(status.text);
  if (status.state == Host::Status::State::connected || !interrupt_.stop_requested()) return;
  throw Error(TY_TEXT("The link to {0} is down, so what was begun there may go on. Look again once it is back."),
              host_->address());
}

const api::ModelList& Session::models() {
  if (!models_) models_ = services_->plans.models();
  return *models_;
}

Call Session::call() {
  const auto report = [this](const Text& stage, double fraction) {
    // A log has no bar, and would show no reason for the wait.
    if (host_ && host_->status().state == Host::Status::State::reconnecting)
      std::call_once(link_was_down_, [&] { print_lines(host_->status().text.str() + "\n"); });
    draw_bar(fraction, stage.str());
  };
  return {{interrupt_, report}, [this](const Text& text) { notice(text); }};
}

void Session::notice(const Text& text) {
  if (std::ranges::count(notices_, text.str()) == 0) print_lines("Note: " + notices_.emplace_back(text.str()) + "\n");
}

void Session::keep_notices(const Repeated<api::Text>& texts) {
  std::ranges::transform(texts, std::back_inserter(notices_), english);
}

api::RunRef Session::run() const { return run_ref(arguments_.subject, parse_step(arguments_.step)); }

std::string Session::name() const { return arguments_.name ? valid_name(*arguments_.name) : ""; }

api::Output Session::output() const {
  if (arguments_.output == "") throw InputError(TY_TEXT("The name of the file to write is empty. Give a path."));
  if (arguments_.layer && !arguments_.output) {
    throw InputError(TY_TEXT("--layer says what to export. Add --export FILE, or leave it out."));
  }
  api::Output output;
  if (arguments_.output) output.set_path(std::filesystem::absolute(*arguments_.output));
  output.set_keep_formulas(arguments_.no_escape_formulas);
  output.set_with_shap(arguments_.shap);
  output.set_layer(arguments_.layer.value_or(""));
  return output;
}

api::SpecRequest Session::spec_request() const {
  api::SpecRequest request;
  request.set_subject(arguments_.subject);
  if (arguments_.object) request.set_data(*arguments_.object);
  if (arguments_.preset) request.set_preset(*arguments_.preset);
  add_all(request.mutable_assignments(), arguments_.assignments);
  if (arguments_.devices) request.set_devices(*arguments_.devices);
  if (arguments_.gpu_memory) request.set_gpu_memory(*arguments_.gpu_memory);
  if (arguments_.seed) request.set_seed(*arguments_.seed);
  return request;
}

}  // namespace ty::cli
