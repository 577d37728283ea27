#include "engine/service/internal/slurm/selection.h"

#include <algorithm>
#include <array>
#include <map>
#include <regex>

#include "engine/core/error.h"
#include "engine/schema/values.h"

namespace ty::slurm {
namespace {

constexpr int kMostCounted = 4096;
constexpr std::array kOwnKeys = {"gpus", "gpu", "nodes", "ranks", "cores", "memory", "time"};
/// These go to sbatch as they are. None of them changes what the job runs, or where it writes.
constexpr std::array kPassedKeys = {"account",   "qos",       "reservation", "constraint", "nodelist",
                                    "exclude",   "begin",     "dependency",  "licenses",   "nice",
                                    "mail-type", "mail-user", "wckey"};

int count_in(const std::string& key, const std::string& value, int least) {
  const int64_t count = parse_integer(value).value_or(-1);
  if (count >= least && count <= kMostCounted) return static_cast<int>(count);
  throw InputError(TY_TEXT("Slurm's \"{0}\" takes a whole number from {1} to {2}, and \"{3}\" is none."), key, least,
                   kMostCounted, value);
}

int64_t memory_in(const std::string& value) {
  if (value == "none") return 0;
  // Slurm takes a bare number for MiB, and "16G" for GiB.
  std::smatch parts;
  if (!std::regex_match(value, parts, std::regex(R"(([1-9]\d{0,6})(?:([MGT])(?:i?B)?)?)", std::regex::icase)))
    throw InputError(TY_TEXT("\"{0}\" is not an amount of memory for a job. Give one such as 64G, or none."), value);
  const size_t unit = parts[2].matched ? std::string_view("mgt").find(lower_case(parts.str(2))) : 0;
  return std::min<int64_t>(std::stoll(parts.str(1)) << (10 * unit), int64_t{1} << 40) << 20;
}

void assign(Selection& selection, const std::string& key, const std::string& value) {
  if (key == "gpus") {
    selection.gpus = count_in(key, value, 0);
  } else if (key == "gpu") {
    selection.gpu_kind = value;
  } else if (key == "nodes") {
    selection.nodes = count_in(key, value, 1);
  } else if (key == "ranks") {
    selection.ranks = count_in(key, value, 1);
  } else if (key == "cores") {
    selection.cores = count_in(key, value, 1);
  } else if (key == "memory") {
    selection.memory_bytes = memory_in(value);
  } else if (key == "time") {
    selection.minutes = parse_minutes(value);
    if (selection.minutes.value_or(0) == 0)
      throw InputError(TY_TEXT("\"{0}\" is not a time limit. Give minutes, or a time such as 4:00:00 or 2-12."), value);
  } else if (std::ranges::count(kPassedKeys, key) > 0) {
    selection.options.push_back("--" + key + "=" + value);
  } else {
    std::vector<std::string> keys(kOwnKeys.begin(), kOwnKeys.end());
    keys.insert(keys.end(), kPassedKeys.begin(), kPassedKeys.end());
    throw InputError(TY_TEXT("\"{0}\" is not an option of a Slurm job. Choose from: {1}."), key, joined(keys));
  }
}

}  // namespace

bool is_plain(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
    return (letter < 128 && std::isalnum(letter) != 0) ||
           std::string_view("_-.:,@+=/&|*?[]()").find(static_cast<char>(letter)) != std::string_view::npos;
  });
}

Selection parse_selection(std::string_view devices) {
  const std::vector<std::string> parts = split_at(devices, ',');
  const auto refuse = [devices] {
    throw InputError(TY_TEXT("\"{0}\" is not a choice of Slurm's devices. Give one such as {1}."), devices,
                     "slurm:gpu,gpus=2,time=4:00:00");
  };
  if (parts.empty() || !std::ranges::all_of(parts, is_plain)) refuse();
  Selection selection;
  if (const size_t colon = parts[0].find(':'); colon != std::string::npos)
    selection.partition = parts[0].substr(colon + 1);
  // The last value of a key counts. A part without a key goes on with a list, as in "exclude=ash,birch".
  std::map<std::string, std::string> values;
  std::string key;
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    const size_t sign = part->find('=');
    if (sign == std::string::npos ? key.empty() : sign + 1 == part->size()) refuse();
    if (sign == std::string::npos) {
      values[key] += ',' + *part;
    } else {
      key = lower_case(part->substr(0, sign));
      values[key] = part->substr(sign + 1);
    }
  }
  for (const auto& [name, value] : values) assign(selection, name, value);
  return selection;
}

std::optional<int64_t> parse_minutes(std::string_view text) {
  std::match_results<std::string_view::const_iterator> parts;
  const std::regex form(R"((?:(\d{1,5})-)?(\d{1,7})(?::(\d{1,2}))?(?::(\d{1,2}))?)");
  if (!std::regex_match(text.begin(), text.end(), parts, form)) return std::nullopt;
  const auto number = [&parts](int at) -> int64_t { return parts[at].matched ? std::stoll(parts.str(at)) : 0; };
  const bool has_hours = parts[1].matched || parts[4].matched;
  const int64_t seconds =
      has_hours ? ((number(1) * 24 + number(2)) * 60 + number(3)) * 60 + number(4) : number(2) * 60 + number(3);
  return (seconds + 59) / 60;
}

}  // namespace ty::slurm
