#include "tests/widgets/user.h"
#include "widgets/net/layer_graph.h"
#include "widgets/results/class_results.h"
#include "widgets/results/confusion_matrix.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// Each class is taken once for the next, and twice for the one seven on.
ClassReport ring_of_classes(int count) {
  ClassReport report;
  for (int at = 0; at < count; ++at) {
    report.classes.push_back({"class " + std::to_string(at), 50, 0.94, 0.94, 0.94});
    report.confusion.insert(report.confusion.end(),
                            {{at, at, 47}, {at, (at + 1) % count, 1}, {at, (at + 7) % count, 2}});
  }
  return report;
}

}  // namespace

class NetworkPartsTest : public QObject {
  Q_OBJECT

 private slots:
  void a_skipped_over_layer_gets_a_track_of_its_own() {
    const std::vector<LayerOutline> block{{}, {.inputs = {0}}, {.inputs = {1}}, {.inputs = {0, 2}}, {.inputs = {3}}};
    QCOMPARE(assign_tracks(block), (std::vector{0, 1, 1, 0, 0}));
  }

  void a_thousand_classes_narrow_to_the_confused_ones() {
    const ClassReport report = ring_of_classes(1000);
    QCOMPARE(confused_with(report, 500, 4), (std::vector{500, 493, 507, 499}));
    ClassResults results;
    results.resize(1012, 540);
    results.show_results("On a ring", {{"accuracy", 0.94}}, report);
    results.show();
    auto* matrix = results.findChild<ConfusionMatrix*>();
    QVERIFY(matrix->is_map());
    save_screenshot(results.grab(), "many-classes");
    QTest::mouseClick(matrix, Qt::LeftButton);
    QVERIFY(matrix->narrowed() && !matrix->is_map());
    QVERIFY(std::abs(results.findChild<Table*>("class_scores")->selected_key().toInt() - 500) < 100);
    save_screenshot(results.grab(), "many-classes-narrowed");
    QTest::mouseClick(results.findChild<QWidget*>("all_classes"), Qt::LeftButton);
    QVERIFY(matrix->is_map());
  }
};

TY_TEST(NetworkPartsTest)

}  // namespace ty::ui

#include "network_parts_test.moc"
