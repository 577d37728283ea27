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
namespace {

/// Returns the series that says most about the model: a loss only if there is no other. It is null if there is none.
const api::Curves::Series* quality_series(const api::Curves& curves) {
  const auto rank = [](const api::Curves::Series& series) {
    const std::string& key = series.name();
    constexpr std::array kBest = {"accuracy", "rmse"};
    const bool is_loss = key.find("loss") != std::string::npos;
    return std::tuple(is_loss, is_loss && key != "validation_loss", std::ranges::find(kBest, key) - kBest.begin());
  };
  return curves.validation().empty() ? nullptr : &*std::ranges::min_element(curves.validation(), {}, rank);
}

}  // namespace

RunPlots::RunPlots(const Session& session, QString run, Banner* banner)
    : session_(session),
      run_(std::move(run)),
      banner_(banner),
      loss_(new Plot({Axis::Unit::seconds, true}, {.plunges = true})),
      quality_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::share})),
      speed_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::count, true}, Plot::Mark::area)),
      memory_(new Plot({Axis::Unit::seconds, true}, {Axis::Unit::bytes, true}, Plot::Mark::area)),
      memory_title_(make_heading(tr("Memory"))),
      quality_title_(named("quality_title", make_paragraph({}, Tone::plain))),
      by_step_(make_checkbox("by_step", tr("By step"))) {
  quality_title_->setFont(font_of(TextSize::body, true));
  banner->show_failures_of(save_job_);
  speed_->set_smoothing(0.8);
  QWidget* loss = make_plot_card("loss", make_heading(tr("Loss")), loss_, make_loss_tools());
  small_plots_ = make_box(column(16, {make_plot_card("speed", make_heading(tr("Speed")), speed_, row(0)),
                                      make_plot_card("memory", memory_title_, memory_, row(0))}));
  quality_card_ = make_plot_card("quality", quality_title_, quality_, row(0));
  setLayout(row(16, {{loss, 9}, {quality_card_, 5}, {small_plots_, 4}}));
  quality_card_->hide();
  connect(loss_, &Plot::marker_clicked, this, [this](double x) {
    const auto at = std::ranges::find(snapshots_, x, [this](const api::Snapshot& one) {
      return by_step() ? static_cast<double>(one.step()) : one.train_seconds();
    });
    if (at != snapshots_.end()) emit snapshot_clicked(at->step());
  });
}

QWidget* RunPlots::make_plot_card(const char* name, QLabel* title, Plot* plot, QBoxLayout* tools) {
  plot->setObjectName(name);
  QPushButton* fit = make_icon_button("fit", tr("Show the whole curve"), [plot] { plot->reset_zoom(); });
  QPushButton* save = make_icon_button("picture", tr("Save as a picture…"), [this, plot] { save_picture(plot); });
  QBoxLayout* head = with_margins({12, 0, 0, 0}, row(4, {{title, 1}, fit, tools, save}));
  QWidget* card = make_card(column(0, {head, {plot, 1}}), 4);
  fit->hide();
  connect(plot, &Plot::zoom_changed, fit, &QWidget::setVisible);
  return card;
}

QBoxLayout* RunPlots::make_loss_tools() {
  auto* smoothing = named("smoothing", new QSlider(Qt::Horizontal));
  smoothing->setAccessibleName(tr("Smoothing"));
  smoothing->setFixedWidth(72);
  smoothing->setFocusPolicy(Qt::TabFocus);
  // The far end averages about a hundred points.
  connect(smoothing, &QSlider::valueChanged, this,
          [this](int position) { loss_->set_smoothing(1 - std::pow(0.01, position / 99.0)); });
  smoothing->setValue(20);
  logarithmic_ = make_checkbox("log_scale", tr("Log scale"));
  logarithmic_->setFont(font_of(TextSize::small));
  connect(logarithmic_, &QCheckBox::toggled, loss_, &Plot::set_logarithmic);
  by_step_->setFont(font_of(TextSize::small));
  connect(by_step_, &QCheckBox::toggled, this, [this] {
    for (Plot* plot : {loss_, quality_, speed_, memory_}) plot->reset_zoom();
    show_curves();
    show_timeline();
  });
  return row(12,
             {row(8, {make_label(tr("Smoothing"), Tone::plain, TextSize::small), smoothing}), logarithmic_, by_step_});
}

void RunPlots::show_update(const api::RunUpdate& update) {
  memory_title_->setText(on_cpu(update.run()) ? tr("Memory") : tr("GPU memory"));
  for (Plot* plot : {loss_, quality_, speed_, memory_}) plot->set_colour(run_colour(update.run().number()));
  events_ = update.run().events();
  show_timeline();
  if (!update.has_curves()) return;
  curves_ = update.curves();
  show_curves();
}

bool RunPlots::by_step() const { return by_step_->isChecked(); }

void RunPlots::show_curves() {
  const Axis x{by_step() ? Axis::Unit::count : Axis::Unit::seconds, true};
  const auto curve = [this](const api::Curves::Series& series) {
    return curve_of(by_step() ? series.steps() : series.seconds(), series.values());
  };
  const auto& validation = curves_.validation();
  const auto validation_loss = std::ranges::find(validation, "validation_loss", &api::Curves::Series::name);
  loss_->set_axes(x, {.logarithmic = logarithmic_->isChecked(), .plunges = true});
  loss_->show_curve(curve(curves_.loss()));
  loss_->show_validation(validation_loss != validation.end() ? curve(*validation_loss) : Curve(), tr("Training"),
                         tr("Validation"));
  const api::Curves::Series* quality = quality_series(curves_);
  if (quality != nullptr) {
    const api::MetricInfo info = metric_info(*session_.models, quality->name());
    quality_title_->setText(translated(info.label()));
    quality_->set_axes(x, {info.format() == api::MetricInfo::PERCENTAGE ? Axis::Unit::share : Axis::Unit::number});
  }
  quality_->show_curve(quality != nullptr ? curve(*quality) : Curve());
  set_compact(compact_);
  speed_->set_axes(x, {Axis::Unit::count, true});
  speed_->show_curve(curve(curves_.samples_per_second()));
  memory_->set_axes(x, {Axis::Unit::bytes, true});
  memory_->show_curve(curve(curves_.held_bytes()));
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
    markers.push_back({by_step() ? static_cast<double>(snapshot.step()) : snapshot.train_seconds(),
                       {},
                       snapshot.ok() ? Tone::accent : Tone::bad,
                       snapshot.step() == chosen_step_});
  }
  for (const api::Run::Event& event : events_)
    markers.push_back({by_step() ? static_cast<double>(event.step()) : event.train_seconds(), translated(event.label()),
                       Tone::warning});
  loss_->show_markers(std::move(markers));
}

void RunPlots::set_compact(bool compact) {
  compact_ = compact;
  small_plots_->setHidden(compact);
  quality_card_->setHidden(compact || quality_->curve().empty());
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
