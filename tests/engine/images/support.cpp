#include "tests/engine/images/support.h"

namespace ty::testing {

Settings options_from(const Assignments& assignments) {
  Settings options = import_options();
  for (const std::string& assignment : assignments) options.assign(assignment);
  return options;
}

Imported::Imported(const fs::path& source, const Assignments& options) {
  const Scratch scratch;
  profile = import_dataset(source, "", options_from(options), scratch / "cache");
  samples = std::get<std::shared_ptr<const Samples>>(load_dataset(scratch / "cache"));
}

Values Imported::bytes(int64_t row, std::optional<SampleShape> shape, Fit fit) const {
  std::vector<uint8_t> values(shape.value_or(facts().shape).size());
  train().read(row, shape.value_or(facts().shape), fit, std::as_writable_bytes(std::span(values)));
  return {values.begin(), values.end()};
}

Floats Imported::floats(int64_t row) const {
  Floats values(facts().shape.size());
  train().read(row, facts().shape, Fit::stretch, std::as_writable_bytes(std::span(values)));
  return values;
}

QString refusal(const fs::path& source, const Assignments& options) {
  const Scratch scratch;
  return message_of([&] { import_dataset(source, "images", options_from(options), scratch / "cache"); });
}

QString text_of(const std::vector<Text>& texts) {
  std::string all;
  for (const Text& text : texts) all += text.str() + '\n';
  return QString::fromStdString(all);
}

}  // namespace ty::testing
