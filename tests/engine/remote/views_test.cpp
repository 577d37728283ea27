#include "tests/engine/remote/visit.h"
#include "tests/support/writers.h"

namespace ty::testing {
namespace {

std::vector<std::vector<SampleCell>> rows_of(const SampleTable& table) {
  std::vector<std::vector<SampleCell>> rows(table.rows);
  for (int64_t row = 0; row < table.rows; ++row) rows[row] = table.cells(row);
  return rows;
}

}  // namespace

class ViewsTest : public QObject {
  Q_OBJECT

 private slots:
  void points_behave_as_they_do_on_the_server() {
    const Visit visit;
    std::string labels, titles = "id,title,size\n";
    for (int at = 0; at < 200; ++at) {
      labels += "n" + std::to_string(at) + (at < 100 ? " low\n" : " high\n");
      titles += "n" + std::to_string(at) + ",Town " + std::to_string(at) + ',' + std::to_string(at * 3) + '\n';
    }
    const api::Run run = visit.train("deepwalk", visit.write_ring(),
                                     {"dim=8", "epochs=5", "label=" + visit.here.write("l.txt", labels).string()});
    const fs::path table = visit.here.write("titles.csv", titles);
    Services on_server(visit.server.workspace());
    const PointSet far = visit.there.vectors.attach(visit.there.vectors.points(run_ref(run)), table);
    const PointSet near = on_server.vectors.attach(on_server.vectors.points(run_ref(run)), table);
    QVERIFY(far.values().empty());
    QCOMPARE(far.captions()[0], near.captions()[0]);
    QVERIFY(far.column(PointColumn::Role::label) != nullptr && far.column("size") != nullptr);
    QCOMPARE(rows_of(far.samples(far.neighbours(7, 12))), rows_of(near.samples(near.neighbours(7, 12))));
    QCOMPARE(far.search("town 19").rows, near.search("town 19").rows);
    QCOMPARE(far.principal_components(2), near.principal_components(2));
    QCOMPARE(visit.there.vectors.lay_out(run_ref(run), far, 2).size(), 400U);

    const std::vector<uint32_t> rows = {5, 3};
    visit.there.vectors.export_rows(export_of(run, visit.here / "far.csv"), far, rows);
    on_server.vectors.export_rows(export_of(run, visit.here / "near.csv"), near, rows);
    QCOMPARE(read_file(visit.here / "far.csv"), read_file(visit.here / "near.csv"));
  }

  void samples_and_their_pictures_come_in_pages() {
    const Visit visit;
    for (const std::string name : {"dark", "pale"}) {
      fs::create_directories(visit.here / "shades" / name);
      for (int at = 0; at < 100; ++at) {
        visit.here.write("shades/" + name + '/' + std::to_string(at) + ".png",
                         png({1, 16, 16}, std::string(256, static_cast<char>(name == "dark" ? at : 255 - at))));
      }
    }
    const api::Run run = visit.train("mlp", visit.here / "shades", {"epochs=1"});
    Services on_server(visit.server.workspace());

    api::PredictionRequest predict;
    *predict.mutable_input()->mutable_run() = run_ref(run);
    predict.mutable_input()->set_data(visit.here / "shades");
    const SampleTable far = visit.there.predictions.predict(predict), near = on_server.predictions.predict(predict);
    QCOMPARE(far.rows, 200);
    QCOMPARE(rows_of(far), rows_of(near));
    for (const int64_t row : {0, 1, 199, 77}) QCOMPARE(far.picture(row).pixels, near.picture(row).pixels);
    visit.there.results.save(export_of(run, visit.here / "far.csv"), far);
    on_server.results.save(export_of(run, visit.here / "near.csv"), near);
    QCOMPARE(read_file(visit.here / "far.csv"), read_file(visit.here / "near.csv"));

    api::ScoredRequest scored;
    *scored.mutable_run() = run_ref(run);
    const ScoredSet theirs = visit.there.results.scored(scored), own = on_server.results.scored(scored);
    QVERIFY(!theirs.empty());
    QCOMPARE(theirs.histogram().counts, own.histogram().counts);
    QCOMPARE(rows_of(theirs.select({.truth = 1})), rows_of(own.select({.truth = 1})));
    QCOMPARE(rows_of(theirs.all()), rows_of(own.all()));

    api::ExportRequest check;
    *check.mutable_run() = run_ref(run);
    QVERIFY(!visit.there.checks.latest(run_ref(run)));
    const DataFindings found = visit.there.checks.check(check);
    QCOMPARE(found.samples, 200);
    QCOMPARE(rows_of(visit.there.checks.latest(run_ref(run))->list), rows_of(found.list));
  }
};

TY_TEST(ViewsTest)

}  // namespace ty::testing

#include "views_test.moc"
