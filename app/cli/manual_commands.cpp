// The manual page and the shells' completion, from the parser's own list of commands.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/core/version.h"

namespace ty::cli {
namespace {

std::string roff_text(std::string_view text) {
  std::string result = "\\&";
  for (const char letter : text) result += letter == '-' ? "\\-" : (letter == '\\' ? "\\e" : std::string(1, letter));
  return result;
}

std::string roff_options(const CommandOutline& command) {
  std::string text;
  for (const OptionOutline& option : command.options) {
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff_text(option.name), roff_text(option.value),
                        roff_text(option.help));
  }
  return text;
}

std::string roff_commands(const CommandOutline& parent, const std::string& path) {
  std::string text;
  for (const CommandOutline& command : parent.commands) {
    text += roff_commands(command, path + command.name + " ");
    if (!command.commands.empty()) continue;
    std::string title = path + command.name;
    for (const OptionOutline& option : command.options) {
      if (option.is_operand()) title += option.required ? " " + option.name : " [" + option.name + "]";
    }
    text += fmt::format(".SS \"{}\"\n{}.\n{}", roff_text(title), roff_text(command.help), roff_options(command));
  }
  return text;
}

/// One line of a shell's `case` for each command: the words that may follow it.
std::string completion_cases(const CommandOutline& command, const std::string& path, const std::string& models) {
  std::vector<std::string> options = {"--help", "--json", "--workspace"};
  std::vector<std::string> words;
  std::string cases;
  for (const OptionOutline& option : command.options) {
    if (!option.is_operand() && std::ranges::count(options, option.name) == 0) options.push_back(option.name);
    if (option.name == "MODEL") words.push_back(models);
  }
  for (const CommandOutline& inner : command.commands) {
    words.push_back(inner.name);
    cases += completion_cases(inner, path + " " + inner.name, models);
  }
  return cases + fmt::format("    \"{} \"*) depth={} next=\"{}\" flags=\"{}\" ;;\n", path,
                             std::ranges::count(path, ' '), joined(words, " "), joined(options, " "));
}

constexpr std::string_view kBashScript = R"(_trainyard_cli() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} line=" " depth next flags at count=0
  for ((at = 1; at < COMP_CWORD; ++at)); do
    case ${{COMP_WORDS[at]}} in
      --workspace) ((++at)) ;;
      --json) ;;
      *) line+="${{COMP_WORDS[at]}} " && ((++count)) ;;
    esac
  done
  case $line in
{0}  esac
  if [[ $typed == -* ]]; then next=$flags; elif ((count != depth || at > COMP_CWORD)); then next=; fi
  mapfile -t COMPREPLY < <(compgen -W "$next" -- "$typed")
}}
complete -o default -F _trainyard_cli trainyard-cli
)";

constexpr std::string_view kZshScript = R"(#compdef trainyard-cli
local -a given=("${{(@)words[2,CURRENT-1]}}")
local line=" " depth next flags at count=0
for ((at = 1; at <= $#given; ++at)); do
  case $given[at] in
    --workspace) ((++at)) ;;
    --json) ;;
    *) line+="$given[at] " && ((++count)) ;;
  esac
done
case $line in
{0}esac
if [[ $PREFIX == -* ]]; then next=$flags; elif ((count != depth || at > $#given + 1)); then next=; fi
compadd -- ${{=next}} || _files
)";

}  // namespace

Reply show_manual(Session& /*session*/) {
  const CommandOutline program = program_outline();
  const std::string page = fmt::format(
      R"(.TH TRAINYARD\-CLI 1 "" "Trainyard {}"
.SH NAME
trainyard\-cli \- train neural networks, graph embeddings and boosted trees
.SH SYNOPSIS
\fBtrainyard\-cli\fR [\fB\-\-workspace\fR \fIDIR\fR] [\fB\-\-json\fR] \fICOMMAND\fR
.SH DESCRIPTION
{}
Ctrl\-C takes a snapshot and stops. The manual is in /usr/share/doc/trainyard.
.SH OPTIONS
{}.SH COMMANDS
{}.SH "EXIT STATUS"
0 is success, 1 a failed run or check, and 2 bad input or usage.
.SH "SEE ALSO"
\fBtrainyard\fR(1)
)",
      version(), roff_text(program.help), roff_options(program), roff_commands(program, ""));
  return {{{"manual", page}}, page};
}

Reply show_completion(Session& session) {
  const std::string shell = lower_case(session.arguments().subject);
  if (shell != "bash" && shell != "zsh")
    throw InputError(TY_TEXT("There is no completion for \"{0}\". Give bash or zsh."), shell);
  std::vector<std::string> models;
  for (const api::ModelInfo& model : session.models().models()) models.push_back(model.name());
  const std::string cases = completion_cases(program_outline(), "", joined(models, " "));
  const std::string script = fmt::format(fmt::runtime(shell == "bash" ? kBashScript : kZshScript), cases);
  return {{{"script", script}}, script};
}

}  // namespace ty::cli
