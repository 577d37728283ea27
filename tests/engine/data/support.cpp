#include "tests/engine/data/support.h"

namespace ty::testing {

QString describe(const Names& names, const Adjacency& rows) {
  std::vector<std::string> edges;
  for (int64_t node = 0; node < names.size(); ++node) {
    for (uint64_t at = rows.offsets[node]; at < rows.offsets[node + 1]; ++at) {
      edges.push_back(std::string(names[node]) + '>' + std::string(names[rows.targets[at]]));
      if (!rows.weights.empty() && rows.weights[at] != 1)
        edges.back() += ':' + QString::number(rows.weights[at]).toStdString();
    }
  }
  return QString::fromStdString(joined(edges, " "));
}

QString Imported::edges() const { return describe(graph.names, graph.out_edges); }

QString Imported::warnings() const {
  std::string all;
  for (const Text& warning : profile.warnings) all += warning.str() + '\n';
  return QString::fromStdString(all);
}

Settings options_from(const QString& assignments) {
  Settings options = import_options();
  for (const QString& assignment : assignments.split(' ', Qt::SkipEmptyParts)) options.assign(assignment.toStdString());
  return options;
}

Imported import_path(const fs::path& source, const QString& options) {
  const Scratch scratch;
  DatasetProfile profile = import_dataset(source, "graph", options_from(options), scratch / "cache");
  return {std::move(profile), std::get<Graph>(load_dataset(scratch / "cache"))};
}

Imported import_text(const QByteArray& contents, const QString& options, const fs::path& name) {
  const Scratch scratch;
  return import_path(scratch.write(name, contents.toStdString()), options);
}

}  // namespace ty::testing
