#include "engine/hub/tokens/normalizer.h"

#include "engine/hub/tokens/characters.h"
#include "engine/hub/tokens/charsmap.h"
#include "engine/hub/tokens/parts.h"
#include "engine/hub/tokens/regex.h"

namespace ty::hub {
namespace {

std::string without(std::string_view text, bool (*is_dropped)(char32_t)) {
  std::string kept;
  for (size_t at = 0; at < text.size();) {
    const size_t begin = at;
    if (!is_dropped(next_character(text, at))) kept += text.substr(begin, at - begin);
  }
  return kept;
}

struct BertNormalizer {
  bool cleans = true;
  bool spaces_chinese = true;
  bool strips_accents = true;
  bool lowers = true;

  std::string operator()(std::string_view text) const {
    std::string normal;
    normal.reserve(text.size());
    for (size_t at = 0; at < text.size();) {
      const char32_t character = next_character(text, at);
      if (character >= ' ' && character <= '~') {
        normal += static_cast<char>(character);
      } else if (cleans && (is_control(character) || is_whitespace(character))) {
        if (!is_control(character)) normal += ' ';
      } else {
        const char* margin = spaces_chinese && is_chinese(character) ? " " : "";
        append_character(normal += margin, character);
        normal += margin;
      }
    }
    if (strips_accents && !is_ascii(normal))
      normal = without(to_normal_form(normal, NormalForm::nfd), is_nonspacing_mark);
    return lowers ? to_lower(normal) : normal;
  }
};

std::string replacement_in(const Json& step, const std::string& key) {
  std::string text = step.at(key);
  if (text.size() > kMostReplacementBytes) fail_damaged(key);
  return text;
}

Normalizer::Step replace_step(const Json& step) {
  const Json& pattern = step.at("pattern");
  const bool literal = pattern.contains("String");
  return [regex = Regex(pattern.at(literal ? "String" : "Regex"), literal),
          content = replacement_in(step, "content")](std::string_view text) {
    std::string normal;
    size_t done = 0;
    regex.for_each_match(text, [&](size_t begin, size_t end) {
      normal.append(text.substr(done, begin - done)).append(content);
      done = end;
    });
    normal += text.substr(done);
    return normal;
  };
}

Normalizer::Step normalizer_step(const Json& step) {
  const std::string type = step.at("type");
  if (type == "BertNormalizer") {
    const bool lowers = member_or(step, "lowercase", true);
    return BertNormalizer{.cleans = member_or(step, "clean_text", true),
                          .spaces_chinese = member_or(step, "handle_chinese_chars", true),
                          .strips_accents = member_or(step, "strip_accents", lowers),
                          .lowers = lowers};
  }
  if (type == "Precompiled") {
    return [map = Charsmap(step.at("precompiled_charsmap").get<std::string>())](std::string_view text) {
      return map.normalize(text);
    };
  }
  if (type == "Replace") return replace_step(step);
  if (type == "Lowercase") return to_lower;
  if (type == "StripAccents") return [](std::string_view text) { return without(text, is_mark); };
  if (type == "Strip") {
    return
        [left = step.at("strip_left").get<bool>(), right = step.at("strip_right").get<bool>()](std::string_view text) {
          if (left) text.remove_prefix(leading_whitespace(text));
          if (right) text.remove_suffix(trailing_whitespace(text));
          return std::string(text);
        };
  }
  if (type == "Prepend") {
    return [prefix = replacement_in(step, "prepend")](std::string_view text) {
      return text.empty() ? std::string() : prefix + std::string(text);
    };
  }
  for (const auto& form : {std::pair("NFD", NormalForm::nfd),
                           {"NFC", NormalForm::nfc},
                           {"NFKD", NormalForm::nfkd},
                           {"NFKC", NormalForm::nfkc}}) {
    if (type == form.first) return [form](std::string_view text) { return to_normal_form(text, form.second); };
  }
  fail_unsupported("normalizer " + type);
}

}  // namespace

Normalizer::Normalizer(const Json& part) {
  for (const Json* step : steps_of(part, "normalizers")) steps_.push_back(normalizer_step(*step));
}

std::string Normalizer::normalize(std::string_view text) const {
  std::string normal(text);
  for (const Step& step : steps_) {
    normal = step(normal);
    check_growth(text.size(), normal.size());
  }
  return normal;
}

}  // namespace ty::hub
