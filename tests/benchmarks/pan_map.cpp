// How long the map takes to follow a drag, drawn in software. Usage: pan_map [POINTS]

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <cstdio>
#include <random>

#include "engine/family/results.h"
#include "widgets/explorer/map_view.h"
#include "widgets/theme/theme.h"

namespace {

using namespace ty::ui;

ty::PointSet made_up_points(int count) {
  const auto names = std::make_shared<ty::OwnedNames>();
  for (int point = 0; point < count; ++point) names->add("point " + std::to_string(point));
  return ty::PointSet(ty::Points{{.names = names->view()}, {names}});
}

/// Forty round clusters, in no order.
void fill_map(MapView& view, int points, int dim) {
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  std::vector<float> centres(size_t{40} * dim);
  for (float& value : centres) value = 6 * normal(random);
  std::vector<float> rows;
  const auto colouring = std::make_shared<Colouring>();
  for (int point = 0; point < points; ++point) {
    const uint32_t cluster = random() % 40;
    for (int axis = 0; axis < dim; ++axis) rows.push_back(centres[cluster * dim + axis] + normal(random));
    colouring->colours.push_back(ty::colour_of_label(cluster));
  }
  view.show_contents({std::make_shared<Scene>(Scene{.points = made_up_points(points), .places = Places::of(rows, dim)}),
                      colouring,
                      std::make_shared<FilteredPoints>(FilteredPoints{.passes = std::vector<uint8_t>(points, 1)})});
}

void time_drag(MapView& view, const char* what) {
  const auto send = [&](QEvent::Type type, QPointF spot) {
    QMouseEvent event(type, spot, spot, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
    QApplication::sendEvent(&view, &event);
    view.repaint();
  };
  send(QEvent::MouseButtonPress, {300, 300});
  std::vector<double> times;
  for (int frame = 1; frame <= 100; ++frame) {
    QElapsedTimer clock;
    clock.start();
    send(QEvent::MouseMove, QPointF(304 + frame, 300 + frame / 2.0));
    times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
  }
  std::ranges::sort(times);
  std::printf("| %d x %d | %s | %.1f ms | %.1f ms |\n", view.width(), view.height(), what, times[50], times[99]);
}

}  // namespace

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  apply_theme(Scheme::light);
  const int points = std::max(2, argc > 1 ? std::atoi(argv[1]) : 1'000'000);
  std::printf("| view | drag | median | slowest of 100 |\n");
  for (const QSize size : {QSize(1000, 700), QSize(1920, 1080)}) {
    for (const int dim : {2, 3}) {
      MapView view;
      view.resize(size);
      view.show();
      fill_map(view, points, dim);
      QApplication::processEvents();
      time_drag(view, dim == 2 ? "all in view" : "turning in 3-D");
      for (int zooms = 0; dim == 2 && zooms < 2; ++zooms) {
        QKeyEvent plus(QEvent::KeyPress, Qt::Key_Plus, {});
        for (int press = 0; press < 8; ++press) QApplication::sendEvent(&view, &plus);
        time_drag(view, zooms == 0 ? "zoomed 6 times" : "zoomed 36 times");
      }
    }
  }
}
