#include <QComboBox>
#include <QSet>
#include <random>

#include "engine/family/results.h"
#include "tests/support/tiny_texts.h"
#include "tests/widgets/inspection.h"
#include "tests/widgets/requests.h"
#include "tests/widgets/user.h"
#include "widgets/explorer/map_view.h"
#include "widgets/samples/sample_view.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

PointSet points_named(const std::vector<std::string>& spelled) {
  const auto names = std::make_shared<OwnedNames>();
  for (const std::string& name : spelled) names->add(name);
  return PointSet(Points{{.names = names->view()}, {names}});
}

/// Trains the run "run", and opens a tab of its page.
void open_tab_of_run(const User& user, const std::string& model, const fs::path& data,
                     const std::vector<std::string>& assignments, const QString& tab) {
  const Services& services = user.services();
  train_to_end(services, create_run(services, cpu_spec(services, model, data, assignments), "run"));
  user.click("go_runs");
  user.double_click_row("runs", "run");
  user.wait_for_state("Finished");
  user.click_tab(tab);
}

void wait_for_samples(const User& user, int64_t count) {
  user.wait_until(QString::number(count) + " samples", [&] {
    const auto& view = user.find<SampleView>();
    return view.samples().rows == count && std::ranges::none_of(view.findChildren<Job*>(), &Job::busy);
  });
}

void click_legend(const User& user, const QString& name) {
  auto& map = user.find<MapView>();
  const auto line = [&] { return std::ranges::find(map.legend(), name, &LegendLine::name); };
  user.wait_until("the entry " + name, [&] { return line() != map.legend().end(); });
  QTest::mouseClick(&map, Qt::LeftButton, {}, line()->room.center());
}

}  // namespace

class MapToolsTest : public QObject {
  Q_OBJECT

 private slots:
  void clusters_are_named_by_the_words_of_their_texts_data() {
    QTest::addColumn<int>("dim");
    QTest::addColumn<int>("count");
    QTest::newRow("few") << 2 << 150;
    QTest::newRow("many") << 2 << 30'000;
    QTest::newRow("in 3-D") << 3 << 3000;
  }
  void clusters_are_named_by_the_words_of_their_texts() {
    QFETCH(int, dim);
    QFETCH(int, count);
    const std::array<std::string, 3> topics = {"Card", "ПЕРЕВОД", "汇率"};
    std::mt19937 random(1);
    const auto scatter = [&] { return static_cast<float>(random() % 1000 + random() % 1000 + random() % 1000) / 1000; };
    std::vector<std::string> texts;
    std::vector<float> places;
    for (int point = 0; point < count; ++point) {
      texts.push_back("what is the " + topics.at(point % 3) + " of my " + std::to_string(point) + "?");
      for (int axis = 0; axis < dim; ++axis) places.push_back(scatter() + (axis == point % 3 ? 5.0F : 0.0F));
    }
    const std::shared_ptr<const Scene> scene = Scene::of(points_named(texts), Places::of(places, dim));
    QCOMPARE(scene->centres.size(), 3U);
    const QStringList names = {"card", "перевод", "汇率"};
    int misplaced = 0;
    for (int point = 0; point < count; ++point) misplaced += value_text(scene->clusters(), point) != names[point % 3];
    QVERIFY2(misplaced <= count / 100, qPrintable(value_text(scene->clusters(), 2)));
  }

  void a_search_folds_the_case_of_every_alphabet() {
    const PointSet points = points_named({"Straße", "ΟΔΌΣ", "Москва", "Paris", "ＴＯＫＹＯ"});
    for (uint32_t row = 0; const char* typed : {"STRASSE", "οδός", "МОСК", "ARI", "tokyo"})
      QCOMPARE(points.search(typed).rows, std::vector{row++});
    QVERIFY(points.search("ari", std::vector<uint8_t>{1, 1, 1, 0, 1}).rows.empty());
  }

  void a_table_is_matched_by_the_column_that_names_the_points() {
    const testing::Scratch scratch;
    const Services services(scratch / "workspace");
    const auto attach = [&](const PointSet& points, const std::string& table) {
      return services.vectors.attach(points, scratch.write("table.csv", table));
    };
    const PointSet films = points_named({"userId:1", "movieId:1", "userId:2", "movieId:7"});
    const PointSet titled = attach(films, "year,movieId,title,split\n2,7,Heat,test\n1995,1,Up,train\n1,9,It,train\n");
    QVERIFY(titled.captions()[3] == "Heat" && titled.captions()[0] == "userId:1");
    QCOMPARE(titled.search("heat").rows, std::vector{3U});
    QVERIFY(titled.column("year")->numbers[1] == 1995 && std::isnan(titled.column("year")->numbers[0]));

    const PointSet in_order = attach(points_named({"0", "1", "2", "3"}), "age,share\n30,0.1\n2,0.2\n41,0.3\n30,0.4\n");
    QCOMPARE(in_order.column("age")->numbers, std::vector<double>({30, 2, 41, 30}));
    const PointFilter range{.column = "share", .least = 0.2, .most = 0.3};
    QCOMPARE(in_order.passing(std::span(&range, 1)), std::vector<uint8_t>({0, 1, 1, 0}));
    TY_VERIFY_CONTAINS(testing::message_of([&] { attach(films, "who,age\nAnn,30\nBo,40\n"); }), "such as \"userId:1\"");
  }

  void a_table_is_attached_filtered_and_drawn() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string edges, table = "joined,member,team,age\n";
      for (int node = 0; node < 240; ++node) {
        for (const int step : {1, 2, 5, 11, 23})
          edges += 'n' + std::to_string(node) + " n" + std::to_string((node + 3 * step) % 240) + '\n';
        table += "2024-0" + std::to_string(1 + node % 4) + "-15,n" + std::to_string(node) + ',' +
                 std::array{"<b>red</b>", "green", "blue"}.at(node % 3) + ',' + std::to_string(20 + node / 6) + '\n';
      }
      open_tab_of_run(user, "deepwalk", scratch.write("edges.txt", edges), {"dim=8", "epochs=50"}, "Map");
      user.wait_to_read("240 points at step");
      auto& map = user.find<MapView>();
      user.click_in_menu("map_menu", "attach_table");
      user.answer_file_dialog(scratch.write("members.csv", table));
      user.wait_to_read("The column \"member\" of members.csv names 240 of the 240 points.");
      user.choose("colour_by", "Colour by team");
      click_legend(user, "<b>red</b>");
      wait_for_samples(user, 80);
      QCOMPARE(user.column_of("sample_rows", 1).value(0), "<b>red</b>");
      user.screenshot("map-legend");

      user.click("add_filter");
      user.choose("filter_column", "age");
      user.type("filter_least", "50");
      user.wait_to_read("Shown: 60");
      wait_for_samples(user, 20);
      user.click("add_filter");
      user.choose("filter_column", "joined");
      user.type("filter_most", "2024-02-15");
      user.wait_to_read("Shown: 30");
      QTest::keyClick(&map, Qt::Key_Escape);
      wait_for_samples(user, 30);
      user.screenshot("map-filtered");
      const QStringList listed = user.column_of("sample_rows", 0);
      QVERIFY(!map.drawn_names().isEmpty() && listed.contains(map.drawn_names()[0]));
      QCOMPARE(layout_faults(user.window()) + markup_faults(user.window()), QStringList());

      // Another layout reads the snapshot again, and keeps the table and the filters.
      user.choose("map_layout", "PCA");
      user.wait_until("the layout", [&] {
        return map.contents().scene->method == MapMethod::pca && !map.contents().scene->places.is_3d();
      });
      QCOMPARE(map.contents().filtered->rows.size(), 30U);

      user.click_in_menu("map_menu", "save_picture");
      user.answer_file_dialog(scratch / "map.png");
      user.wait_to_read("Wrote map.png");
      const QImage picture(to_qt(scratch / "map.png"));
      save_screenshot(QPixmap::fromImage(picture), "map-picture");
      QSet<QRgb> beside_the_map;
      for (int x = 2 * map.width(); x < picture.width(); ++x) {
        for (int y = 0; y < 240; ++y) beside_the_map << (picture.pixel(x, y) & 0xFFFFFF);
      }
      for (const auto& [name, colour] : map.contents().colouring->legend) QVERIFY(beside_the_map.contains(colour));
    });
  }

  void texts_are_searched_by_meaning_coloured_by_error_and_checked() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      // Two test texts have the label of another topic.
      const fs::path data = scratch.write("data/train.csv", testing::texts_with_classes(200)).parent_path();
      std::string test = testing::texts_with_classes(20, 1000);
      for (int changed = 0; changed < 2; ++changed) test.replace(test.find(",east"), 5, ",west");
      scratch.write("data/test.csv", test);
      const std::string base = testing::write_tiny_text_model(scratch / "tiny");
      open_tab_of_run(user, "text", data, {"base=" + base, "learning_rate=0.003", "head_rate=10", "epochs=6"}, "Map");
      user.wait_to_read("220 points at step");

      // No text has these words in this order, and the first two are of the topic "east".
      user.type("search", "W9 w10 w40 w41 w33 w35");
      user.wait_to_read("Closest in meaning");
      wait_for_samples(user, 50);
      QVERIFY(user.column_of("sample_rows", 2).first(20).count("east") >= 18);
      user.screenshot("map-meaning");
      user.click("by_meaning");
      wait_for_samples(user, 0);

      user.choose("colour_by", "Colour by error");
      click_legend(user, "wrong");
      wait_for_samples(user, 2);
      QCOMPARE(user.column_of("sample_rows", 1), QStringList({"west", "west"}));
      user.screenshot("map-errors");

      user.click_tab("Results");
      user.click("check_data");
      user.wait_to_read("Among 220 samples");
      user.wait_until("the suspects", [&] { return user.column_of("sample_rows", 0).contains("test/2"); });
      user.screenshot("check");
      user.click("save_findings");
      user.answer_file_dialog(scratch / "found.csv");
      user.wait_to_read("Wrote found.csv");
      TY_VERIFY_CONTAINS(to_qt(read_file(scratch / "found.csv")),
                         "test/2,wrong_label,\"Labelled \"\"west\"\", but looks like \"\"east");
      const std::string run = user.services().runs.list({}).runs(0).name();
      QCOMPARE(user.services().checks.latest(run_ref(run)).value().samples, 220);
    });
  }
};

TY_TEST(MapToolsTest)

}  // namespace ty::ui

#include "map_tools_test.moc"
