// libFuzzer's entry points. packaging/fuzz.sh sets the three variables.

#include <cstdlib>
#include <iostream>

#include "engine/core/error.h"
#include "tests/fuzz/targets.h"

namespace {

using ty::fs::path;

std::vector<ty::fuzz::Reader> readers;
path folder;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void feed(const ty::fuzz::Reader& reader, std::string_view bytes) {
  ty::write_file(folder / reader.file_name, bytes, ty::Durability::cached);
  reader.read(folder / reader.file_name);
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  folder = variable("TRAINYARD_FUZZ_SCRATCH");
  ty::fuzz::Targets targets = ty::fuzz::data_targets(folder);
  targets.merge(ty::fuzz::hub_targets(folder));
  targets.merge(ty::fuzz::model_targets(folder));
  const auto target = targets.find(variable("TRAINYARD_FUZZ_TARGET"));
  if (target == targets.end()) {
    for (const auto& known : targets) std::cout << known.first << '\n';
    std::exit(variable("TRAINYARD_FUZZ_TARGET").empty() ? 0 : 2);
  }
  readers = target->second;
  int count = 0;
  for (size_t at = 0; at < readers.size(); ++at) {
    ty::FileSystem::real().create_folders((folder / readers[at].file_name).parent_path());
    for (const std::string& seed : readers[at].seeds) {
      // A seed that is refused would leave the parser's depths unvisited, so this may throw.
      feed(readers[at], seed);
      ty::write_file(path(variable("TRAINYARD_FUZZ_CORPUS")) / ("seed-" + std::to_string(count++)),
                     static_cast<char>(at) + seed, ty::Durability::cached);
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size == 0) return 0;
  try {
    feed(readers[data[0] % readers.size()], {reinterpret_cast<const char*>(data) + 1, size - 1});
  } catch (const ty::Error&) {
    return 0;
  }
  return 0;
}
