#include <QRegularExpression>
#include <algorithm>
#include <map>
#include <set>

#include "tests/support/testing.h"

namespace ty::testing {
namespace {

QString layer_of(const QString& path) { return path.section('/', 0, path.startsWith("widgets/") ? 0 : 1); }

/// "graph" for a file in that family's folder, else "".
QString family_of(const QString& path) {
  return path.startsWith("engine/models/") && path.count('/') > 2 ? path.section('/', 2, 2) : QString();
}

bool is_service_interface(const QString& path) {
  if (path == "engine/remote/host.h" || path == "engine/remote/serve.h") return true;
  return path.section('/', 0, -2) == "engine/service" && (path.endsWith(".h") || path.endsWith(".proto"));
}

/// A front end must not reach the rest of the engine, not even through a service's header.
bool is_front_end_side(const QString& file) { return !file.startsWith("engine/") || is_service_interface(file); }

/// Gives the text of each file in the programs, the engine and the widgets, by its path.
std::map<QString, QString> product_files() {
  const fs::path root = TRAINYARD_SOURCE_DIR;
  std::map<QString, QString> files;
  for (const char* folder : {"app", "engine", "widgets"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root / folder)) {
      if (entry.is_regular_file())
        files[entry.path().lexically_relative(root).c_str()] = read_file(entry.path()).c_str();
    }
  }
  return files;
}

/// Names each class whose methods are defined in several files. Classes of one name may each have a file.
QStringList split_classes(const std::map<QString, QString>& files) {
  const QRegularExpression method(R"(^(?:[\w\[][^(=;\n]*\s)?([A-Z]\w*)::(?:\w+::)*(?:~?\w+|operator\S*)\()",
                                  QRegularExpression::MultilineOption);
  std::map<QString, std::set<QString>> homes;
  for (const auto& [file, text] : files) {
    if (!file.endsWith(".cpp") && !file.endsWith(".cu")) continue;
    for (const QRegularExpressionMatch& match : method.globalMatch(text)) homes[match.captured(1)].insert(file);
  }
  QStringList split;
  for (const auto& [name, sources] : homes) {
    if (sources.size() == 1) continue;
    const QRegularExpression declaration(R"(^(class|struct) )" + name + R"(\b[^;]*?\{)",
                                         QRegularExpression::MultilineOption);
    const auto namesakes =
        std::ranges::count_if(files, [&](const auto& file) { return file.second.contains(declaration); });
    if (std::ssize(sources) > namesakes)
      split << name + " is in " + QStringList(sources.begin(), sources.end()).join(", ");
  }
  return split;
}

/// `header` is as it stands after #include, with its quotes or brackets.
bool may_include(const QString& file, const QString& header) {
  static const std::map<QString, int> ranks{
      {"engine/core", 0},        {"engine/schema", 1}, {"engine/sql", 1},        {"engine/data", 2},
      {"engine/device", 2},      {"engine/export", 2}, {"engine/snapshot", 2},   {"engine/workspace", 3},
      {"engine/nn", 3},          {"engine/hub", 3},    {"engine/evaluation", 3}, {"engine/family", 4},
      {"engine/transformer", 4}, {"engine/runner", 5}, {"engine/models", 5},     {"engine/service", 6},
      {"engine/remote", 7},      {"app/cli", 8},       {"widgets", 8},           {"app/desktop", 9}};
  const QString path = header.mid(1, header.size() - 2);
  const auto from = ranks.find(layer_of(file));
  const auto to = ranks.find(layer_of(path));
  if (from == ranks.end() || path.contains("..")) return false;
  if (to == ranks.end()) {
    const bool is_qt = path.startsWith('Q') || path == "qcustomplot.h" || path.endsWith(".moc");
    return is_qt ? from->first == "widgets" || from->first == "app/desktop" : header.startsWith('<');
  }
  if (is_front_end_side(file) && path.startsWith("engine/"))
    return to->first == "engine/core" || (is_service_interface(path) && from->second >= to->second);
  const bool foreign_family = !family_of(path).isEmpty() && family_of(path) != family_of(file);
  if (foreign_family) return file == "engine/models/families.cpp";
  return to == from || to->second < from->second;
}

}  // namespace

class IncludesTest : public QObject {
  Q_OBJECT

 private slots:
  void the_rule_tells_right_from_wrong() {
    QVERIFY(may_include("engine/runner/a.h", "\"engine/data/graph.h\""));
    QVERIFY(!may_include("engine/data/a.h", "\"engine/family/family.h\""));
    QVERIFY(!may_include("engine/data/a.h", "<engine/family/family.h>"));
    QVERIFY(!may_include("engine/data/a.h", "\"../run/family.h\""));
    QVERIFY(!may_include("engine/data/a.h", "\"engine/device/devices.h\""));
    QVERIFY(!may_include("engine/models/trees/a.h", "\"engine/models/graph/tile.h\""));
    QVERIFY(!may_include("widgets/a.h", "\"engine/models/graph/tile.h\""));
    QVERIFY(!may_include("app/cli/a.h", "\"widgets/a.h\""));
    QVERIFY(may_include("widgets/a.cpp", "\"engine/service/runs.h\""));
    QVERIFY(may_include("app/cli/a.h", "\"engine/core/text.h\""));
    QVERIFY(!may_include("widgets/a.cpp", "\"engine/service/internal/workspace.h\""));
    QVERIFY(!may_include("app/cli/a.cpp", "\"engine/workspace/run_folder.h\""));
    QVERIFY(!may_include("engine/service/runs.h", "\"engine/schema/settings.h\""));
    QVERIFY(!may_include("engine/runner/a.h", "\"engine/service/runs.h\""));
    QVERIFY(!may_include("engine/models/trees/a.h", "\"engine/runner/runner.h\""));
    QVERIFY(!may_include("engine/nn/a.h", "\"engine/family/family.h\""));
    QVERIFY(may_include("widgets/a.cpp", "\"engine/remote/host.h\""));
    QVERIFY(!may_include("widgets/a.cpp", "\"engine/remote/link.h\""));
    QVERIFY(!may_include("engine/service/runs.cpp", "\"engine/remote/host.h\""));
    QVERIFY(!may_include("app/cli/a.h", "<QString>"));
    QVERIFY(!may_include("engine/new_layer/a.h", "<vector>"));
  }

  void includes_point_one_way() {
    const QRegularExpression include("^\\s*(?:#\\s*include|import)\\s*([<\"]\\S+[>\"])",
                                     QRegularExpression::MultilineOption);
    QStringList wrong;
    int includes = 0;
    for (const auto& [file, text] : product_files()) {
      for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
        ++includes;
        const QString header = match.captured(1).replace("\"google/", "<google/");
        if (!may_include(file, header)) wrong << file + " includes " + match.captured(1);
      }
    }
    QVERIFY(includes > 100);
    QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
  }

  void a_class_has_its_methods_in_one_file() {
    const std::map<QString, QString> sample = {
        {"a.h", "class A : public B {"}, {"a.cpp", "A::A() {}"}, {"b.cpp", "std::vector<int> A::more(int) const {"}};
    QCOMPARE(split_classes(sample), QStringList("A is in a.cpp, b.cpp"));
    const QStringList split = split_classes(product_files());
    QVERIFY2(split.isEmpty(), qPrintable(split.join('\n')));
  }
};

TY_TEST(IncludesTest)

}  // namespace ty::testing

#include "includes_test.moc"
