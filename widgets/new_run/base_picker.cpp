#include "widgets/new_run/base_picker.h"

#include <QComboBox>
#include <QLineEdit>
#include <algorithm>

#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/text.h"

namespace ty::ui {

BasePicker::BasePicker()
    : list_(make_combo("base")), name_(make_field("base_name", tr("OWNER/NAME, or a folder"))), summary_(make_note()) {
  name_->setAccessibleName(tr("The model's name or folder"));
  QPushButton* browse = make_button("base_folder", tr("Choose…"), ButtonLook::plain, [this] {
    ask_for_folder(this, tr("Pretrained model"), [this](const QString& folder) {
      name_->setText(folder);
      emit edited();
    });
  });
  other_ = make_box(row(8, {{name_, 1}, browse}));
  setLayout(column(4, {labelled(tr("Pretrained model"), list_), other_, summary_}));
  connect(name_, &QLineEdit::textEdited, this, &BasePicker::edited);
  connect(list_, &QComboBox::activated, this, [this](int place) {
    chosen_ = place == 0 || is_other() ? "" : offered_[place].name();
    show_choice();
    if (is_other()) name_->setFocus();
    emit edited();
  });
  hide();
}

void BasePicker::show_bases(const Repeated<api::Pretrained>& offered, const std::string& base) {
  offered_ = offered;
  setHidden(offered.empty());
  list_->clear();
  for (const api::Pretrained& one : offered) {
    list_->addItem(dotted({to_qt(one.name()).section('/', -1), bytes_text(one.weight_bytes()), to_qt(one.license())}));
  }
  list_->addItem(tr("Another model…"));
  const auto found = std::ranges::find(offered, base.substr(0, base.find('@')), &api::Pretrained::name);
  list_->setCurrentIndex(base.empty() ? 0 : static_cast<int>(found - offered.begin()));
  chosen_ = base;
  name_->setText(is_other() ? to_qt(base) : QString());
  show_choice();
}

std::string BasePicker::base() const { return is_other() ? name_->text().trimmed().toStdString() : chosen_; }

bool BasePicker::lacks_name() const { return !offered_.empty() && is_other() && base().empty(); }

bool BasePicker::is_other() const { return list_->currentIndex() >= offered_.size(); }

void BasePicker::show_choice() {
  other_->setVisible(is_other());
  summary_->setText(is_other() ? tr("A model on huggingface.co, or a folder in the same layout.")
                               : translated(offered_.Get(list_->currentIndex()).summary()));
}

QString download_question(const api::Pretrained& base) {
  const QString name = to_qt(base.name());
  if (base.license().empty()) {
    return BasePicker::
        tr("%1 is not on this computer yet. Download it from the model hub? Its page there gives its size and licence.")
            .arg(name);
  }
  return BasePicker::tr(
             "%1 is not on this computer yet. Download it from the model hub? Its size is %2, and its licence %3.")
      .arg(name, bytes_text(base.weight_bytes()), to_qt(base.license()));
}

}  // namespace ty::ui
