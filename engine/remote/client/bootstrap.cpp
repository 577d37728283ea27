#include "engine/remote/client/bootstrap.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>

#include <algorithm>

#include "engine/core/descriptor.h"
#include "engine/core/units.h"
#include "engine/service/messages.h"

namespace ty::remote {
namespace {

constexpr std::chrono::seconds kStallPatience(15);
/// Unpacking onto a busy network disk can take this long.
constexpr double kWorkSeconds = 90;

/// It replies with the system, the version of glibc, whether there may be GPUs, and the parts that are there.
constexpr std::string_view kProbe = R"sh(
say() {{ printf '\n%s %s\n' {mark} "$*"; }}
builds=$HOME/.local/lib/trainyard
here=$builds/{id}
version=$(getconf GNU_LIBC_VERSION)
gpus=no
if [ -e /dev/nvidiactl ] || [ -e /dev/dxg ] || command -v nvidia-smi || command -v sbatch; then gpus=yes; fi
say "$(uname -s)-$(uname -m)" "glibc-${{version#* }}" $gpus $(cd "$here" 2>/dev/null && echo *.done))sh";

/// A build that nobody has started for two months is no longer wanted.
constexpr std::string_view kPrepare = R"sh(
for tool in head dd wc sha256sum tar gzip; do
  command -v $tool || { echo "The program $tool is missing." >&2; exit 1; }
done
mkdir -p "$here" || exit 1
find "$builds" -mindepth 2 -maxdepth 2 -name program.done -mtime +60 -exec sh -c 'rm -rf "${1%/*}"' sh {} ';'
say ready)sh";

/// The shell must not read on after a failure, since what follows is no script. An archive that has come whole is
/// unpacked under a lock, in case another client is doing the same.
constexpr std::string_view kReceive = R"sh(
file=$here/{sha256}.partial
: >>"$file" || exit 1
had=$(wc -c <"$file")
[ "$had" -le {bytes} ] || {{ rm "$file"; had=0; }}
say $had
head -c $(({bytes} - had)) | dd of="$file" bs=1M seek="$had" oflag=seek_bytes conv=notrunc status=none || exit 1
[ -e "$here/{part}.done" ] || [ "$(wc -c <"$file")" -eq {bytes} ] || exit 255
(
  flock 9
  [ ! -e "$here/{part}.done" ] || exit 0
  [ "$(sha256sum <"$file")" = "{sha256}  -" ] || {{ echo "The upload is damaged. Try again." >&2; rm "$file"; exit 1; }}
  tar -C "$here" -xzof "$file" && : >"$here/{part}.done"
) 9>"$here/lock" || exit 1
rm -f "$file"
say done)sh";

/// Pretrained models come from the client, so the server never asks the hub.
constexpr std::string_view kStart = R"sh(
touch "$here/program.done"
cd || exit 1
say starting
HF_HUB_OFFLINE=1 exec "$here/trainyard-cli" {workspace} serve --stdio --lasting)sh";

}  // namespace

Bootstrap::Bootstrap(Ssh& ssh, const BuildParts& build, Progress progress, double patience_seconds)
    : ssh_(ssh), build_(build), progress_(std::move(progress)) {
  run(fmt::format(kProbe, fmt::arg("mark", mark_), fmt::arg("id", build_.id())));
  facts_ = hear(patience_seconds);
  facts_.resize(std::max<size_t>(facts_.size(), 3));
}

void Bootstrap::install() {
  const std::vector<std::string> version = split_at(facts_[1], '.');
  if (facts_[0] != "Linux-x86_64" || version.size() < 2)
    throw Error(TY_TEXT("A server needs Linux with glibc on x86-64, and this one is {0}."), facts_[0]);
  std::vector<std::string> parts = build_.needed_by(
      {.may_have_gpus = facts_[2] == "yes", .glibc_minor = static_cast<int>(whole_number(version[1]).value_or(0))});
  std::erase_if(parts, [this](const std::string& part) { return std::ranges::count(facts_, part + ".done") > 0; });
  if (parts.empty()) return;

  progress_.report(TY_TEXT("Packing Trainyard for the server"), 0);
  run(std::string(kPrepare));
  hear(kWorkSeconds);
  const std::vector<BuildArchive> archives = build_.pack(parts, progress_);
  int64_t all_bytes = 0, sent = 0;
  for (const BuildArchive& archive : archives) all_bytes += static_cast<int64_t>(readable_file_size(archive.file));
  for (size_t at = 0; at < parts.size(); ++at) {
    send_part(parts[at], archives[at], sent, all_bytes);
    sent += static_cast<int64_t>(readable_file_size(archives[at].file));
  }
}

void Bootstrap::send_part(const std::string& part, const BuildArchive& archive, int64_t bytes_before,
                          int64_t all_bytes) {
  const auto bytes = static_cast<int64_t>(readable_file_size(archive.file));
  run(fmt::format(kReceive, fmt::arg("part", part), fmt::arg("sha256", archive.sha256), fmt::arg("bytes", bytes)));
  const Descriptor opened(archive.file, O_RDONLY);
  std::string piece(1 << 18, '\0');
  for (int64_t at = whole_number(joined(hear(kStallPatience.count()))).value_or(0); at < bytes;) {
    progress_.report({TY_TEXT("Installing Trainyard on the server ({0})"), format_bytes(all_bytes)},
                     static_cast<double>(bytes_before + at) / static_cast<double>(all_bytes));
    const size_t count = read_at(opened, archive.file, at, piece);
    if (count == 0 || !write_whole(ssh_.socket(), {piece.data(), count}, progress_.stop, kStallPatience)) {
      progress_.throw_if_cancelled();
      ssh_.fail();
    }
    at += static_cast<int64_t>(count);
  }
  hear(kWorkSeconds);
}

std::string Bootstrap::start(const std::optional<std::string>& workspace) {
  // No shell of the server's sees a tilde in it.
  const std::string folder = workspace && workspace->starts_with("~/") ? workspace->substr(2) : workspace.value_or("");
  run(fmt::format(kStart, fmt::arg("workspace", workspace ? "--workspace " + shell_word(folder) : "")));
  hear(kStallPatience.count());
  return std::move(heard_);
}

void Bootstrap::run(const std::string& script) {
  // The shell reads all of a group before it runs any, and so leaves what comes later to the commands.
  if (!write_whole(ssh_.socket(), "{" + script + "\n}\n", progress_.stop, kStallPatience)) ssh_.fail();
}

std::vector<std::string> Bootstrap::hear(double patience_seconds) {
  for (Stopwatch silence;;) {
    const size_t start = heard_.find(mark_), end = heard_.find('\n', start);
    if (end != std::string::npos) {
      const std::string reply = heard_.substr(start + mark_.size(), end - start - mark_.size());
      heard_.erase(0, end + 1);
      return split_at(reply, ' ');
    }
    const bool has_news = wait_for(ssh_.socket(), POLLIN, progress_.stop, std::chrono::milliseconds(100));
    const bool has_ended = has_news && !read_some(ssh_.socket(), heard_, progress_.stop);
    progress_.throw_if_cancelled();
    if (ssh_.is_asking()) silence = {};
    if (has_ended || ssh_.was_declined() || silence.seconds() > patience_seconds) ssh_.fail();
  }
}

}  // namespace ty::remote
