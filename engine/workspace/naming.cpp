#include "engine/workspace/naming.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <cwctype>

#include "engine/core/error.h"
#include "engine/data/dispatch.h"
#include "engine/data/splits.h"

namespace ty {
namespace {

constexpr size_t kMostNameBytes = 255;
constexpr size_t kHintBytes = 40;

bool is_control_byte(unsigned char byte) { return byte < ' ' || byte == 0x7F; }

std::wstring lowered_letters(const std::string& text) {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t before = ::uselocale(utf8);
  std::wstring letters(text.size(), L'\0');
  // Of text that is not UTF-8, the part before the first bad byte is left.
  std::mbstowcs(letters.data(), text.c_str(), letters.size());
  letters.resize(std::wcslen(letters.c_str()));
  for (wchar_t& letter : letters) letter = static_cast<wchar_t>(std::towlower(letter));
  ::uselocale(before);
  return letters;
}

bool is_among(std::string_view name, std::string_view words) {
  return std::ranges::count(split_at(words, ' '), lower_case(name)) > 0;
}

/// Whether it only says which piece of a dataset this is: "train", "part-0", "test-00000-of-00002".
bool names_a_piece(const std::string& name) {
  return name.starts_with("part-0") ||
         (name.starts_with("part") && name.find_first_not_of("-_.0123456789", 4) == std::string::npos) ||
         data::split_named(name.substr(0, name.find("-of-"))) != data::SplitName::none;
}

bool is_generic(const std::string& name) {
  return is_among(name, "data dataset datasets edge edges edgelist edge_list input raw processed");
}

/// Returns the name of the nearest folder above `path` that has a telling one, or "" if that holds all sorts of things.
std::string telling_folder(const fs::path& path) {
  const fs::path folder = path.parent_path();
  const std::string name = folder.filename();
  if (names_a_piece(name) || is_generic(name)) return telling_folder(folder);
  const char* home = std::getenv("HOME");
  const bool is_catch_all =
      is_among(name, "desktop documents downloads home mnt tmp") || (home != nullptr && folder == home);
  return is_catch_all ? "" : name;
}

}  // namespace

std::string checked_name(std::string_view name) {
  name = trimmed(name);
  if (name.empty()) throw InputError(TY_TEXT("A name cannot be empty."));
  if (name.size() > kMostNameBytes) {
    throw InputError(TY_TEXT("This name takes {0} bytes. Shorten it to at most {1}."), name.size(), kMostNameBytes);
  }
  if (std::ranges::any_of(name, is_control_byte)) {
    throw InputError(TY_TEXT("A name cannot hold a line break, a tab or another control character."));
  }
  return std::string(name);
}

std::string free_name(std::string_view wish, const std::function<bool(const std::string&)>& is_taken) {
  size_t length = std::min(wish.size(), kMostNameBytes - 16);
  while (length > 0 && length < wish.size() && (wish[length] & 0xC0) == 0x80) --length;
  std::string stem(wish.substr(0, length));
  std::ranges::replace_if(stem, is_control_byte, ' ');
  stem = trimmed(stem).empty() ? "unnamed" : std::string(trimmed(stem));
  std::string name = stem;
  for (int64_t count = 2; is_taken(name); ++count) name = fmt::format("{}-{}", stem, count);
  return name;
}

std::string dataset_name(const fs::path& source, const std::function<bool(const std::string&)>& is_taken) {
  if (!glob_matches(source).empty() && source.parent_path().has_filename())
    return dataset_name(source.parent_path(), is_taken);
  const std::string own = fs::is_directory(source)
                              ? source.filename()
                              : (lower_case(source.extension().string()) == ".gz" ? source.stem() : source).stem();
  // The working folder is where a person keeps a whole project, so an edges.txt in it may keep its name.
  const bool keeps_own =
      !names_a_piece(own) && (!is_generic(own) || (same_file(source.parent_path(), ".") && !is_taken(own)));
  const std::string folder = keeps_own ? "" : telling_folder(source);
  if (folder.empty()) return free_name(own, is_taken);
  const bool is_held_out = data::split_in_name(own) > data::SplitName::train;
  return free_name(is_held_out || is_taken(folder) ? folder + '-' + own : folder, is_taken);
}

std::string run_folder_name(int64_t number, std::string_view name) {
  std::string folder = fmt::format("{:04}-", number);
  for (const char letter : lower_case(name.substr(0, kHintBytes))) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || folder.back() != '-') folder += plain ? letter : '-';
  }
  if (folder.back() == '-') folder.pop_back();
  return folder;
}

bool contains_ignoring_case(const std::string& text, const std::string& part) {
  const std::wstring wanted = lowered_letters(part);
  return text.find(part) != std::string::npos ||
         (!wanted.empty() && lowered_letters(text).find(wanted) != std::wstring::npos);
}

int64_t now_unix_ms() { return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1); }

}  // namespace ty
