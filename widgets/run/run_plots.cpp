#include "widgets/run/run_plots.h"

#include <QBuffer>
#include <QCheckBox>
#include <QSlider>
#include <cmath>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/plot/plot.h"
#include "widgets/runs/run_words.h"

namespace ty::ui {

RunPlots::RunPlots(const Session& session, QString run, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      banner_(banner),
      loss_(new Plot({Axis::Unit::seconds, true}, {.plunges = true})),
      accuracy_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::share})),
      speed_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::count, true}, Plot::Mark::area)),
      memory_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::bytes, true}, Plot::Mark::area)),
      memory_title_(make_heading(tr("Memory"))) {
  banner->show_failures_of(save_job_);
  speed_->set_smoothing(0.8);
  QWidget* loss = make_plot_card("loss", make_heading(tr("Loss")), loss_, make_loss_tools());
  small_plots_ = make_box(column(16, {make_plot_card("speed", make_heading(tr("Speed")), speed_, row(0)),
                                      make_plot_card("memory", memory_title_, memory_, row(0))}));
  accuracy_card_ = make_plot_card("accuracy", make_heading(tr("Validation accuracy")), accuracy_, row(0));
  setLayout(row(16, {{loss, 2}, {accuracy_card_, 1}, {small_plots_, 1}}));
  accuracy_card_->hide();
  connect(loss_, &Plot::marker_clicked, this, [this](double seconds) {
    const auto at = std::ranges::find(snapshots_, seconds, &api::Snapshot::train_seconds);
    if (at != snapshots_.end()) emit snapshot_clicked(at->step());
  });
}

QWidget* RunPlots::make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools) {
  plot->setObjectName(name);
  QPushButton* fit = make_icon_button("fit", tr("Show the whole curve"), [plot] { plot->reset_zoom(); });
  QPushButton* save = make_icon_button("picture", tr("Save as a picture…"), [this, plot] { save_picture(plot); });
  QBoxLayout* head = with_margins({12, 0, 0, 0}, row(4, {title, {}, fit, tools, save}));
  QWidget* card = make_card(column(0, {head, {plot, 1}}), 4);
  fit->hide();
  connect(plot, &Plot::zoom_changed, fit, &QWidget::setVisible);
  return card;
}

QBoxLayout* RunPlots::make_loss_tools() {
  auto* smoothing = named("smoothing", new QSlider(Qt::Horizontal));
  smoothing->setAccessibleName(tr("Smoothing"));
  smoothing->setFixedWidth(96);
  smoothing->setFocusPolicy(Qt::TabFocus);
  // The far end averages about a hundred points.
  connect(smoothing, &QSlider::valueChanged, this,
          [this](int position) { loss_->set_smoothing(1 - std::pow(0.01, position / 99.0)); });
  smoothing->setValue(20);
  QCheckBox* logarithmic = make_checkbox("log_scale", tr("Log scale"));
  logarithmic->setFont(font_of(TextSize::small));
  connect(logarithmic, &QCheckBox::toggled, loss_, &Plot::set_logarithmic);
  return row(16, {row(8, {make_label(tr("Smoothing"), Tone::plain, TextSize::small), smoothing}), logarithmic});
}

void RunPlots::show_update(const api::RunUpdate& update) {
  memory_title_->setText(on_cpu(update.run()) ? tr("Memory") : tr("GPU memory"));
  for (Plot* plot : {loss_, accuracy_, speed_, memory_}) plot->set_colour(run_colour(update.run().number()));
  events_ = update.run().events();
  show_timeline();
  if (!update.has_curves()) return;
  const auto over_time = [](const api::Curves::Series& series) { return curve_of(series.seconds(), series.values()); };
  std::map<std::string, Curve> validation;
  for (const api::Curves::Series& series : update.curves().validation()) validation[series.name()] = over_time(series);
  loss_->show_curve(over_time(update.curves().loss()));
  loss_->show_validation(validation["validation_loss"], tr("Training"), tr("Validation"));
  accuracy_->show_curve(validation["accuracy"]);
  set_compact(compact_);
  speed_->show_curve(over_time(update.curves().samples_per_second()));
  memory_->show_curve(over_time(update.curves().held_bytes()));
}

void RunPlots::show_snapshots(const Repeated<api::Snapshot>& snapshots, int64_t chosen_step) {
  snapshots_ = snapshots;
  chosen_step_ = chosen_step;
  show_timeline();
}

void RunPlots::show_timeline() {
  std::vector<Marker> markers;
  for (const api::Snapshot& snapshot : snapshots_) {
    // A snapshot without a manifest has no time to be placed at.
    if (snapshot.created_unix_ms() == 0) continue;
    markers.push_back(
        {snapshot.train_seconds(), {}, snapshot.ok() ? Tone::accent : Tone::bad, snapshot.step() == chosen_step_});
  }
  for (const api::Run::Event& event : events_)
    markers.push_back({event.train_seconds(), translated(event.label()), Tone::warning});
  loss_->show_markers(std::move(markers));
}

void RunPlots::set_compact(bool compact) {
  compact_ = compact;
  small_plots_->setHidden(compact);
  accuracy_card_->setHidden(compact || accuracy_->curve().empty());
}

void RunPlots::save_picture(const Plot* plot) {
  const auto save_to = [this, plot](const QString& file) {
    banner_->dismiss();
    save_job_->add(
        [services = session_.services, picture = plot->picture(), file = to_path(file)](const Call&) {
          QBuffer encoded;
          if (!picture.save(&encoded, qPrintable(to_qt(file.extension()).mid(1))))
            throw InputError({file}, TY_TEXT("This is not the name of a picture. End it in .png or .jpg."));
          api::SaveRequest request;
          request.set_path(file);
          request.set_contents(encoded.data().toStdString());
          services->reports.save(request);
        },
        [] {});
  };
  ask_where_to_save(this, tr("Save as a picture"), run_ + '-' + plot->objectName() + ".png", save_to);
}

}  // namespace ty::ui
