// From a first launch and a person's own file to a verdict and a saved prediction, with every click counted.

#include "tests/widgets/click_counter.h"
#include "tests/widgets/own_data.h"
#include "tests/widgets/tiny_hub.h"
#include "tests/widgets/user.h"
#include "widgets/common/banner.h"
#include "widgets/common/text.h"
#include "widgets/run/run_page.h"
#include "widgets/session/preferences.h"

namespace ty::ui {

class FirstAnswerTest : public QObject {
  Q_OBJECT

 private slots:
  void six_clicks_lead_to_a_verdict_and_a_saved_prediction_data() {
    QTest::addColumn<QString>("goal");
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("heading");
    QTest::newRow("table") << "predict_column" << "trees" << "prediction";
    QTest::newRow("photos") << "sort_pictures" << "vision" << "prediction";
    QTest::newRow("texts") << "sort_texts" << "text" << "prediction";
    QTest::newRow("ratings") << "recommend" << "recommender" << "item";
    QTest::newRow("graph") << "embed_nodes" << "deepwalk" << "target";
    QTest::newRow("triples") << "complete_facts" << "complex" << "relation";
  }

  void six_clicks_lead_to_a_verdict_and_a_saved_prediction() {
    QFETCH(const QString, goal);
    QFETCH(const QString, model);
    QFETCH(const QString, heading);
    const QString kind = QTest::currentDataTag();
    const testing::Scratch scratch;
    play([&] {
      const TinyHub site(kind == "photos" ? tiny_picture_model(scratch) : testing::tiny_text_model());
      const fs::path data = write_own_data(kind, scratch);
      Preferences preferences(Preferences::Storage::memory);
      preferences.set("export_folder", to_qt(scratch / "Documents"));
      const User user(scratch / "workspace", &preferences);
      ClickCounter counter;

      user.drop(data);
      user.click("import");
      user.click("goal_" + goal);
      if (kind == "table") user.click_row("column_picker", "harvest");
      if (kind == "photos" || kind == "texts") {
        user.wait_to_read("Download it from the model hub?");
        user.click("remedy");
      }
      user.click("start");
      user.wait_for_state("Finished");
      const api::Run run = user.find<RunPage>().record();
      QCOMPARE(to_qt(run.model()), model);
      QCOMPARE(run.scored_on().split(), "holdout");
      TY_VERIFY_CONTAINS(user.find<Banner>("verdict").message(), translated(run.verdict()));
      TY_VERIFY_CONTAINS(translated(run.verdict()), " better than ");
      user.screenshot("first-verdict-" + kind);
      user.click("go_predict");
      user.click("save_predictions");
      user.wait_to_read("Wrote ");
      user.screenshot("first-prediction-" + kind);

      qInfo("%d clicks", counter.clicks);
      QVERIFY(counter.clicks <= 6);
      QCOMPARE(counter.keys, 0);
      const std::vector<fs::path> saved = folder_entries(scratch / "Documents");
      QCOMPARE(saved.size(), 1U);
      const QStringList lines = to_qt(read_file(saved.front())).trimmed().split('\n');
      QVERIFY2(lines.front().split(',').contains(heading) && lines.size() > 10, qPrintable(lines.front()));
    });
  }

  void one_click_on_the_results_improves_a_picture_model() {
    scenario([](const User& user, const testing::Scratch& scratch) {
      const TinyHub site(tiny_picture_model(scratch));
      user.drop(write_photos(scratch / "photos"));
      for (const char* button : {"import", "goal_sort_pictures", "device_cpu", "remedy", "start", "improve"})
        user.click(button);
      user.wait_to_read("2 of 2 finished  ·  Best: vision-photos-sweep-1");
      QCOMPARE(user.column_of("compared", 4), QStringList({"Head", "Full"}));
      QCOMPARE(spec_named(user.services(), "vision-photos-sweep-1").settings().at("refit"), "true");
    });
  }
};

TY_TEST(FirstAnswerTest)

}  // namespace ty::ui

#include "first_answer_test.moc"
