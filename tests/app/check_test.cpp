#include <QSet>

#include "tests/app/generated.h"
#include "tests/support/tiny_texts.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

/// What `check` writes for a run.
struct CheckedRun {
  CheckedRun(const Shell& shell, const QString& training) {
    const Outcome trained = shell.run("train " + training + " --devices cpu --name run");
    if (trained.exit_code != 0) throw std::runtime_error(trained.err.toStdString());
    outcome = shell.run("check run --to found.csv");
    if (outcome.exit_code != 0) throw std::runtime_error(outcome.err.toStdString());
    lines = shell.read("found.csv").split('\n', Qt::SkipEmptyParts);
  }

  /// They are in the order of the file.
  QStringList samples_with(const QString& finding) const {
    QStringList samples;
    for (const QString& line : lines) {
      if (line.section(',', 1, 1) == finding) samples << line.section(',', 0, 0);
    }
    return samples;
  }

  QString detail_of(const QString& sample, const QString& finding) const {
    for (QString line : lines) {
      if (line.startsWith(sample + ',' + finding + ',')) return line.replace("\"\"", "'");
    }
    return {};
  }

  Outcome outcome;
  QStringList lines;
};

QSet<QString> set_of(const QStringList& items) { return {items.begin(), items.end()}; }

/// The label follows from the first of eight numbers, which leaves a gap between the classes. It is wrong in the rows
/// r10, r110 and r210.
QString measured_row(int row, Draws& draws, bool as_number) {
  const bool is_high = (row % 2 == 0) != (row % 100 == 10 && row < 300 && !as_number);
  const double size = (row % 2 == 0 ? 2 : -2) + draws.real();
  QString line = 'r' + QString::number(row) + ',' + QString::number(size);
  for (int column = 0; column < 7; ++column) line += ',' + QString::number(draws.real());
  const double amount = 50 + 5 * size + draws.real() + (row % 100 == 10 && row < 300 ? 60 : 0);
  return line + ',' + (as_number ? QString::number(amount) : is_high ? "high" : "low");
}

/// Draws the same 6 x 6 blocks at any multiple of 6 pixels. Those of a red picture have more red.
std::string blocks_picture(int seed, bool is_red, int side) {
  std::mt19937 random(seed);
  std::array<int, 108> blocks = {};
  for (size_t at = 0; at < blocks.size(); ++at)
    blocks[at] = static_cast<int>(random() % 128) + (at % 3 == (is_red ? 0 : 2) ? 127 : 0);
  std::string pixels;
  for (int at = 0; at < side * side * 3; ++at)
    pixels += static_cast<char>(blocks[(at / 3 / side * 6 / side * 6 + at / 3 % side * 6 / side) * 3 + at % 3]);
  return jpeg({3, side, side}, pixels);
}

}  // namespace

class CheckTest : public QObject {
  Q_OBJECT

 private slots:
  void a_table_has_wrong_labels_leaks_and_duplicates_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<bool>("as_number");
    // Without early stopping, these trees learn each wrong label by heart.
    QTest::newRow("trees") << "trees --set epochs=40 --set patience=0 --set min_child_weight=0 --set learning_rate=0.5"
                           << false;
    QTest::newRow("trees for a number") << "trees --set epochs=40 --set max_depth=2" << true;
    QTest::newRow("mlp") << "mlp --set epochs=20" << false;
    QTest::newRow("mlp for a number") << "mlp --set epochs=40" << true;
  }
  void a_table_has_wrong_labels_leaks_and_duplicates() {
    QFETCH(QString, model);
    QFETCH(bool, as_number);
    const Shell shell;
    Draws draws;
    QStringList rows;
    for (int row = 0; row < 460; ++row) rows << measured_row(row, draws, as_number);
    rows[300] = "r300," + rows[4].section(',', 1);
    rows[301] = "r301," + rows[5].section(',', 1, 7) + ",0.123," + rows[5].section(',', -1);
    rows[450] = "r450," + rows[6].section(',', 1);
    const std::string header = "id,a,b,c,d,e,f,g,h,label\n";
    shell.write("data/train.csv", header + rows.mid(0, 400).join('\n').toStdString());
    shell.write("data/test.csv", header + rows.mid(400).join('\n').toStdString());
    const CheckedRun run(shell, model + " data --set label=label");
    QCOMPARE(run.lines[0], "sample,finding,detail,score");
    QCOMPARE(set_of(run.samples_with("wrong_label").mid(0, 3)), set_of({"r10", "r110", "r210"}));
    QVERIFY(run.outcome["wrong_labels"].toInt() < 12);
    if (!as_number) TY_VERIFY_CONTAINS(run.detail_of("r10", "wrong_label"), "Labelled 'low', but looks like 'high'.");
    TY_VERIFY_CONTAINS(run.detail_of("r450", "leak"), "The same as 'r6'");
    // The run's own split decides whether the other two pairs are leaks, and which of each is the copy.
    const QString pairs = run.lines.filter("he same as").join('\n');
    QCOMPARE(run.outcome["leaks"].toInt() + run.outcome["duplicates"].toInt(), 3);
    QVERIFY2(pairs.contains("r300") && pairs.contains("r301") && pairs.count("Nearly") == 1 && pairs.contains(",0.875"),
             qPrintable(pairs));
  }

  void rows_that_are_bound_to_repeat_are_no_duplicates() {
    const Shell shell;
    Draws draws;
    shell.write("few.csv", lines("a,b,label\n", 300, [&](int) {
                  const int a = draws.below(4);
                  return QString("%1,%2,%3").arg(a).arg(draws.below(4)).arg(a > 1 ? "high" : "low");
                }));
    const CheckedRun run(shell, "trees few.csv --set label=label --set epochs=10");
    QVERIFY(run.outcome["duplicates"].isNull() && run.outcome["wrong_labels"] == 0 && run.lines.size() == 1);
    TY_VERIFY_CONTAINS(notices_of(run.outcome), "bound to occur");
  }

  void texts_are_judged_by_a_model_that_has_not_learned_their_labels() {
    const Shell shell;
    write_tiny_text_model(shell / "tiny");
    Draws draws;
    const auto text_of = [&](int row) {
      QStringList words;
      while (words.size() < 12) words << 'w' + QString::number(16 * (row % 3) + draws.below(words.size() < 9 ? 6 : 16));
      return words.join(' ');
    };
    QStringList texts;
    for (int row = 0; row < 150; ++row) texts << text_of(row);
    texts[140] = texts[2].toUpper();
    const auto line = [&](int row) {
      return texts[row] + ",topic " + QString::number((row + (row == 7 || row == 50 ? 1 : 0)) % 3);
    };
    shell.write("data/train.csv", lines("text,label\n", 120, line));
    shell.write("data/test.csv", lines("text,label\n", 30, [&](int row) { return line(120 + row); }));
    const CheckedRun run(shell, "text data --set base=tiny --set learning_rate=0.003 --set epochs=40");
    QCOMPARE(metric_of(shell.run("evaluate run data/train.csv"), "accuracy"), 1.0);
    QCOMPARE(set_of(run.samples_with("wrong_label")), set_of({"8", "51"}));
    TY_VERIFY_CONTAINS(run.detail_of("8", "wrong_label"), "looks like 'topic 1'. Text: " + texts[7]);
    TY_VERIFY_CONTAINS(run.detail_of("test/21", "leak"), "The same as '3' in the training split");

    const Outcome printed = shell.run_plain("check run");
    QVERIFY2(printed.out.contains("wrong_labels  2") && printed.out.contains(texts[50]), qPrintable(printed.out));
  }

  void resized_pictures_are_found() {
    const Shell shell;
    for (int at = 0; at < 80; ++at) {
      const bool is_red = at % 2 == 0;
      const std::string folder = std::string(at < 60 ? "train/" : "val/") + (is_red != (at == 8) ? "red/" : "blue/");
      shell.write("data/" + folder + std::to_string(at) + ".jpg", blocks_picture(at, is_red, 48));
    }
    shell.write("data/val/red/small.jpg", blocks_picture(2, true, 30));
    shell.write("data/train/blue/large.jpg", blocks_picture(3, false, 120));
    const CheckedRun run(shell, "lenet data --set epochs=5");
    QCOMPARE(run.samples_with("leak"), QStringList("val/red/small.jpg"));
    TY_VERIFY_CONTAINS(run.detail_of("val/red/small.jpg", "leak"), "'train/red/2.jpg'");
    QCOMPARE(run.samples_with("duplicate"), QStringList("train/blue/large.jpg"));
    QCOMPARE(run.samples_with("wrong_label"), QStringList("train/blue/8.jpg"));
  }

  void a_node_is_judged_by_those_near_it_data() {
    QTest::addColumn<QString>("model");
    QTest::newRow("deepwalk") << "deepwalk edges.txt --set dim=8 --set epochs=100 --set label=nodes.csv";
    QTest::newRow("gcn") << "gcn edges.txt --set nodes=nodes.csv";
  }
  void a_node_is_judged_by_those_near_it() {
    QFETCH(QString, model);
    const Shell shell;
    Draws draws;
    shell.write("edges.txt", lines("", 900, [&](int edge) {
                  return QString("n%1 n%2").arg(edge % 90).arg(edge % 3 + 3 * draws.below(30));
                }));
    const bool has_features = model.startsWith("gcn");
    shell.write("nodes.csv", lines(has_features ? "node,label,size\n" : "node,label\n", 90, [&](int node) {
                  const QString line = QString("n%1,group %2").arg(node).arg((node + (node == 40 ? 1 : 0)) % 3);
                  return has_features ? line + ',' + QString::number(node % 3 + draws.real()) : line;
                }));
    const CheckedRun run(shell, model);
    QCOMPARE(run.samples_with("wrong_label"), QStringList("n40"));
    QVERIFY(run.outcome["leaks"].isNull());
  }

  void what_cannot_be_checked_is_refused() {
    const Shell shell;
    TY_VERIFY_EXIT(shell.run(kQuickRun + "--name graph"), 0);
    TY_VERIFY_CONTAINS(shell.run("check graph").err, "no labels to check");
    TY_VERIFY_CONTAINS(shell.run("check graph --to found.png").err, ".csv");
    TY_VERIFY_EXIT(shell.run("train umap graph --devices cpu --set epochs=5 --name map"), 0);
    const Outcome refused = shell.run("check map --to found.csv");
    TY_VERIFY_EXIT(refused, 2);
    TY_VERIFY_CONTAINS(refused.err, "umap has no samples to check");
    QVERIFY(!fs::exists(shell / "found.csv"));
  }
};

TY_TEST(CheckTest)

}  // namespace ty::testing

#include "check_test.moc"
