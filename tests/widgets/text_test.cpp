#include <QComboBox>
#include <QImage>

#include "tests/widgets/tiny_hub.h"
#include "tests/widgets/user.h"
#include "widgets/common/text.h"
#include "widgets/run/run_page.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

bool can_start(const User& user) { return user.window().findChild<QWidget*>("start")->isEnabled(); }

}  // namespace

class TextClickThroughTest : public QObject {
  Q_OBJECT

 private slots:
  void nothing_is_fetched_until_the_person_agrees() {
    TinyHub site;
    scenario([&](const User& user, const testing::Scratch&) {
      for (const char* button : {"sample_messages", "new_run", "device_cpu"}) user.click(button);
      user.wait_to_read("all-MiniLM-L6-v2 is not on this computer yet");
      user.wait_to_read("MiB, and its licence Apache-2.0");
      user.screenshot("text-ask");
      user.choose("base", user.find<QComboBox>("base").itemText(3));
      user.wait_to_read("its licence MIT");
      user.choose("base", "Another model…");
      user.type("base_name", "acme/absent");
      user.wait_to_read("acme/absent is not on this computer yet");
      QVERIFY(site.hub.take_requests().empty() && !can_start(user));
      user.click("remedy");
      user.wait_to_read("no such model");

      site.stalls = true;
      user.type("base_name", "acme/tiny");
      user.wait_to_read("acme/tiny is not on this computer yet");
      user.click("remedy");
      user.wait_to_read("Downloading");
      user.screenshot("text-download");
      user.click("cancel_work");
      user.wait_to_read("acme/tiny is not on this computer yet");
      QVERIFY(!can_start(user));
      site.stalls = false;
      user.click("remedy");
      user.find("start");
      user.screenshot("text-new-run");
    });
  }

  void photographs_open_on_a_pretrained_model() {
    const TinyHub site;
    scenario([](const User& user, const testing::Scratch& scratch) {
      for (int number = 0; number < 20; ++number) {
        const fs::path folder = scratch / "photos" / (number % 2 == 0 ? "day" : "night");
        fs::create_directories(folder);
        QImage photo(160, 120, QImage::Format_RGB32);
        photo.fill(QColor(10 * number, 100, 200 * (number % 2)));
        QVERIFY(photo.save(to_qt(folder / (std::to_string(number) + ".png"))));
      }
      user.drop(scratch / "photos");
      for (const char* button : {"import", "new_run"}) user.click(button);
      user.wait_to_read("dinov2-small is not on this computer yet");
      user.screenshot("vision-ask");
      QCOMPARE(user.find<QComboBox>("model").itemData(0), "vision");
      user.wait_to_read("Nothing is held out");
      user.choose_value("model", "lenet");
      user.click("device_cpu");
      user.find("start");
      QVERIFY(!user.window().findChild<QWidget*>("base")->isVisible());
    });
  }

  void texts_become_a_classifier_a_map_and_a_folder() {
    const TinyHub site;
    scenario([](const User& user, const testing::Scratch& scratch) {
      for (const char* button : {"sample_messages", "new_run", "device_cpu"}) user.click(button);
      user.choose("base", "Another model…");
      user.click("base_folder");
      user.answer_file_dialog(testing::write_tiny_text_model(scratch / "tiny"));
      user.choose("preset", "Quick look");
      user.type("field_learning_rate", "0.003");
      user.click("start");
      user.wait_for_state("Finished");
      QCOMPARE(user.find<RunPage>().record().model(), "text");
      user.find("confusion");
      user.click_tab("Classes");
      QCOMPARE(user.column_of("class_scores", 0), (QStringList{"delivery", "payment", "repair", "return"}));
      user.screenshot("text-results");
      user.click_tab("Map");
      user.wait_to_read("points");
      user.screenshot("text-map");
      user.click("export");
      fs::create_directory(scratch / "models");
      for (const char* folder : {"text-messages", "text-messages-2"}) {
        user.click("act");
        user.answer_file_dialog(scratch / "models");
        user.wait_to_read(QString("Wrote ") + folder);
        QVERIFY(fs::exists(scratch / "models" / folder / "head.safetensors"));
      }
      user.screenshot("text-export");
    });
  }

  void a_question_about_the_columns_has_its_answers() {
    const TinyHub site;
    scenario([](const User& user, const testing::Scratch& scratch) {
      std::string table = "title,body,label\n";
      for (int row = 0; row < 60; ++row) {
        const std::string number = std::to_string(row);
        table +=
            joined({"Note number " + number, "This is the body of note " + number, row % 2 == 0 ? "a\n" : "b\n"}, ",");
      }
      user.drop(scratch.write("notes.csv", table));
      for (const char* button : {"import", "new_run", "device_cpu"}) user.click(button);
      user.choose("base", "Another model…");
      user.type("base_name", to_qt(testing::write_tiny_text_model(scratch / "tiny")));
      user.find("answer_pairs");
      user.screenshot("text-question");
      user.click("answer_classes");
      user.find("start");
      QCOMPARE(user.find<QComboBox>("field_task").currentData().toString(), "classes");
    });
  }
};

TY_TEST(TextClickThroughTest)

}  // namespace ty::ui

#include "text_test.moc"
