#pragma once

#include "engine/data/dataset.h"
#include "tests/support/testing.h"
#include "tests/support/writers.h"

namespace ty::testing {

struct Imported {
  DatasetProfile profile;
  Graph graph;

  /// "a>b b>c:2.5": the out-going rows, with each weight that is not 1.
  QString edges() const;
  QString warnings() const;
};

/// Takes assignments between spaces: "header=true weight=none".
Settings options_from(const QString& assignments);
Imported import_path(const fs::path& source, const QString& options = {});
Imported import_text(const QByteArray& contents, const QString& options = {}, const fs::path& name = "edges.txt");
QString describe(const Names& names, const Adjacency& rows);

}  // namespace ty::testing
