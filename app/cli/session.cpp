#include "app/cli/session.h"

#include "app/cli/terminal.h"
#include "engine/models/families.h"
#include "engine/schema/values.h"
#include "engine/workspace/naming.h"

namespace ty::cli {

namespace {

std::optional<int64_t> parse_step(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  const std::optional<int64_t> step = parse_integer(*text);
  if (step && *step >= 0) return step;
  throw InputError(TY_TEXT("\"{0}\" is not a step. Give a number from trainyard-cli snapshots list."), *text);
}

}  // namespace

int64_t count_option(std::string_view option, const std::optional<std::string>& text, int64_t absent, int64_t most) {
  if (!text) return absent;
  if (const int64_t count = parse_integer(*text).value_or(0); count >= 1 && count <= most) return count;
  throw InputError(TY_TEXT("{0} takes a whole number from 1 to {1}, and \"{2}\" is none."), option, most, *text);
}

Session::Session(std::stop_token interrupt) : interrupt_(std::move(interrupt)), models_(all_families()) {}

Workbench& Session::workbench() {
  if (!workbench_) {
    workbench_.emplace(arguments_.workspace ? fs::path(*arguments_.workspace) : Workbench::default_root(),
                       models_.families());
    if (cluster_ != nullptr) workbench_->lead(*cluster_);
    if (!workbench_->recovery_notice().empty()) notice(workbench_->recovery_notice());
  }
  return *workbench_;
}

Progress Session::progress() const {
  return {interrupt_, [](const Text& stage, double fraction) { draw_bar(fraction, stage.str()); }};
}

void Session::notice(const Text& text) {
  if (std::ranges::count(notices_, text) > 0) return;
  print_lines("Note: " + text.str() + "\n");
  notices_.push_back(text);
}

void Session::notice(const std::vector<Text>& texts) {
  for (const Text& text : texts) notice(text);
}

void Session::keep_notices(const std::vector<Text>& texts) {
  notices_.insert(notices_.end(), texts.begin(), texts.end());
}

std::optional<int64_t> Session::step() const { return parse_step(arguments_.step); }
std::optional<int64_t> Session::other_step() const { return parse_step(arguments_.other_step); }

std::string Session::name() const { return arguments_.name ? checked_name(*arguments_.name) : ""; }

fs::path Session::output() const {
  if (arguments_.output == "") throw InputError(TY_TEXT("The name of the file to write is empty. Give a path."));
  return arguments_.output ? fs::absolute(*arguments_.output) : fs::path();
}

ExportOptions Session::export_options() const {
  if (arguments_.layer && !arguments_.output) {
    throw InputError(TY_TEXT("--layer says what to export. Add --export FILE, or leave it out."));
  }
  return {.escape_formulas = !arguments_.no_escape_formulas, .layer = arguments_.layer.value_or("")};
}

}  // namespace ty::cli
