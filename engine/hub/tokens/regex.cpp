#include "engine/hub/tokens/regex.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "engine/hub/tokens/parts.h"

namespace ty::hub {

Regex::Regex(const std::string& pattern, bool literal) {
  // `tokenizers` uses Oniguruma, where ^ and $ match at every line.
  const uint32_t options =
      PCRE2_UTF | (literal ? PCRE2_LITERAL : PCRE2_UCP | PCRE2_MULTILINE | PCRE2_NEVER_BACKSLASH_C);
  int failure = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code* code =
      pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.data()), pattern.size(), options, &failure, &offset, nullptr);
  code_ = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
  uint32_t matches_empty = 0;
  if (code == nullptr || pcre2_pattern_info(code, PCRE2_INFO_MATCHEMPTY, &matches_empty) != 0 || matches_empty != 0)
    fail_unsupported("Regex \"" + pattern + '"');
  // Where the system forbids generated code, PCRE2 interprets the pattern.
  pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
}

void Regex::for_each_match(std::string_view text, const std::function<void(size_t begin, size_t end)>& take) const {
  const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> match(pcre2_match_data_create(1, nullptr),
                                                                             pcre2_match_data_free);
  if (!match) throw std::bad_alloc();
  const PCRE2_SIZE* bounds = pcre2_get_ovector_pointer(match.get());
  for (size_t at = 0; at < text.size(); at = bounds[1]) {
    const int result =
        pcre2_match(static_cast<const pcre2_code*>(code_.get()), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                    at, PCRE2_NO_UTF_CHECK | PCRE2_NOTEMPTY, match.get(), nullptr);
    if (result == PCRE2_ERROR_NOMATCH) return;
    if (result < 0)
      throw InputError(TY_TEXT("The tokenizer's regular expression takes too long on a text. Choose another model."));
    take(bounds[0], bounds[1]);
  }
}

}  // namespace ty::hub
