#include "widgets/predict/name_field.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

#include "widgets/common/controls.h"

namespace ty::ui {

NameField::NameField(const char* name, const Session& session, const std::string& run, bool of_relations)
    : session_(session) {
  setObjectName(name);
  setPlaceholderText(tr("Type for suggestions"));
  auto* names = new QStringListModel(this);
  auto* hints = new QCompleter(names, this);
  hints->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
  hints->setWidget(this);
  style_completer(hints);
  connect(hints, qOverload<const QString&>(&QCompleter::activated), this, &QLineEdit::setText);
  connect(this, &QLineEdit::returnPressed, this, [this, hints] {
    if (!hints->popup()->isVisible()) emit entered();
  });
  connect(this, &QLineEdit::textEdited, this, [=, this](const QString& text) {
    auto query = request_about<api::NameQuery>(run_ref(run));
    query.set_name(text.toStdString());
    query.set_count(12);
    query.set_among_relations(of_relations);
    job_->replace(session_.request(&VectorService::suggest, query), [=, this](const api::Ranking& ranking) {
      QStringList found;
      for (const api::Ranking::Entry& entry : ranking.entries()) found << to_qt(entry.name());
      names->setStringList(found);
      hasFocus() && !text.isEmpty() && !found.isEmpty() && !found.contains(text) ? hints->complete()
                                                                                 : hints->popup()->hide();
    });
  });
}

NameField::~NameField() {
  job_->add([services = session_.services](const Call&) { services->vectors.release_model(); }, [] {});
}

}  // namespace ty::ui
