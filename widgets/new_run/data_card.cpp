#include "widgets/new_run/data_card.h"

#include "widgets/common/controls.h"
#include "widgets/new_run/column_picker.h"
#include "widgets/new_run/run_form.h"

namespace ty::ui {

DataCard::DataCard() : summary_(named("data_use", make_paragraph({}, Tone::plain))), picker_(new ColumnPicker) {
  summary_->setContentsMargins(8, 4, 8, 4);
  // The summary comes last, since its height changes, and a tick must not move the rows under the pointer.
  set_card_layout(this, column(4, {picker_, summary_}), 8);
  connect(picker_, &ColumnPicker::edited, this, &DataCard::edited);
  hide();
}

void DataCard::show_dataset(const api::Dataset& dataset, const api::ModelInfo& model) {
  job_->cancel();
  followed_.reset();
  names_.clear();
  if (const api::Setting* target = find_setting(model.settings(), kTargetSetting);
      target != nullptr && target->column()) {
    for (const api::Dataset::Column& one : dataset.column_profiles()) names_ << to_qt(one.name());
  }
  picker_->show_dataset(offers_columns() ? dataset : api::Dataset());
  picker_->setVisible(offers_columns());
  // Without columns it keeps its place, unless the answer then turns out empty.
  show_text(summary_, offers_columns() ? QString() : tr("Planning…"));
  show();
}

void DataCard::follow(const Session& session, const api::RunSpec& spec) {
  const auto wanted = std::tuple(&session, spec.devices(), values_of(spec.settings()));
  if (std::exchange(followed_, wanted) == wanted) return;
  job_->replace(
      [ask = session.request(&GuideService::data_use, spec)](const Call& call) {
        try {
          return ask(call);
        } catch (const InputError&) {
          // The plan names the cause.
          return api::DataUse();
        }
      },
      [this](const api::DataUse& use) { show_use(use); });
}

void DataCard::show_use(const api::DataUse& use) {
  picker_->show_use(use);
  const QString summary = (columns_text(use) + '\n' + translated(use.split()).replace('\n', ' ')).trimmed();
  show_text(summary_, summary);
  setVisible(offers_columns() || !summary.isEmpty());
}

QString DataCard::columns_text(const api::DataUse& use) const {
  constexpr int kMostNamed = 8;
  if (use.unsettled() || !offers_columns() || use.columns_size() != names_.size()) return {};
  int features = 0;
  QStringList left_out;
  for (int at = 0; at < use.columns_size(); ++at) {
    const api::DataUse::Column::Role role = use.columns(at).role();
    if (role == api::DataUse::Column::FEATURE) ++features;
    if (role > api::DataUse::Column::FEATURE) left_out << names_[at];
  }
  if (left_out.size() > kMostNamed) left_out = left_out.first(kMostNamed) << "…";
  const QString used = tr("Columns to learn from: %1.").arg(integer_text(features));
  return left_out.isEmpty() ? used : used + ' ' + tr("Left out: %1.").arg(left_out.join(", "));
}

}  // namespace ty::ui
