#include "engine/hub/tokens/post_processor.h"

#include "engine/hub/tokens/parts.h"

namespace ty::hub {
namespace {

constexpr size_t kMostSpecialTokens = 64;

SpecialTokens read_template(const Json& step) {
  SpecialTokens special;
  int texts = 0;
  for (const Json& entry : step.at("single")) {
    const bool is_text = entry.contains("Sequence");
    const Json& piece = entry.at(is_text ? "Sequence" : "SpecialToken");
    // An Encoding has no types, since every encoder gives a single text the first.
    if (const int type = member_or(piece, "type_id", 0); type != 0) fail_unsupported("type_id " + std::to_string(type));
    if (is_text) {
      ++texts;
      continue;
    }
    std::vector<int32_t>& ids = texts == 0 ? special.before : special.after;
    for (const Json& id : step.at("special_tokens").at(piece.at("id").get<std::string>()).at("ids"))
      ids.push_back(token_id(id));
    if (ids.size() > kMostSpecialTokens) fail_damaged("single");
  }
  if (texts != 1) fail_damaged("single");
  return special;
}

}  // namespace

SpecialTokens read_post_processor(const Json& part) {
  SpecialTokens special;
  int templates = 0;
  for (const Json* step : steps_of(part, "processors")) {
    const std::string type = step->at("type");
    // This one changes only the tokens' offsets.
    if (type == "ByteLevel") continue;
    if (++templates > 1) fail_unsupported("post_processor Sequence");
    if (type == "TemplateProcessing") {
      special = read_template(*step);
    } else if (type == "BertProcessing" || type == "RobertaProcessing") {
      special = {{token_id(step->at("cls").at(1))}, {token_id(step->at("sep").at(1))}};
    } else {
      fail_unsupported("post_processor " + type);
    }
  }
  return special;
}

}  // namespace ty::hub
