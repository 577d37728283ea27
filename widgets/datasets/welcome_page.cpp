#include "widgets/datasets/welcome_page.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figures.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/datasets/samples.h"
#include "widgets/pictures/shapes_sample.h"
#include "widgets/servers/server_browser.h"
#include "widgets/session/machines.h"
#include "widgets/session/preferences.h"

namespace ty::ui {

WelcomePage::WelcomePage(const Session& session) : Page({}), session_(session) {
  cancel_ = make_button("cancel", tr("Cancel"), ButtonLook::plain, [this] { emit cancelled(); });
  add_action(cancel_);
  set_first_visit(true);
  set_status(tr("Bring some data, pick a model and a device, and watch it train."));
  banner()->show_failures_of(job_);

  const auto chosen = [this](const QString& path) { emit source_chosen(path); };
  QFrame* drop_zone = make_empty_state(
      "import", tr("Drop pictures, texts, a table or a graph here"),
      tr("A folder with a subfolder for each class, a CSV file, ratings, edges, triples or vectors. A run file, a Caffe solver or a GraphVite file opens as it is."),
      row(8, {make_button("choose_file", tr("Choose a file…"), ButtonLook::accent,
                          [this, chosen] { ask_for_file(this, tr("Import a file"), {}, chosen); }),
              make_button("choose_folder", tr("Choose a folder…"), ButtonLook::plain,
                          [this, chosen] { ask_for_folder(this, tr("Import a folder"), chosen); }),
              make_server_button(), make_recent_button()}));
  set_look(drop_zone, "drop-zone");
  auto* lines = static_cast<QBoxLayout*>(drop_zone->layout());
  lines->insertLayout(lines->count() - 1, row(0, {{}, make_path_field(), {}}));

  QBoxLayout* cards = row(8);
  QBoxLayout* offers = column(8, {make_heading(tr("Or try a made-up sample")), cards});
  const auto add_card = [&](const QString& name, const QString& title, const QString& help, const Generator& generate) {
    auto* card = named("sample_" + name, new CardButton(title, help));
    connect(card, &QPushButton::clicked, this, [=, this] { import_sample(generate); });
    connect(job_, &Job::busy_changed, card, &QWidget::setDisabled);
    cards->addWidget(card, 1);
  };
  add_card("shapes", tr("Shapes"), tr("1,600 small pictures of four shapes, for a network to tell apart."),
           shapes_sample);
  add_card("harvests", tr("Harvests"), tr("A table of 3,000 fields, for trees to predict each one's harvest."),
           [](const Progress&) { return harvests_sample(); });
  add_card("messages", tr("Messages"), tr("400 messages to a shop, for a pretrained model to sort by team."),
           [](const Progress&) { return messages_sample(); });
  add_card("films", tr("Films"), tr("Ratings by 800 viewers, for a recommender to learn from."),
           [](const Progress&) { return films_sample(); });
  offers->addLayout(cards = row(8));
  add_card("papers", tr("Papers"), tr("1,200 papers that cite each other, for a graph network to tell their fields."),
           [](const Progress&) { return papers_sample(); });
  add_card("families", tr("Families"), tr("A knowledge graph of 560 relatives, for a model to complete."),
           [](const Progress&) { return families_sample(); });
  for (const Sample& sample : samples()) {
    add_card(to_qt(sample.name), sample.title, sample.help,
             [sample](const Progress& progress) { return graph_sample(sample, progress); });
  }
  body()->addLayout(column(24, {{drop_zone, 1}, offers}), 1);
  body()->addWidget(new BusyBar(job_));
}

QWidget* WelcomePage::make_path_field() {
  QLineEdit* field = make_field("source_path", tr("Or type a path or a pattern, such as ~/logs/part-*.csv"));
  field->setAccessibleName(tr("A path or a pattern to import"));
  field->setFixedWidth(480);
  connect(field, &QLineEdit::returnPressed, this, [this, field] {
    const QString typed = field->text().trimmed();
    if (session_.machines->holder_of(typed).server != nullptr) return emit source_chosen(typed);
    if (!typed.isEmpty()) emit source_chosen(typed_path(typed, QDir::currentPath()));
  });
  return field;
}

QWidget* WelcomePage::make_server_button() {
  auto* menu = new QMenu(this);
  QPushButton* button = make_button("on_server", tr("On a server"), ButtonLook::plain, [] {});
  attach_menu(button, menu);
  const auto list_servers = [this, menu, button] {
    menu->clear();
    for (const Session* one : session_.machines->all()) {
      if (one->server == nullptr) continue;
      menu->addAction(
              one->machine + "…", this,
              [this, one] {
                (new ServerBrowser(*one, this, tr("Import from %1").arg(one->machine), ServerBrowser::Takes::anything,
                                   [this](const QString& path) { emit source_chosen(path); }))
                    ->open();
              })
          ->setObjectName(one->machine);
    }
    if (menu->isEmpty() || button->parentWidget() != nullptr) button->setHidden(menu->isEmpty());
  };
  for (const auto signal : {&Machines::added, &Machines::removed})
    connect(session_.machines, signal, this, list_servers);
  list_servers();
  return button;
}

QWidget* WelcomePage::make_recent_button() {
  auto* menu = new QMenu(this);
  QPushButton* button = make_button("recent", tr("Recent files"), ButtonLook::plain, [] {});
  attach_menu(button, menu);
  const auto list_files = [this, menu, button] {
    menu->clear();
    for (const QString& file : session_.preferences->recent_files()) {
      const QString caption = plain_caption(fontMetrics().elidedText(file, Qt::ElideMiddle, 560));
      menu->addAction(caption, this, [this, file] { emit source_chosen(file); })->setObjectName(file);
    }
    if (menu->isEmpty() || button->parentWidget() != nullptr) button->setHidden(menu->isEmpty());
  };
  connect(session_.preferences, &Preferences::changed, this, [list_files](const QString& key) {
    if (key == "recent_files") list_files();
  });
  list_files();
  return button;
}

void WelcomePage::set_first_visit(bool first) {
  set_title(first ? tr("Welcome to Trainyard") : tr("Add a dataset"));
  cancel_->setHidden(first);
}

void WelcomePage::import_sample(const Generator& generate) {
  banner()->dismiss();
  job_->replace([services = session_.services,
                 generate](const Call& call) { return services->datasets.add_sample(generate(call), call); },
                [this](const api::Dataset& dataset) { emit imported(to_qt(dataset.name())); });
}

}  // namespace ty::ui
