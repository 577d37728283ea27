#include "engine/family/points.h"

#include <cmath>

#include "engine/family/point_shapes.h"
#include "tests/support/testing.h"

namespace ty::testing {

class PointsTest : public QObject {
  Q_OBJECT

 private slots:
  void neighbours_go_by_angle_and_on_a_map_by_distance() {
    OwnedNames names;
    for (const char* name : {"East", "far east", "north-east", "nothing"}) names.add(name);
    const std::vector<float> values = {1, 0, 9, 0, 1, 1.5F, 0, 0};
    Points points = points_of({names.view(), 2, values}, nullptr);
    std::vector<Neighbour> found = neighbours_of(points, 0, 9);
    QCOMPARE((std::vector{found.at(0).row, found.at(1).row, found.at(2).row}), (std::vector<int64_t>{1, 2, 3}));
    QVERIFY(found.size() == 3 && std::abs(found[1].score - 1 / std::sqrt(3.25)) < 1e-6 && found[2].score == 0);
    points.is_map = true;
    found = neighbours_of(points, 0, 2);
    QCOMPARE((std::vector{found.at(0).score, found.at(1).score}), (std::vector{1.0, 1.5}));
    QCOMPARE(search_names(names.view(), "east", 9), (std::vector<uint32_t>{0, 1, 2}));
    TY_VERIFY_CONTAINS(message_of([&] { require_name(names.view(), "east"); }), "These come close: East, far east");
  }

  void components_come_in_the_order_of_their_spread() {
    std::vector<float> values;
    for (int row = 0; row < 100; ++row)
      values.insert(values.end(), {7, row % 2 == 0 ? 1.0F : -1.0F, 5 + 3.0F * static_cast<float>(row / 2 % 2 * 2 - 1)});
    const std::vector<float> places = principal_components({values, 3}, 3);
    for (size_t at = 0; at < places.size(); ++at)
      QVERIFY(std::abs(std::abs(places[at]) - std::array{3, 1, 0}.at(at % 3)) < 1e-3);
  }

  void clusters_are_numbered_from_the_largest() {
    std::vector<float> values;
    std::vector<uint32_t> wanted;
    for (int row = 0; row < 120; ++row) {
      wanted.push_back(row % 6 == 0 ? 2 : row % 6 < 3 ? 1 : 0);
      values.insert(values.end(), {10.0F * static_cast<float>(wanted.back()), static_cast<float>(row % 7) / 7});
    }
    QCOMPARE(clusters_of({values, 2}, 3), wanted);
    QCOMPARE(clusters_of({std::vector<float>(8, 1), 2}, 3), std::vector<uint32_t>(4, 0));
  }

  void the_projector_gets_vectors_labels_and_one_entry_a_file() {
    const Scratch folder;
    OwnedNames names;
    for (const char* name : {"a\tb", "c"}) names.add(name);
    const std::vector<float> values = {1, 0.5F, -2, 3};
    const std::vector<uint32_t> labels = {1, kNoLabel};
    QCOMPARE(export_embedding({names.view(), 2, values}, folder / "x.tsv").notices.size(), 1U);
    QCOMPARE(read_file(folder / "x.tsv"), "1\t0.5\n-2\t3\n");
    QCOMPARE(read_file(folder / "x.metadata.tsv"), "a b\nc\n");
    for (const char* file : {"x.tsv", "y\".tsv"})
      export_embedding({names.view(), 2, values, labels, names.view()}, folder / file);
    QCOMPARE(read_file(folder / "x.metadata.tsv"), "name\tlabel\na b\tc\nc\t\n");
    const QString config = QString::fromStdString(read_file(folder / "projector_config.pbtxt"));
    QCOMPARE(config.count("embeddings {"), 2);
    TY_VERIFY_CONTAINS(config, "tensor_path: \"y\\\".tsv\"");
  }
};

TY_TEST(PointsTest)

}  // namespace ty::testing

#include "points_test.moc"
