#include <QRegularExpression>
#include <map>

#include "tests/support/testing.h"

namespace ty::testing {
namespace {

QString layer_of(const QString& path) { return path.section('/', 0, path.startsWith("widgets/") ? 0 : 1); }

/// "graph" for a file in that family's folder, else "".
QString family_of(const QString& path) {
  return path.startsWith("engine/models/") && path.count('/') > 2 ? path.section('/', 2, 2) : QString();
}

/// `header` is as it stands after #include, with its quotes or brackets.
bool may_include(const QString& file, const QString& header) {
  static const std::map<QString, int> ranks{
      {"engine/core", 0},     {"engine/schema", 1},    {"engine/data", 2}, {"engine/device", 2}, {"engine/export", 2},
      {"engine/snapshot", 2}, {"engine/workspace", 3}, {"engine/nn", 3},   {"engine/family", 4}, {"engine/run", 5},
      {"engine/models", 5},   {"app/cli", 6},          {"widgets", 6},     {"app/desktop", 7}};
  const QString path = header.mid(1, header.size() - 2);
  const auto from = ranks.find(layer_of(file));
  const auto to = ranks.find(layer_of(path));
  if (from == ranks.end() || path.contains("..")) return false;
  if (to == ranks.end()) {
    const bool is_qt = path.startsWith('Q') || path == "qcustomplot.h" || path.endsWith(".moc");
    return is_qt ? from->first == "widgets" || from->first == "app/desktop" : header.startsWith('<');
  }
  const bool foreign_family = !family_of(path).isEmpty() && family_of(path) != family_of(file);
  if (foreign_family) return file == "engine/models/families.cpp";
  return to == from || to->second < from->second;
}

}  // namespace

class IncludesTest : public QObject {
  Q_OBJECT

 private slots:
  void the_rule_tells_right_from_wrong() {
    QVERIFY(may_include("engine/run/a.h", "\"engine/data/graph.h\""));
    QVERIFY(!may_include("engine/data/a.h", "\"engine/family/family.h\""));
    QVERIFY(!may_include("engine/data/a.h", "<engine/family/family.h>"));
    QVERIFY(!may_include("engine/data/a.h", "\"../run/family.h\""));
    QVERIFY(!may_include("engine/data/a.h", "\"engine/device/devices.h\""));
    QVERIFY(!may_include("engine/models/trees/a.h", "\"engine/models/graph/tile.h\""));
    QVERIFY(!may_include("widgets/a.h", "\"engine/models/graph/tile.h\""));
    QVERIFY(!may_include("app/cli/a.h", "\"widgets/a.h\""));
    QVERIFY(!may_include("app/cli/a.h", "<QString>"));
    QVERIFY(!may_include("engine/new_layer/a.h", "<vector>"));
  }

  void includes_point_one_way() {
    const fs::path root = TRAINYARD_SOURCE_DIR;
    const QRegularExpression include("^\\s*(?:#\\s*include|import)\\s*([<\"]\\S+[>\"])",
                                     QRegularExpression::MultilineOption);
    QStringList wrong;
    int includes = 0;
    for (const char* folder : {"app", "engine", "widgets"}) {
      for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / folder)) {
        if (!entry.is_regular_file()) continue;
        const QString file = entry.path().lexically_relative(root).c_str();
        for (const QRegularExpressionMatch& match : include.globalMatch(QString(read_file(entry.path()).c_str()))) {
          ++includes;
          const QString header = match.captured(1).replace("\"google/", "<google/");
          if (!may_include(file, header)) wrong << file + " includes " + match.captured(1);
        }
      }
    }
    QVERIFY(includes > 100);
    QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
  }
};

TY_TEST(IncludesTest)

}  // namespace ty::testing

#include "includes_test.moc"
