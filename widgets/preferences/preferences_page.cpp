#include "widgets/preferences/preferences_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

#include "engine/core/version.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/preferences/disk_card.h"
#include "widgets/session/preferences.h"

namespace ty::ui {

PreferencesPage::PreferencesPage(const Session& session)
    : Page(tr("Preferences")), session_(session), disk_(new DiskCard(session, banner())) {
  set_status(dotted({"Trainyard " + to_qt(version()), to_qt(session.services->storage.root().value())}));
  QPushButton* copy =
      make_button("copy_diagnostics", tr("Copy diagnostics"), ButtonLook::plain, [this] { copy_diagnostics(); });
  copy->setToolTip(tr("For a bug report: the release, the system, the devices and the latest failures."));
  add_action(copy);
  banner()->show_failures_of(job_);
  QFrame* looks = make_card(
      column(16, {labelled(tr("Theme"), make_theme_choice()),
                  column(4, {labelled(tr("Language"), make_language_choice()),
                             make_note(tr("German and Chinese are machine-translated, and may have mistakes."))}),
                  column(4, {make_escape_choice(),
                             make_note(tr("In a CSV, keeps a spreadsheet from running a name such as =A1."))})}));
  QWidget* side = make_scroller(column(16, {looks, {make_keys_card(), 1}}));
  side->setFixedWidth(368);
  body()->addLayout(row(16, {side, {disk_, 1}}), 1);
}

QWidget* PreferencesPage::make_theme_choice() {
  QComboBox* combo = make_combo("theme");
  combo->addItem(tr("As the system"), QString());
  combo->addItem(tr("Light"), "light");
  combo->addItem(tr("Dark"), "dark");
  Preferences* preferences = session_.preferences;
  const auto show_theme = [=] { combo->setCurrentIndex(std::max(0, combo->findData(preferences->theme()))); };
  show_theme();
  connect(preferences, &Preferences::changed, combo, show_theme);
  connect(combo, &QComboBox::activated, this, [=] { preferences->set_theme(combo->currentData().toString()); });
  return combo;
}

QWidget* PreferencesPage::make_language_choice() {
  QComboBox* combo = make_combo("language");
  combo->addItem(tr("As the system"), QString());
  // Each in its own words, for someone who cannot read the present ones.
  combo->addItem("English", "en");
  combo->addItem("Deutsch (maschinell übersetzt)", "de");
  combo->addItem("简体中文（机器翻译）", "zh_CN");
  combo->setCurrentIndex(std::max(0, combo->findData(session_.preferences->language())));
  connect(combo, &QComboBox::activated, this, [this, combo] {
    session_.preferences->set("language", combo->currentData());
    banner()->show_message(Tone::accent, tr("The language changes when you next open Trainyard."));
  });
  return combo;
}

QWidget* PreferencesPage::make_escape_choice() {
  QCheckBox* tick = make_checkbox("always_escape_formulas", tr("Escape formulas"));
  tick->setChecked(session_.preferences->escapes_formulas());
  connect(tick, &QCheckBox::toggled, this, [this](bool on) { session_.preferences->set("keep_formulas", !on); });
  return tick;
}

QWidget* PreferencesPage::make_keys_card() {
  QBoxLayout* lines = column(8, {make_heading(tr("Keys"))});
  for (const auto& [keys, action] : {std::pair("Ctrl+1", tr("Datasets")),
                                     {"Ctrl+2", tr("Runs")},
                                     {"Ctrl+3", tr("Devices")},
                                     {"Ctrl+4", tr("Preferences")},
                                     {"Ctrl+O", tr("Import a file")},
                                     {"Ctrl+N", tr("New run")},
                                     {"Ctrl+Return", tr("Start the run")},
                                     {"Ctrl+F", tr("Search")},
                                     {"Del", tr("Remove the selected runs")},
                                     {"Esc", tr("Close the side pane")},
                                     {"Ctrl+Q", tr("Quit")}}) {
    lines->addLayout(row(
        8, {make_label(action), {}, make_label(QKeySequence(keys).toString(QKeySequence::NativeText), Tone::quiet)}));
  }
  lines->addStretch();
  return make_card(lines);
}

void PreferencesPage::copy_diagnostics() {
  job_->replace(
      [services = session_.services](const Call& call) { return services->storage.diagnostics(call); },
      [this](const api::Value& text) {
        QGuiApplication::clipboard()->setText(
            to_qt(text.value()) + QString("Window: Qt %1 on %2\n").arg(qVersion(), QGuiApplication::platformName()));
        banner()->show_message(Tone::good, tr("Copied the diagnostics. Read them before you share them."));
      });
}

}  // namespace ty::ui
