#include "engine/workspace/naming.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <clocale>
#include <cwchar>
#include <cwctype>

#include "engine/core/error.h"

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
