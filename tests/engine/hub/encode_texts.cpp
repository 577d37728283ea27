// Prints a line of ids for each text, for the oracles of the tokenizer. A "+" ends the line of one that was cut short.
// Usage: encode_texts FOLDER|NAME MOST_TOKENS TEXTS.json

#include <iostream>

#include "engine/core/units.h"
#include "engine/hub/json.h"
#include "engine/hub/repository.h"
#include "engine/hub/tokenizer.h"

int main(int argc, char** argv) try {
  if (argc != 4) return 2;
  const std::vector<std::string> texts = ty::hub::parse_json(ty::read_file(argv[3]), argv[3]);
  const std::string json = ty::hub::tokenizer_json(ty::hub::Repository(argv[1]));
  const ty::Stopwatch clock;
  const ty::hub::Tokenizer tokenizer(json);
  const double read_seconds = clock.seconds();
  const int64_t most_tokens = std::stoll(argv[2]);
  std::vector<ty::hub::Encoding> encodings;
  encodings.reserve(texts.size());
  for (const std::string& text : texts) encodings.push_back(tokenizer.encode(text, most_tokens));
  std::cerr << "Read in " << read_seconds << " s, encoded in " << clock.seconds() - read_seconds << " s\n";

  for (const ty::hub::Encoding& encoding : encodings) {
    std::string line;
    for (const int32_t id : encoding.ids) line += std::to_string(id) + ' ';
    std::cout << line << (encoding.truncated ? "+\n" : "\n");
  }
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
