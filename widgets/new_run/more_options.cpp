#include "widgets/new_run/more_options.h"

#include <QLineEdit>

#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/session/preferences.h"
#include "widgets/theme/icons.h"

namespace ty::ui {
namespace {

/// Spells the size so that it reads back the same.
QString exact_size_text(int64_t bytes) {
  if (bytes % (1 << 30) == 0) return QString("%1 GiB").arg(bytes >> 30);
  return bytes % (1 << 20) == 0 ? QString("%1 MiB").arg(bytes >> 20) : QString::number(bytes);
}

}  // namespace

MoreOptions::MoreOptions(const Session& session)
    : session_(session),
      cap_(make_field("gpu_memory", tr("Such as %1").arg("16 GiB"))),
      cap_error_(named("error_gpu_memory", make_paragraph({}, Tone::bad, TextSize::small))),
      export_(make_field("export_path")),
      formats_(make_note()) {
  export_->setAccessibleName(tr("Export at the end"));
  QPushButton* browse = make_button("choose_export", tr("Choose…"), ButtonLook::plain, [this] {
    ask_where_to_save(this, tr("Export at the end"), suggested_name_,
                      [this](const QString& path) { export_->setText(path); });
  });
  export_box_ = make_box(column(4, {make_label(tr("Export at the end")), row(8, {{export_, 1}, browse}), formats_}));
  fields_ = make_box(column(16, {column(4, {labelled(tr("Most memory of each GPU"), cap_), cap_error_}), export_box_}));
  fold_ =
      make_button("more_options", tr("Memory and export"), ButtonLook::flat, [this] { unfold(fields_->isHidden()); });
  setLayout(column(8, {row(0, {fold_, {}}), fields_}));
  connect(cap_, &QLineEdit::textEdited, this, [this] {
    read_cap();
    emit edited();
  });
  reset(0);
}

std::string MoreOptions::export_path() const {
  if (export_->text().trimmed().isEmpty() || !export_box_->isEnabledTo(this)) return {};
  return typed_path(export_->text(), session_.preferences->export_folder()).toStdString();
}

void MoreOptions::reset(int64_t cap_bytes) {
  cap_->setText(cap_bytes > 0 ? exact_size_text(cap_bytes) : QString());
  read_cap();
  clear_export();
  unfold(cap_bytes > 0);
}

void MoreOptions::clear_export() { export_->clear(); }

void MoreOptions::offer_formats(const api::ModelInfo& model) {
  QStringList endings;
  for (const api::Format& format : model.export_formats()) endings << to_qt(format.extension());
  formats_->setText(tr("Its ending picks the format: %1").arg(endings.join(' ')));
  suggested_name_ = to_qt(model.name()) + endings.filter(".").value(0);
}

void MoreOptions::allow_export(bool allowed) { export_box_->setEnabled(allowed); }

void MoreOptions::unfold(bool open) {
  fields_->setVisible(open);
  fold_->setIcon(line_icon(open ? "chevron-down" : "chevron-right", Tone::accent));
}

void MoreOptions::read_cap() {
  const QString typed = with_decimal_points(cap_->text().trimmed());
  try {
    cap_bytes_ = typed.isEmpty() ? 0 : gpu_memory_bytes(typed.toStdString());
    show_text(cap_error_, {});
  } catch (const InputError& error) {
    cap_bytes_.reset();
    show_text(cap_error_, describe(error));
  }
  set_tone(cap_, cap_bytes_ ? Tone::plain : Tone::bad);
}

}  // namespace ty::ui
