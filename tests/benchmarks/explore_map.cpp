// How long the explorer's actions take on many texts, and how long each holds the window up. Usage: explore_map
// [POINTS]

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <cstdio>
#include <random>

#include "engine/core/files.h"
#include "engine/family/results.h"
#include "widgets/common/banner.h"
#include "widgets/explorer/map_panel.h"
#include "widgets/explorer/map_view.h"

namespace {

using namespace ty;
using namespace ty::ui;

constexpr int kTopics = 40, kDim = 32;

struct Texts {
  OwnedNames names;
  std::vector<float> vectors;
  std::vector<float> places;
  /// It has each text's topic, year and author, in their order.
  std::string table = "topic,year,author\n";
};

std::string word_of(uint32_t number) {
  std::string word;
  for (number += 30; number > 0; number /= 26) word += static_cast<char>('a' + number % 26);
  return word;
}

/// Each topic is a round cluster. A text has ten words, of which three are its topic's.
std::shared_ptr<const Texts> made_up_texts(int count) {
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  const auto texts = std::make_shared<Texts>();
  for (int point = 0; point < count; ++point) {
    const uint32_t topic = random() % kTopics, line = topic / 8;
    for (int axis = 0; axis < kDim; ++axis) texts->vectors.push_back(normal(random));
    texts->places.push_back(6 * static_cast<float>(topic % 8) + normal(random));
    texts->places.push_back(6 * static_cast<float>(line) + normal(random));
    std::string text;
    for (int word = 0; word < 10; ++word)
      text += word_of(word % 4 == 0 ? 50'000 + 5 * topic + random() % 5 : random() % (1 + random() % 20'000)) + ' ';
    texts->names.add(text);
    texts->table += "topic " + std::to_string(topic) + ',' + std::to_string(1950 + random() % 75) + ",Author " +
                    word_of(random() % 300'000) + '\n';
  }
  return texts;
}

/// Does something, and runs the event loop until all its work is done and drawn.
void time_action(QWidget& window, const char* what, const std::function<void()>& action) {
  QElapsedTimer whole, step;
  whole.start();
  step.start();
  action();
  qint64 longest = step.nsecsElapsed();
  const QList<Job*> jobs = window.findChildren<Job*>();
  for (int idle = 0; idle < 3;) {
    step.start();
    QApplication::processEvents();
    longest = std::max(longest, step.nsecsElapsed());
    idle = std::ranges::any_of(jobs, &Job::busy) ? 0 : idle + 1;
    if (idle == 0) QTest::qSleep(1);
  }
  std::printf("| %s | %.0f ms | %.1f ms |\n", what, static_cast<double>(whole.nsecsElapsed()) / 1e6,
              static_cast<double>(longest) / 1e6);
}

void choose(QComboBox* combo, const QString& item) {
  combo->setCurrentText(item);
  if (combo->currentText() != item) qFatal("There is no choice %s.", qUtf8Printable(item));
  emit combo->activated(combo->currentIndex());
}

void enter(QLineEdit* field, const QString& text) {
  field->setText(text);
  emit field->textEdited(text);
}

void time_filters(MapPanel& panel) {
  const auto last = [&](const char* name) { return panel.findChildren<QWidget*>(name).back(); };
  const auto add = [&](const char* column) {
    static_cast<QPushButton*>(last("add_filter"))->click();
    choose(static_cast<QComboBox*>(last("filter_column")), column);
  };
  time_action(panel, "add a filter", [&] { add("year"); });
  time_action(panel, "filter by a range", [&] { enter(static_cast<QLineEdit*>(last("filter_least")), "1960"); });
  time_action(panel, "add a second", [&] { add("author"); });
  time_action(panel, "and by a part of 300,000 names",
              [&] { enter(static_cast<QLineEdit*>(last("filter_part")), "E"); });
  time_action(panel, "add a third", [&] { add("topic"); });
  time_action(panel, "and by a category", [&] { choose(static_cast<QComboBox*>(last("filter_value")), "topic 7"); });
  time_action(panel, "remove the filters", [&] {
    for (QPushButton* remove : panel.findChildren<QPushButton*>("remove_filter")) remove->click();
  });
}

void time_selections(MapPanel& panel, MapView& map) {
  time_action(panel, "click an entry of the legend",
              [&] { QTest::mouseClick(&map, Qt::LeftButton, {}, map.legend().at(0).room.center()); });
  time_action(panel, "lasso nearly all", [&] {
    const QRect most = map.rect().adjusted(2, 2, -2, -2);
    QTest::mousePress(&map, Qt::LeftButton, Qt::ShiftModifier, most.bottomRight());
    for (const QPoint& corner : {most.topRight(), most.topLeft(), most.bottomLeft()}) QTest::mouseMove(&map, corner);
    QTest::mouseRelease(&map, Qt::LeftButton, Qt::ShiftModifier, most.bottomLeft());
  });
  time_action(panel, "search for a word",
              [&] { enter(panel.findChild<QLineEdit*>("search"), QString::fromStdString(word_of(50'001))); });
  time_action(panel, "click a point", [&] { QTest::mouseClick(&map, Qt::LeftButton, {}, map.where(0).toPoint()); });
  time_action(panel, "zoom in to the names", [&] {
    for (int press = 0; press < 19; ++press) QTest::keyClick(&map, Qt::Key_Plus);
  });
}

}  // namespace

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  apply_theme(Scheme::light);
  const std::shared_ptr<const Texts> texts = made_up_texts(std::max(1000, argc > 1 ? std::atoi(argv[1]) : 1'000'000));
  const PointSet points(Points{{.names = texts->names.view(), .dim = kDim, .values = texts->vectors}, {texts}});
  const QTemporaryDir folder;
  const fs::path table = folder.filePath("table.csv").toStdString();
  write_file(table, texts->table, Durability::cached);
  const Session session{std::make_shared<Services>(table.parent_path() / "workspace")};

  Banner banner;
  MapPanel panel(session, "run", &banner);
  follow_theme(&panel);
  panel.resize(1400, 800);
  panel.show();
  QApplication::processEvents();
  MapView& map = *panel.findChild<MapView*>();
  auto* job = new Job(&panel);
  const auto show = [&](std::shared_ptr<const Scene> scene) { panel.show_scene(std::move(scene)); };

  std::printf("| action | until it is drawn | longest block of the window |\n");
  time_action(panel, "find, name and draw the clusters", [&] {
    job->add([&](const Progress&) { return Scene::of(points, Places::of(texts->places, 2)); }, show);
  });
  const std::string first_name = map.drawn_names().value(0).toStdString();
  time_action(panel, "attach a table", [&] {
    job->add([&, scene = map.contents().scene](
                 const Call&) { return Scene::of(session.services->vectors.attach(points, table), scene->places); },
             show);
  });
  for (const char* item : {"Colour by year", "Colour by author", "Colour by topic"})
    time_action(panel, item, [&] { choose(panel.findChild<QComboBox*>("colour_by"), item); });
  time_filters(panel);
  time_selections(panel, map);
  std::printf("\n%zu clusters of %d topics; the first is \"%s\". %d points are named at the end.\n",
              map.contents().scene->centres.size(), kTopics, first_name.c_str(),
              static_cast<int>(map.drawn_names().size()));
  Job::wait_for_all();
  return banner.message().isEmpty() ? 0 : 1;
}
