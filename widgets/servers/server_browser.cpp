#include "widgets/servers/server_browser.h"

#include <QLineEdit>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/servers/link_banner.h"
#include "widgets/table/table.h"

namespace ty::ui {

ServerBrowser::ServerBrowser(const Session& session, QWidget* parent, const QString& title, Takes takes,
                             PathChosen chosen)
    : QDialog(parent),
      session_(session),
      takes_(takes),
      chosen_(std::move(chosen)),
      path_(make_field("server_folder")),
      problem_(new Banner(Banner::Kind::lasting)),
      entries_(new Table("server_files", {{tr("Name")}, {tr("Size"), 112, true}})),
      choose_(make_button("choose_on_server", tr("Choose this folder"), ButtonLook::accent,
                          [this] { choose(entries_->selected_key()); })) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(title);
  path_->setAccessibleName(tr("Folder"));
  auto* link = new LinkBanner;
  link->follow(session);
  QPushButton* up = named("folder_above", make_icon_button("chevron-left", tr("The folder above"), [this] {
                            if (!folder_.isEmpty()) enter(folder_.section('/', 0, -2) + '/');
                          }));
  QPushButton* cancel = make_button("cancel_browsing", tr("Cancel"), ButtonLook::plain, [this] { reject(); });
  setLayout(with_margins({16, 16, 16, 16}, column(8, {row(8, {up, {path_, 1}}),
                                                      link,
                                                      problem_,
                                                      {make_card(column(0, {entries_}), 8), 1},
                                                      row(8, {{}, cancel, choose_})})));
  // Enter belongs to the field and the table.
  for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
  problem_->show_failures_of(job_);
  connect(job_, &Job::busy_changed, this, [this](bool busy) { choose_->setEnabled(!busy && !folder_.isEmpty()); });
  connect(path_, &QLineEdit::returnPressed, this, [this] { enter(path_->text().trimmed()); });
  connect(entries_, &Table::opened, this,
          [this](const QString& key) { key.endsWith('/') ? enter(path_of(key)) : choose(key); });
  connect(entries_, &Table::selection_changed, this,
          [this] { choose_->setText(entries_->selected_key().isEmpty() ? tr("Choose this folder") : tr("Choose")); });
  catch_up_with_theme(this);
  resize(720, 480);
  enter({});
}

void ServerBrowser::enter(const QString& folder) {
  problem_->dismiss();
  job_->replace(session_.request(&StorageService::browse, value_of(folder.toStdString())),
                [this](const api::FolderListing& listing) { show_listing(listing); });
}

void ServerBrowser::show_listing(const api::FolderListing& listing) {
  folder_ = to_qt(listing.folder());
  path_->setText(folder_);
  if (folder_.endsWith('/')) folder_.chop(1);
  std::vector<Row> rows;
  for (const api::FolderListing::Entry& entry : listing.entries()) {
    const QString name = to_qt(entry.name());
    if (entry.is_folder()) {
      rows.push_back({name + '/', {{name + '/'}, {QString(), -1}}});
    } else if (takes_ == Takes::anything) {
      rows.push_back({name, {{name}, {bytes_text(entry.bytes()), static_cast<qlonglong>(entry.bytes()), Tone::quiet}}});
    }
  }
  entries_->clearSelection();
  entries_->set_placeholder(tr("There is nothing to choose in this folder."));
  entries_->set_rows(std::move(rows));
  entries_->scrollToTop();
}

QString ServerBrowser::path_of(const QString& key) const { return folder_ + '/' + key; }

void ServerBrowser::choose(const QString& key) {
  QString path = path_of(key);
  if (path.endsWith('/') && path.count('/') > 1) path.chop(1);
  accept();
  chosen_(path);
}

}  // namespace ty::ui
