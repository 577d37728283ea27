#include "app/cli/ssh_prompt.h"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>

#include "app/cli/terminal.h"
#include "engine/core/descriptor.h"

namespace ty::cli {
namespace {

std::optional<std::string> read_line(int terminal, const std::stop_token& withdrawn) {
  for (pollfd typed = {.fd = terminal, .events = POLLIN}; ::poll(&typed, 1, 50) <= 0;) {
    if (withdrawn.stop_requested()) return std::nullopt;
  }
  std::array<char, 4096> line;
  const ssize_t length = ::read(terminal, line.data(), line.size());
  if (length <= 0) return std::nullopt;
  return std::string(line.data(), length - (line[length - 1] == '\n' ? 1 : 0));
}

std::optional<std::string> ask_on_terminal(const Host::Question& question, const std::stop_token& withdrawn) {
  const Descriptor terminal("/dev/tty", O_RDWR);
  const BarPause pause;
  termios before = {};
  ::tcgetattr(terminal.number(), &before);
  termios hidden = before;
  hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
  if (question.kind == Host::Question::Kind::secret) ::tcsetattr(terminal.number(), TCSAFLUSH, &hidden);
  const bool is_notice = question.kind == Host::Question::Kind::notice;
  const std::string text = printable(question.text) + (is_notice ? "\n" : "");
  std::optional<std::string> answer;
  if (::write(terminal.number(), text.data(), text.size()) > 0 && !is_notice)
    answer = read_line(terminal.number(), withdrawn);
  ::tcsetattr(terminal.number(), TCSANOW, &before);
  return answer;
}

}  // namespace

Host::Asker terminal_asker() { return Descriptor("/dev/tty", O_RDWR).failure() == 0 ? ask_on_terminal : Host::Asker(); }

}  // namespace ty::cli
