// Reads vectors whose names are in a file beside them.

#include <cmath>

#include "engine/data/dispatch.h"
#include "engine/data/text/numbers.h"
#include "engine/data/text/rows.h"
#include "engine/data/vectors/builder.h"

std::optional<std::filesystem::path> ty::names_beside(const fs::path& source) {
  const std::string extension = lower_case(source.extension().string());
  if (extension != ".npy" && extension != ".tsv") return std::nullopt;
  fs::path names = fs::path(source).replace_extension(extension == ".npy" ? ".names.txt" : ".metadata.tsv");
  std::error_code absent;
  return fs::exists(names, absent) ? std::optional(std::move(names)) : std::nullopt;
}

namespace ty::data {

std::vector<std::string> lines_of(const fs::path& file) {
  const Source source = open_source(file);
  require_text(source);
  std::vector<std::string> lines;
  for (size_t at = 0, end = 0; at < source.text.size(); at = end + 1) {
    end = std::min(source.text.find_first_of("\r\n", at), source.text.size());
    if (end == at) continue;
    make_room(lines);
    require_memory(static_cast<double>(end - at));
    lines.emplace_back(source.text.substr(at, end - at));
  }
  return lines;
}

bool is_projector_file(const fs::path& file) {
  return lower_case(file.extension().string()) == ".tsv" && names_beside(file);
}

void read_projector_file(const fs::path& file, VectorBuilder& into, const Progress& progress) {
  into.format = "projector";
  std::vector<std::string> names = lines_of(*names_beside(file));
  // The projector's metadata has a header only if it has several columns.
  if (!names.empty() && names[0].find('\t') != std::string::npos) names.erase(names.begin());
  const Source source = open_source(file, progress, into.previews() ? size_t{4} << 20 : SIZE_MAX);
  require_text(source);
  RowReader rows(source, '\t', 0);
  std::vector<double> values;
  size_t count = 0;
  for (; !into.full() && rows.next(); ++count) {
    if (count % 4096 == 0)
      progress.report(TY_TEXT("Reading vectors"),
                      static_cast<double>(rows.position()) / static_cast<double>(source.text.size()));
    if (count >= names.size()) continue;
    values.clear();
    make_room(values, rows.fields().size());
    for (const std::string_view field : rows.fields()) values.push_back(plain_number(field).value_or(NAN));
    const std::string_view line = names[count];
    const size_t tab = std::min(line.find('\t'), line.size());
    const std::string_view rest = line.substr(std::min(tab + 1, line.size()));
    into.add(line.substr(0, tab), values, rest.substr(0, rest.find('\t')), [&] { return rows.where(); });
  }
  if (count != names.size() && !into.previews())
    throw InputError({file}, TY_TEXT("There are {0} vectors and {1} names. Give one name for each."), count,
                     names.size());
}

}  // namespace ty::data
