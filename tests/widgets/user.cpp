#include "tests/widgets/user.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>

#include "engine/service/services.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/plot/plot.h"
#include "widgets/table/table.h"
#include "widgets/window/main_window.h"

namespace ty::ui {
namespace {

constexpr int kPatienceMs = 90'000;
constexpr QRect kSmallestScreen(0, 0, 1280, 720);

/// Each level of nested layouts takes one round to settle.
void settle_layouts() {
  for (int level = 0; level < 8; ++level) QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void test_new_models(const QWidget& window) {
  for (const Table* table : window.findChildren<Table*>()) {
    for (QAbstractItemModel* model : table->findChildren<QAbstractItemModel*>(Qt::FindDirectChildrenOnly)) {
      if (model->findChild<QAbstractItemModelTester*>() == nullptr) new QAbstractItemModelTester(model, model);
    }
  }
}

}  // namespace

void play(const std::function<void()>& steps) {
  try {
    steps();
  } catch (const std::exception& failure) {
    QFAIL(failure.what());
  }
}

void save_screenshot(const QPixmap& picture, const QString& name) {
  const QString folder = qEnvironmentVariable("TRAINYARD_SCREENSHOTS");
  if (folder.isEmpty()) return;
  if (!QDir().mkpath(folder) || !picture.save(folder + '/' + name + ".png")) {
    throw Stuck("The screenshot could not be saved.");
  }
}

void scenario(const std::function<void(const User&, const testing::Scratch&)>& steps) {
  const testing::Scratch scratch;
  play([&] { steps(User(scratch / "workspace"), scratch); });
}

User::User(const fs::path& workspace, Preferences* preferences)
    : services_(std::make_shared<Services>(workspace)), window_(std::make_unique<MainWindow>(services_, preferences)) {
  window_->show();
  if (!QTest::qWaitForWindowActive(window_.get())) throw Stuck("The window did not appear.");
}

User::~User() {
  window_.reset();
  Job::wait_for_all();
}

void User::wait_until(const QString& what, const std::function<bool()>& condition) const {
  const auto met = [&] {
    test_new_models(*window_);
    return condition();
  };
  if (!QTest::qWaitFor(met, kPatienceMs))
    throw Stuck(("Gave up waiting for " + what + ". The window says: " + reads()).toStdString());
}

QWidget& User::find(const QString& name, const QMetaObject& type) const {
  QWidget* found = nullptr;
  wait_until(QString("a %1 \"%2\"").arg(type.className(), name), [&] {
    for (QWidget* widget : window_->findChildren<QWidget*>(name)) {
      if (widget->isVisible() && widget->isEnabled() && type.cast(widget) != nullptr) found = widget;
    }
    return found != nullptr;
  });
  return *found;
}

QString User::reads() const {
  QStringList words;
  for (const QLabel* label : window_->findChildren<QLabel*>()) {
    if (label->isVisible()) words << label->text();
  }
  return words.join(" | ");
}

void User::wait_to_read(const QString& words) const {
  wait_until('"' + words + '"', [&] { return reads().contains(words); });
}

void User::wait_for_state(const QString& state) const {
  wait_until("the state " + state, [&] { return find<QLabel>("state").text() == state; });
}

void User::wait_for_column(const QString& table, int column, const QStringList& texts) const {
  wait_until(table + " to list " + texts.join(", "), [&] { return column_of(table, column) == texts; });
}

QStringList User::column_of(const QString& table, int column) const {
  const QAbstractItemModel& model = *find<Table>(table).model();
  QStringList texts;
  for (int at = 0; at < model.rowCount(); ++at) {
    if (!model.index(at, 0).data(RowsModel::kHeadingRole).toBool()) texts << model.index(at, column).data().toString();
  }
  return texts;
}

QPixmap User::look() const {
  wait_until("the plots", [&] {
    settle_layouts();
    return std::ranges::none_of(window_->findChildren<Plot*>(),
                                [](const Plot* plot) { return plot->findChild<Job*>()->busy(); });
  });
  QCoreApplication::sendPostedEvents();
  return window_->grab();
}

void User::screenshot(const QString& name) const {
  save_screenshot(look(), name);
  if (qEnvironmentVariableIsEmpty("TRAINYARD_SCREENSHOTS")) return;
  apply_theme(Scheme::dark);
  save_screenshot(look(), name + "-dark");
  apply_theme(Scheme::light);
}

void User::click_at(QWidget& widget, const QPoint& point) const {
  for (QWidget* above = &widget; above != nullptr; above = above->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(above)) area->ensureWidgetVisible(&widget);
  }
  // Through the window, so that a widget which is covered or cut off is missed, as it would be by a person.
  QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, widget.mapTo(widget.window(), point));
}

void User::click(const QString& name) const {
  QWidget& widget = find(name);
  settle_layouts();
  if (!kSmallestScreen.contains(window_->rect())) {
    throw Stuck(("The window has outgrown a small screen where it says: " + reads()).toStdString());
  }
  click_at(widget, {10, widget.height() / 2});
}

void User::click_in_menu(const QString& button, const QString& item) const {
  click(button);
  auto& menu = find<QMenu>();
  auto* action = menu.findChild<QAction*>(item);
  wait_until("the item " + item, [&] { return action != nullptr && action->isEnabled(); });
  QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
  window_->activateWindow();
}

void User::click_tab(const QString& title) const {
  QTabBar* found = nullptr;
  int place = 0;
  wait_until("the tab " + title, [&] {
    for (QTabBar* tabs : window_->findChildren<QTabBar*>()) {
      for (int at = 0; at < tabs->count() && tabs->isVisible() && found == nullptr; ++at) {
        if (tabs->isTabVisible(at) && tabs->isTabEnabled(at) && tabs->tabText(at) == title)
          std::tie(found, place) = std::pair(tabs, at);
      }
    }
    return found != nullptr;
  });
  settle_layouts();
  click_at(*found, found->tabRect(place).center());
}

QPoint User::middle_of_row(const QString& table, const QString& key, int column) const {
  QModelIndex index;
  wait_until("the row " + key, [&] {
    const QAbstractItemModel& model = *find<Table>(table).model();
    index = model.match(model.index(0, 0), Qt::DisplayRole, key, 1, Qt::MatchExactly).value(0).siblingAtColumn(column);
    return index.isValid();
  });
  const QPersistentModelIndex cell = index;
  auto& view = find<Table>(table);
  settle_layouts();
  view.scrollTo(cell);
  const QPoint middle = view.visualRect(cell).center();
  for (QWidget* above = &view; above != nullptr; above = above->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(above)) {
      const QPoint inside = view.viewport()->mapTo(area->widget(), middle);
      area->ensureVisible(inside.x(), inside.y());
    }
  }
  return view.viewport()->mapTo(window_.get(), middle);
}

void User::click_cell(const QString& table, const QString& key, int column) const {
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, {}, middle_of_row(table, key, column));
}

void User::click_row(const QString& table, const QString& key, Qt::KeyboardModifiers held) const {
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, held, middle_of_row(table, key));
}

void User::double_click_row(const QString& table, const QString& key) const {
  QTest::mouseDClick(window_->windowHandle(), Qt::LeftButton, {}, middle_of_row(table, key));
}

void User::press(const QKeySequence& keys) const {
  wait_until("the window to be active", [&] { return window_->isActiveWindow(); });
  QTest::keySequence(window_->windowHandle(), keys);
}

void User::type(const QString& name, const QString& text) const {
  click(name);
  auto& field = find<QLineEdit>(name);
  QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
  QTest::keyClick(&field, Qt::Key_Delete);
  for (const QChar letter : text) {
    if (letter.unicode() < 128) {
      QTest::keyClick(&field, letter.toLatin1());
    } else {
      QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(letter), {});
    }
  }
}

void User::choose(const QString& combo, const QString& item) const {
  auto& box = find<QComboBox>(combo);
  wait_until("the choice " + item, [&] { return box.findText(item) >= 0; });
  const int wanted = box.findText(item);
  QTest::keyClick(&box, Qt::Key_Home);
  for (int at = 0; at < wanted; ++at) QTest::keyClick(&box, Qt::Key_Down);
}

void User::choose_value(const QString& combo, const QString& value) const {
  wait_until("the value " + value, [&] { return find<QComboBox>(combo).findData(value) >= 0; });
  // The keys would choose each item on the way.
  auto& box = find<QComboBox>(combo);
  box.setCurrentIndex(box.findData(value));
  emit box.activated(box.currentIndex());
}

void User::answer_file_dialog(const fs::path& file) const {
  auto& dialog = find<QFileDialog>();
  dialog.findChild<QLineEdit*>("fileNameEdit")->setText(to_qt(file));
  const auto accept = dialog.acceptMode() == QFileDialog::AcceptSave ? QDialogButtonBox::Save : QDialogButtonBox::Open;
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(accept), Qt::LeftButton);
  wait_until("the file dialog to close", [&] { return window_->findChild<QFileDialog*>() == nullptr; });
  window_->activateWindow();
}

void User::drop(const fs::path& file) const {
  QMimeData files;
  files.setUrls({QUrl::fromLocalFile(to_qt(file))});
  const QPoint middle = window_->rect().center();
  QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
  QDropEvent release(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
  // The window finds the widget beneath the pointer that takes drops.
  QApplication::sendEvent(window_->windowHandle(), &enter);
  if (!enter.isAccepted()) throw Stuck("The window refused the file.");
  QApplication::sendEvent(window_->windowHandle(), &release);
}

}  // namespace ty::ui
