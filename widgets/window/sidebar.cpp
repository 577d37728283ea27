#include "widgets/window/sidebar.h"

#include <QButtonGroup>

#include "widgets/common/controls.h"
#include "widgets/devices/device_meters.h"
#include "widgets/theme/icons.h"
#include "widgets/window/active_runs.h"

namespace ty::ui {

Sidebar::Sidebar(const Machines* machines) : sections_(new QButtonGroup(this)), active_runs_(new ActiveRuns) {
  set_look(this, "sidebar");
  setFixedWidth(220);
  follow_theme(this);
  back_ = make_button("go_back", "  " + tr("Back"), ButtonLook::flat, [this] { emit back_requested(); });
  set_look(back_, "navigation");
  back_->setIcon(line_icon("chevron-left"));
  back_->setIconSize({18, 18});
  back_->setShortcut(QKeySequence::Back);
  back_->setEnabled(false);
  QPushButton* help = make_icon_button("help", tr("Help"), [this] { emit help_requested(); });
  help->setShortcut(Qt::Key_F1);
  QBoxLayout* links = column(4, {row(0, {{back_, 1}, help})});
  const auto add = [&](Section section, const QString& icon, const QString& title) {
    // A style sheet cannot set the gap after a button's icon.
    QPushButton* link = make_button("", "  " + title, ButtonLook::flat, [this, section] { emit chosen(section); });
    link->setObjectName("go_" + icon);
    set_look(link, "navigation");
    link->setIcon(line_icon(icon));
    link->setIconSize({18, 18});
    link->setCheckable(true);
    link->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(section))));
    sections_->addButton(link, static_cast<int>(section));
    links->addWidget(link);
  };
  add(Section::datasets, "datasets", tr("Datasets"));
  add(Section::runs, "runs", tr("Runs"));
  add(Section::devices, "devices", tr("Devices"));
  add(Section::preferences, "preferences", tr("Preferences"));

  QPushButton* theme = make_icon_button("contrast", tr("Switch between light and dark"), [this] {
    apply_theme(current_scheme() == Scheme::light ? Scheme::dark : Scheme::light);
    emit theme_switched();
  });
  QBoxLayout* brand =
      with_margins({4, 0, 0, 4}, row(8, {make_icon("trainyard", Tone::accent, 28),
                                         {make_label("Trainyard", Tone::plain, TextSize::heading, true), 1},
                                         theme}));
  QBoxLayout* foot = with_margins({8, 0, 8, 0}, column(16, {make_hairline(), new DeviceMeters(machines)}));
  QScrollArea* activity = make_scroller(column(0, {{}, active_runs_}));
  // With many GPUs, the meters take nearly all of its room.
  activity->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  setLayout(with_margins({12, 20, 12, 24}, column(16, {brand, links, {activity, 1}, foot})));
}

void Sidebar::allow_back(bool allowed) { back_->setEnabled(allowed); }

void Sidebar::mark(Section section) { sections_->button(static_cast<int>(section))->setChecked(true); }

Section Sidebar::marked() const { return static_cast<Section>(sections_->checkedId()); }

}  // namespace ty::ui
