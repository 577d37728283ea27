#include <QComboBox>
#include <QLineEdit>
#include <QPainter>

#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/explorer/map_view.h"
#include "widgets/run/run_page.h"

namespace ty::ui {
namespace {

void drag_on(MapView& map, const QList<QPoint>& path, Qt::KeyboardModifiers keys = {}) {
  QTest::mousePress(&map, Qt::LeftButton, keys, path.front());
  for (const QPoint& spot : path) QTest::mouseMove(&map, spot);
  QTest::mouseRelease(&map, Qt::LeftButton, keys, path.back());
}

void start_on_cpu(const User& user, const QString& epochs) {
  user.click("new_run");
  user.click("device_cpu");
  user.type("field_dim", "16");
  user.type("field_epochs", epochs);
}

}  // namespace

class ExplorerTest : public QObject {
  Q_OBJECT

 private slots:
  void a_graph_is_mapped_searched_and_lassoed() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.click("sample_villages");
      start_on_cpu(user, "600");
      user.type("field_label", QString::fromStdString(scratch / "workspace/samples/villages-labels.csv"));
      user.click("start");
      user.wait_for_state("Finished");
      user.click_tab("Map");
      user.wait_until("the layout to begin",
                      [&] { return user.reads().contains("Drawing the map") || user.reads().contains("600 points"); });
      user.screenshot("map-drawing");
      auto& map = user.find<MapView>();
      QTest::mouseMove(map.window()->windowHandle(), map.mapTo(map.window(), map.where(0).toPoint()));
      TY_VERIFY_CONTAINS(map.hover_text(), "group-1");
      user.screenshot("map");
      QTest::mouseClick(&map, Qt::LeftButton, {}, map.where(0).toPoint());
      user.wait_until("the neighbours", [&] { return user.column_of("sample_rows", 1).size() == 12; });
      user.screenshot("map-neighbours");

      user.type("search", "delBA");
      user.wait_to_read("Matches");
      user.wait_until("the match", [&] { return user.column_of("sample_rows", 0).value(0) == "Delbadel"; });
      user.type("search", "badel");
      user.wait_until("the match", [&] { return user.column_of("sample_rows", 0).value(0) == "Badel"; });
      user.double_click_row("sample_rows", "Badel");
      user.wait_to_read("Nearest to Badel");

      const QPoint spot = map.where(0).toPoint();
      drag_on(map, {spot + QPoint(-25, -25), spot + QPoint(25, -25), spot + QPoint(25, 25), spot + QPoint(-25, 25)},
              Qt::ShiftModifier);
      user.wait_to_read("In the region");
      user.wait_until("the region", [&] { return user.column_of("sample_rows", 1).contains("group-1"); });
      user.screenshot("map-lasso");
      const QStringList caught = user.column_of("sample_rows", 0);
      QVERIFY(caught.contains("Badel") && user.column_of("sample_rows", 1).count("group-1") > caught.size() * 0.8);
      user.click("export_region");
      user.answer_file_dialog(scratch / "region.csv");
      user.wait_to_read("Wrote region.csv");
      QCOMPARE(std::ranges::count(read_file(scratch / "region.csv"), '\n'), caught.size() + 1);

      QTest::keyClick(&map, Qt::Key_Escape);
      const QPointF apart = map.where(1) - map.where(0);
      const QPointF before = map.where(0);
      drag_on(map, {{200, 200}, {230, 210}});
      QVERIFY((map.where(0) - before - QPointF(30, 10)).manhattanLength() < 0.01);
      QTest::keyClick(&map, Qt::Key_Plus);
      QVERIFY((map.where(1) - map.where(0) - 1.25 * apart).manhattanLength() < 0.01);

      QTest::keyClick(&map, Qt::Key_Home);
      user.choose("map_layout", "PCA in 3-D");
      user.choose("colour_by", "Colour by degree");
      user.wait_until("the new map", [&] { return map.contents().scene->places.is_3d(); });
      const QPointF deep = map.where(1) - map.where(0);
      drag_on(map, {{200, 200}, {300, 220}});
      QVERIFY((map.where(1) - map.where(0) - deep).manhattanLength() > 1);
      user.screenshot("map-3d");

      user.click_in_menu("map_menu", "project");
      user.wait_to_read("UMAP on");
      user.click("device_cpu");
      user.screenshot("map-new-run");
      user.click("start");
      user.find("metric_neighbor_accuracy");
      QVERIFY(metric_of(user.find<RunPage>().record(), "neighbor_accuracy") > 0.8);
    });
  }

  void a_map_is_coloured_by_a_column_beside_its_vectors() {
    const testing::Scratch scratch;
    std::string table = "name,d0,d1,d2,d3,year\n";
    for (int row = 0; row < 42; ++row) {
      table += "p" + std::to_string(row);
      for (int axis = 0; axis < 4; ++axis) table += ",0." + std::to_string(row * (axis + 3) % 43);
      table += ',' + (row < 41 ? std::to_string(1960 + row) : "") + '\n';
    }
    const Services services(scratch / "workspace");
    const api::RunSpec spec = cpu_spec(services, "umap", scratch.write("points.csv", table), {"epochs=5"});
    const PointSet points = services.vectors.points(run_ref(train_to_end(services, create_run(services, spec))));
    QCOMPARE(points.columns().size(), 1U);
    QCOMPARE(points.column("year")->numbers[7], 1967.0);
    const std::shared_ptr<const Colouring> colouring = colour_points(points, "year");
    QCOMPARE(colouring->legend.front(), std::pair(QString("1992 – 2000"), colouring->colours[40]));
    QCOMPARE(colouring->legend.back(), std::pair(QString("1960 – 1967"), colouring->colours[0]));
    // The point without a year has a colour that no year has.
    QCOMPARE(std::ranges::count(colouring->colours, colouring->colours[41]), 1);
  }

  void the_map_follows_the_snapshots() {
    scenario([](const User& user, const testing::Scratch&) {
      user.click("sample_villages");
      start_on_cpu(user, "100000000");
      user.click("start");
      user.wait_for_state("Running");
      user.click_tab("Map");
      user.wait_to_read("No map yet");
      user.screenshot("map-empty");
      user.click("draw_map");
      user.wait_to_read("Drawing the map");
      user.wait_until("the map", [&] {
        if (user.reads().contains("No map yet")) throw Stuck("The page denies a map that is on its way.");
        return user.reads().contains("600 points at step");
      });
      for (int pause = 0; pause < 2; ++pause) {
        const int64_t before = user.find<RunPage>().record().step();
        user.wait_until("a step", [&] { return user.find<RunPage>().record().step() > before; });
        user.click("pause");
        user.wait_for_state("Paused");
        user.wait_to_read("600 points at step " + integer_text(user.find<RunPage>().record().step()));
        user.click(pause == 0 ? "resume" : "stop");
      }
      user.wait_for_state("Stopped");
    });
  }

  void new_edges_are_listed_and_saved() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      user.click("sample_villages");
      start_on_cpu(user, "100");
      user.click("start");
      user.wait_for_state("Finished");
      user.click_tab("Predict");
      user.type("list_count", "2000");
      user.click("show_list");
      user.wait_to_read("the first 1,000 rows of 2,000");
      user.wait_to_read("Adamic-Adar");
      user.screenshot("lists-edges");

      user.choose("list_kind", "Nearest neighbours");
      user.type("list_name", "Badel");
      user.click("show_list");
      user.wait_until("the neighbours", [&] { return user.column_of("sample_rows", 0) == QStringList(10, "Badel"); });
      user.click("save_predictions_as");
      user.answer_file_dialog(scratch / "near.csv");
      user.wait_to_read("Wrote near.csv");
      QVERIFY(
          read_file(scratch / "near.csv")
              .starts_with("name,rank,neighbor,score\nBadel,1," + user.column_of("sample_rows", 2)[0].toStdString()));
      user.choose("list_kind", "Predicted labels");
      user.type("predict_file", QString::fromStdString(scratch / "workspace/samples/villages-labels.csv"));
      user.click("show_list");
      user.wait_until("the label", [&] { return user.column_of("sample_rows", 3) == QStringList("group-1"); });
      user.screenshot("lists-labels");
    });
  }

  void films_are_recommended() {
    scenario([](const User& user, const testing::Scratch&) {
      user.screenshot("welcome");
      user.click("sample_films");
      user.find("new_run");
      user.screenshot("films");
      for (const char* button : {"new_run", "device_cpu"}) user.click(button);
      user.type("field_dim", "16");
      user.find("start");
      user.screenshot("films-new-run");
      user.click("start");
      user.wait_to_read("The model is better than");
      user.screenshot("films-run");
      user.click_tab("Predict");
      user.type("list_name", "Badel");
      user.click("show_list");
      user.wait_until("the films", [&] { return user.column_of("sample_rows", 0) == QStringList(20, "Badel"); });
      user.screenshot("films-list");
    });
  }

  void papers_get_their_fields() {
    scenario([](const User& user, const testing::Scratch&) {
      user.click("sample_papers");
      user.find("new_run");
      user.screenshot("papers");
      for (const char* button : {"new_run", "device_cpu"}) user.click(button);
      user.find("start");
      user.screenshot("papers-new-run");
      user.click("start");
      user.wait_to_read("GCN on papers");
      user.wait_for_state("Finished");
      user.screenshot("papers-run");
      user.click_tab("Predict");
      user.type("list_name", "Badel");
      user.click("show_list");
      user.wait_until("the field", [&] { return user.column_of("sample_rows", 1) == QStringList("astronomy"); });
    });
  }

  void a_graphvite_file_runs_and_its_triples_are_completed() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string facts;
      for (int stop = 0; stop < 40; ++stop)
        facts += "stop " + std::to_string(stop) + "\tis on\t" + (stop % 2 == 0 ? "<b>red</b>" : "blue") + " line\n";
      scratch.write("facts.tsv", facts);
      scratch.write("exam.tsv", "stop 2\tis on\tblue line\n");
      user.drop(scratch.write(
          "job.yaml",
          "application: knowledge graph\nresource: {dim: 16}\ngraph: {file_name: facts.tsv}\n"
          "train: {model: ComplEx, num_epoch: 200}\nevaluate: {task: link prediction, file_name: exam.tsv}\nsave: {file_name: saved.pkl}\n"));
      user.wait_to_read("ComplEx on facts");
      user.click("device_cpu");
      user.find("start");
      user.screenshot("triples-new-run");
      user.click("start");
      user.find("measure_hits_at_10");
      user.wait_until("the export", [&] { return fs::exists(scratch / "saved.relations.npz"); });
      user.screenshot("triples-run");
      user.click_tab("Predict");
      user.type("head", "stop 4");
      user.type("relation", "is on");
      QTest::keyClick(&user.find<QLineEdit>("relation"), Qt::Key_Return);
      user.wait_until("the answer", [&] { return user.column_of("sample_rows", 0) == QStringList(42, "stop 4"); });
      QCOMPARE(user.column_of("sample_rows", 4).value(0), "<b>red</b> line");
      user.screenshot("triples-complete");
    });
  }

  void many_points_become_a_picture_of_their_density() {
    std::vector<float> rows;
    std::vector<QRgb> colours;
    for (int point = 0; point < 40'000; ++point) {
      rows.insert(rows.end(), {point % 2 == 0 ? -1.0F : 1.0F, static_cast<float>(point / 2 % 200) / 100 - 1});
      colours.push_back(point % 2 == 0 ? 0xFF0000 : 0x0000FF);
    }
    MapFrame frame;
    const std::vector<uint8_t> all(colours.size(), 1);
    frame.set_view(Places::of(rows, 2), all, {}, {100, 100});
    QImage picture(100, 100, QImage::Format_RGB32);
    QPainter painter(&picture);
    frame.draw(painter, colours, 0xFFFFFFFF);
    QVERIFY(!frame.sparse() && picture.pixel(50, 50) == 0xFFFFFFFF);
    const QColor left = picture.pixelColor(frame.where(200).toPoint());
    const QColor right = picture.pixelColor(frame.where(201).toPoint());
    QVERIFY(left.red() > left.blue() + 100 && right.blue() > right.red() + 100);
    QCOMPARE(frame.inside(QRectF(0, 0, 50, 100)).size(), 20'000U);
  }
};

TY_TEST(ExplorerTest)

}  // namespace ty::ui

#include "explorer_test.moc"
