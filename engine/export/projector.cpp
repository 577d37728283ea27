// What TensorBoard's projector reads: the vectors, their names and labels, and a list of the folder's embeddings.

#include "engine/core/file_lock.h"
#include "engine/export/writers.h"

namespace ty::writers {
namespace {

/// Replaces the characters that would break a row, since the projector has no quoting. Returns whether there were any.
bool append_cell(std::string& row, std::string_view cell) {
  for (const char letter : cell) row += letter == '\t' || letter == '\n' || letter == '\r' ? ' ' : letter;
  return cell.find_first_of("\t\n\r") != std::string_view::npos;
}

std::string config_line(std::string_view key, const fs::path& value) {
  std::string line = "  " + std::string(key) + ": \"";
  for (const char letter : value.string()) {
    if (letter == '"' || letter == '\\' || letter == '\n') line += '\\';
    line += letter == '\n' ? 'n' : letter;
  }
  return line + "\"\n";
}

}  // namespace

fs::path list_for_projector(const fs::path& file) {
  fs::path config = projector_config_of(file);
  const fs::path target = output_target(config);
  const FolderLock turn(target.parent_path(), kOutputPatienceSeconds);
  const std::string listed = fs::exists(target) ? read_file(target) : "";
  const std::string tensor = config_line("tensor_path", file.filename());
  if (listed.find(tensor) != std::string::npos) return config;
  write_file(target,
             listed + "embeddings {\n" + config_line("tensor_name", file.stem()) + tensor +
                 config_line("metadata_path", metadata_file_of(file).filename()) + "}\n",
             kDurability);
  return config;
}

ExportResult projector(const Job& job) {
  AtomicFile& vectors = job.files.add(job.file);
  write_rows(job, vectors, [&](int64_t /*row*/, std::span<const float> vector, std::string& text) {
    for (const float value : vector) {
      append_number(text, value);
      text += '\t';
    }
    text.back() = '\n';
  });
  // The projector expects a header only if there are several columns.
  const bool labelled = !job.embedding.labels.empty();
  std::string metadata = labelled ? "name\tlabel\n" : "";
  int64_t changed = 0;
  for (int64_t row = 0; row < job.rows(); ++row) {
    changed += append_cell(metadata, job.embedding.names[row]) ? 1 : 0;
    if (labelled) append_cell(metadata += '\t', job.embedding.label(row));
    metadata += '\n';
  }
  job.files.add(metadata_file_of(job.file)).append(metadata);
  ExportResult result{{job.file, metadata_file_of(job.file)}};
  if (changed > 0)
    result.notices.emplace_back(TY_TEXT("{0} names hold a tab or a line break, which is written as a space."), changed);
  return result;
}

}  // namespace ty::writers
