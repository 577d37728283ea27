#include <QTabBar>

#include "engine/service/services.h"
#include "tests/widgets/user.h"
#include "widgets/net/layer_graph.h"
#include "widgets/results/confusion_matrix.h"
#include "widgets/results/result_details.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

/// Each class is taken once for the next, and twice for the one seven on.
api::ClassReport ring_of_classes(int count) {
  api::ClassReport report;
  for (int at = 0; at < count; ++at) {
    api::ClassReport::Scores& scores = *report.add_classes();
    scores.set_name("class " + std::to_string(at));
    scores.set_rows(50);
    scores.set_precision(0.94);
    scores.set_recall(0.94);
    scores.set_f1(0.94);
    for (const auto& [further, rows] : {std::pair(0, 47), {1, 1}, {7, 2}}) {
      api::ClassReport::Cell& cell = *report.add_confusion();
      cell.set_truth(at);
      cell.set_guess((at + further) % count);
      cell.set_rows(rows);
    }
  }
  return report;
}

}  // namespace

class NetworkPartsTest : public QObject {
  Q_OBJECT

 private slots:
  void a_skipped_over_layer_gets_a_track_of_its_own() {
    Repeated<api::Layer> block;
    for (const std::vector<int>& inputs : {std::vector<int>{}, {0}, {1}, {0, 2}, {3}})
      add_all(block.Add()->mutable_inputs(), inputs);
    QCOMPARE(assign_tracks(block), (std::vector{0, 1, 1, 0, 0}));
  }

  void a_thousand_classes_narrow_to_the_confused_ones() {
    const api::ClassReport report = ring_of_classes(1000);
    QCOMPARE(confused_with(report, 500, 4), (std::vector{500, 493, 507, 499}));
    const Session session;
    ResultDetails results(session, "ring");
    results.resize(1012, 540);
    api::Assessment assessment;
    *assessment.mutable_kept()->mutable_evaluation()->mutable_classes() = report;
    results.show_assessment(assessment, {});
    results.findChild<QTabBar*>()->setCurrentIndex(0);
    results.show();
    auto* matrix = results.findChild<ConfusionMatrix*>();
    QVERIFY(matrix->is_map());
    save_screenshot(results.grab(), "many-classes");
    QTest::mouseClick(matrix, Qt::LeftButton);
    QVERIFY(matrix->narrowed() && !matrix->is_map());
    QVERIFY(std::abs(results.findChild<Table*>("class_scores")->selected_key().toInt() - 500) < 100);
    save_screenshot(results.grab(), "many-classes-narrowed");
    QTest::mouseClick(results.findChild<QWidget*>("all_mistakes"), Qt::LeftButton);
    QVERIFY(matrix->is_map());
  }
};

TY_TEST(NetworkPartsTest)

}  // namespace ty::ui

#include "network_parts_test.moc"
