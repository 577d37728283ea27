#include "engine/data/headings.h"

#include <algorithm>
#include <cctype>

#include "engine/data/text/folding.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/source.h"

namespace ty::data {
namespace {

struct RoleWords {
  Pattern label;
  std::string_view sure;
  std::string_view likely;
};

/// These are in the order of Role.
constexpr std::array<RoleWords, kRoleNames.size()> kRoleWords = {{
    {},
    {TY_TEXT("Index"), "index idx unnamed0* indexlevel* rownames rownumber rowid", "row no nr"},
    {TY_TEXT("Id"), "id uuid guid", "key"},
    {TY_TEXT("Name"), "name", "word token node entity key"},
    {TY_TEXT("Label"), "label class target", "label* class* categor* group* communit* club* tag tags"},
    {TY_TEXT("Path"), "path file filename filepath imagepath imgpath imagefile fname",
     "image img picture photo imagename imageid"},
    {TY_TEXT("Text"), "text sentence", "content body message review comment document description"},
    {TY_TEXT("Time"), "timestamp datetime date", "time ts createdat"},
    {TY_TEXT("Weight"), "sampleweight", "weight weights wt gewicht"},
    {TY_TEXT("Split"), "split", "set subset partition usage stage fold dataset datasplit istrain isvalid istest"},
}};

/// Accepts "user_id" and "PassengerId", but not "paid".
bool ends_in_id(std::string_view heading) {
  if (heading.size() < 3 || !lower_case(heading).ends_with("id")) return false;
  const auto before = static_cast<unsigned char>(heading[heading.size() - 3]);
  return std::ispunct(before) != 0 || before == ' ' ||
         (std::islower(before) != 0 && heading[heading.size() - 2] == 'I');
}

std::optional<size_t> first_column(const Headings& headings, const ReadOptions& options,
                                   const std::function<bool(size_t)>& test) {
  for (size_t column = 0; test && column < headings.width; ++column) {
    const auto gives_it = [&](const auto& option) {
      return lower_case(option.second) != "none" && headings.given(option.second) == column;
    };
    if (test(column) && std::ranges::none_of(options.role_columns, gives_it)) return column;
  }
  return std::nullopt;
}

void require_once(const Headings& headings, size_t column) {
  if (std::ranges::count(headings.names, headings.names[column]) < 2) return;
  throw InputError(
      {headings.file},
      TY_TEXT("Several columns are called \"{0}\". Rename or remove one, or give the column by its number."),
      excerpt(headings.names[column]));
}

}  // namespace

bool is_one_of(std::string_view word, std::string_view list) {
  for (size_t begin = 0, end = 0; begin < list.size(); begin = end + 1) {
    end = std::min(list.find(' ', begin), list.size());
    const std::string_view known = list.substr(begin, end - begin);
    if (known.ends_with('*') ? word.starts_with(known.substr(0, known.size() - 1)) : !known.empty() && word == known)
      return true;
  }
  return false;
}

std::string simplified(std::string_view heading) {
  std::string word = lower_case(heading);
  std::erase_if(word, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
  return word;
}

std::vector<std::string> words_of_heading(std::string_view heading) {
  std::string spaced;
  unsigned char before = ' ';
  for (const unsigned char letter : heading) {
    if (std::islower(before) != 0 && std::isupper(letter) != 0) spaced += ' ';
    spaced += letter >= 0x80 || std::isalpha(letter) != 0 ? static_cast<char>(letter) : ' ';
    before = letter;
  }
  return split_at(lower_case(spaced), ' ');
}

bool names_role(std::string_view heading, Role role) {
  return is_one_of(simplified(heading), kRoleWords.at(static_cast<size_t>(role)).sure) ||
         (role == Role::id && ends_in_id(heading));
}

bool suggests_role(std::string_view heading, Role role) {
  return names_role(heading, role) || is_one_of(simplified(heading), kRoleWords.at(static_cast<size_t>(role)).likely);
}

bool names_date(std::string_view heading) {
  const std::vector<std::string> words = words_of_heading(heading);
  if (words.empty() || ends_in_id(heading)) return false;
  const std::string &last = words.back(), before = words.size() > 1 ? words[words.size() - 2] : "";
  if (last == "date") return before != "to";
  return words[0] == "date" || last.ends_with("datum") || last.ends_with("日期") ||
         is_one_of(last, "dates datetime dob birthday birthdate deadline") ||
         (before.ends_with("ed") && is_one_of(last, "at on"));
}

Text role_label(Role role) { return kRoleWords.at(static_cast<size_t>(role)).label; }

size_t Headings::given(std::string_view option) const {
  const std::string_view wanted = trimmed(option);
  if (const size_t named = find_name(names, wanted); named < names.size()) {
    require_once(*this, named);
    return named;
  }
  if (const uint64_t number = whole_number(wanted).value_or(0); number >= 1 && number <= width) return number - 1;
  if (names.empty()) {
    throw InputError({file},
                     TY_TEXT("There is no column \"{0}\". Give a number from 1 to {1}, or turn the header option on."),
                     wanted, width);
  }
  constexpr size_t kMostListed = 30;
  std::vector<std::string> listed(names.begin(),
                                  names.begin() + static_cast<ptrdiff_t>(std::min(names.size(), kMostListed)));
  if (names.size() > kMostListed) listed.emplace_back("…");
  throw InputError({file}, TY_TEXT("There is no column \"{0}\". Give a number from 1 to {1}, or one of: {2}."), wanted,
                   width, joined(listed));
}

std::vector<size_t> Headings::given_list(std::string_view option) const {
  const std::vector<std::string> pieces = split_at(option, ',');
  std::vector<size_t> found;
  for (size_t at = 0, taken = 0; at < pieces.size(); at += taken) {
    // A heading may hold commas, so the longest that the pieces spell wins.
    std::optional<size_t> column;
    taken = 0;
    for (size_t other = 0; other < names.size(); ++other) {
      if (names[other].find(',') == std::string::npos) continue;
      const std::vector<std::string> own = split_at(names[other], ',');
      const auto rest = std::span(pieces).subspan(at);
      if (own.size() <= taken || own.size() > rest.size() ||
          !std::ranges::equal(own, rest.first(own.size()), {}, folded, folded))
        continue;
      column = other;
      taken = own.size();
    }
    if (!column) column = given(pieces[at]);
    taken = std::max<size_t>(taken, 1);
    if (std::ranges::count(found, *column) == 0) found.push_back(*column);
  }
  return found;
}

std::optional<size_t> Headings::find(Role role, const ReadOptions& options,
                                     const std::function<bool(size_t)>& fits) const {
  if (const auto option = options.role_columns.find(role); option != options.role_columns.end())
    return lower_case(option->second) == "none" ? std::nullopt : std::optional(given(option->second));
  const std::optional<size_t> named = first_column(*this, options, [&](size_t column) {
    // pandas and R leave the heading of their index empty.
    return column < names.size() &&
           (names_role(names[column], role) || (role == Role::index && column == 0 && names[0].empty()));
  });
  if (named && role == Role::label) require_once(*this, *named);
  return named ? named : first_column(*this, options, fits);
}

std::optional<size_t> Headings::find_likely(Role role, const ReadOptions& options,
                                            const std::function<bool(size_t)>& fits) const {
  const std::optional<size_t> likely =
      find(role, options, [&](size_t column) { return column < names.size() && suggests_role(names[column], role); });
  return likely ? likely : find(role, options, fits);
}

std::string Headings::option_for(std::optional<size_t> column) const {
  if (!column) return "none";
  const std::string name = *column < names.size() ? names[*column] : "";
  const bool usable = !name.empty() && !is_number(name) && lower_case(name) != "none" && lower_case(name) != "auto" &&
                      std::ranges::count(names, name) == 1;
  return usable ? name : std::to_string(*column + 1);
}

}  // namespace ty::data
