#pragma once

#include <string>
#include <vector>

#include "engine/core/error.h"

namespace ty {

/// One way to settle a Question: an import option, and its value.
struct Answer {
  Text label;
  std::string key;
  std::string value;
};

/// A source has several plausible readings. The text names the cause and the option that settles it, for the command
/// line. The window offers the answers.
class Question : public InputError {
 public:
  Question(Location where, Text text, std::vector<Answer> offered)
      : InputError(std::move(where), std::move(text)), answers(std::move(offered)) {}

  std::vector<Answer> answers;
};

}  // namespace ty
