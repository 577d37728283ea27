#pragma once

#include "engine/models/text/family.h"
#include "engine/runner/planner.h"
#include "tests/support/bench.h"
#include "tests/support/testing.h"
#include "tests/support/tiny_texts.h"

namespace ty::testing {

/// A workspace beside the tiny model, which is the folder "base".
class TextBench : public Scratch, public Bench {
 public:
  TextBench() : Bench(path() / "workspace", {&text::family()}) { write_tiny_text_model(path() / "base"); }

  /// Imports the source, and returns a spec for it. `assignments` are parted by semicolons.
  RunSpec spec_on(const fs::path& source, const std::string& assignments = {}) {
    RunSpec spec = new_spec("text", workspace.catalog.add(source, "", "table", import_options()));
    spec.devices = "cpu";
    spec.settings.set("base", (path() / "base").string());
    for (const std::string& one : split_at(assignments, ';')) assign_to_spec(spec, one);
    return spec;
  }
  RunSpec spec_for(std::string_view table, const std::string& assignments = {}) {
    return spec_on(write("table" + std::to_string(++tables_) + ".csv", table), assignments);
  }
  RunSpec resolved(const RunSpec& spec) const {
    return resolved_spec(spec, text::family(), workspace.profile_of(spec.dataset));
  }
  DatasetContents data_of(const RunSpec& spec) const { return workspace.model_context(spec).own_data({}); }
  Table table_of(const RunSpec& spec) const { return *std::get<std::shared_ptr<const Table>>(data_of(spec)); }

 private:
  int tables_ = 0;
};

inline QString said_in(const std::vector<Text>& notices) {
  QString lines;
  for (const Text& notice : notices) lines += QString::fromStdString(notice.str()) + '\n';
  return lines;
}

}  // namespace ty::testing
