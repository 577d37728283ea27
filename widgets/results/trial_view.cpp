#include "widgets/results/trial_view.h"

#include <QPainter>
#include <QStackedLayout>

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/page.h"
#include "widgets/pictures/gallery.h"
#include "widgets/results/activation_view.h"
#include "widgets/table/table.h"

namespace ty::ui {

class PictureView : public QWidget {
 public:
  void show_picture(QImage picture) {
    picture_ = std::move(picture);
    setHidden(picture_.isNull());
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    draw_picture(painter, rect(), picture_);
  }

 private:
  QImage picture_;
};

TrialView::TrialView(const Session& session, std::string run, QString folder)
    : session_(session),
      run_(std::move(run)),
      folder_(std::move(folder)),
      notices_(new Banner),
      pages_(new QStackedLayout),
      file_(new ElidedLabel(Tone::plain, TextSize::body, true)),
      picture_(new PictureView),
      predictions_(new Table("predictions", {{tr("Prediction")}, {tr("Value"), 136, true}})),
      layers_(new Table("layers", {{tr("Layer")}, {tr("Output"), 112, true}})),
      layer_name_(new ElidedLabel(Tone::plain, TextSize::body, true)),
      range_(new ElidedLabel(Tone::quiet, TextSize::small)),
      view_(named("activations", new ActivationView)) {
  notices_->show_failures_of(job_, [this](const std::string& key, const std::string& value) {
    request_.add_assignments(key + '=' + value);
    inspect();
  });
  setLayout(column(16, {notices_, new BusyBar(job_), {pages_, 1}}));
  pages_->addWidget(make_empty_state(
      "picture", tr("Try it on a file"),
      tr("Choose a picture, or data whose first sample is taken, to see what the net predicts and what each layer makes of it."),
      row(0, {make_button("try_file", tr("Choose a file…"), ButtonLook::plain, [this] { choose_file(); })})));
  pages_->addWidget(make_outcome());
  connect(layers_, &Table::selection_changed, this, &TrialView::show_layer);
}

QWidget* TrialView::make_outcome() {
  picture_->setFixedHeight(144);
  predictions_->make_passive();
  layers_->setSortingEnabled(false);
  layers_->setFixedWidth(248);
  file_->setContentsMargins(8, 8, 8, 0);
  QPushButton* another = make_button("try_file", tr("Try another file…"), ButtonLook::plain, [this] { choose_file(); });
  QFrame* sample = make_card(column(8, {file_, picture_, {predictions_, 1}, another}), 8);
  sample->setFixedWidth(272);
  QBoxLayout* drawing = with_margins({0, 8, 4, 4}, column(8, {column(0, {layer_name_, range_}), {view_, 1}}));
  return make_box(row(16, {sample, {make_card(row(16, {layers_, {drawing, 1}}), 8), 1}}));
}

void TrialView::choose_file() {
  ask_for_file(this, tr("Try it on a file"), folder_, [this](const QString& file) {
    notices_->dismiss();
    folder_ = to_qt(to_path(file).parent_path());
    request_ = request_about<api::DataRequest>(run_ref(run_));
    request_.set_data(file.toStdString());
    inspect();
  });
}

void TrialView::inspect() {
  job_->replace(session_.request(&ModelService::inspect, request_),
                [this](const api::Inspection& found, const std::vector<Text>& notices) {
                  notices_->show_message(Tone::warning, translated(notices));
                  show_inspection(found);
                });
}

void TrialView::show_inspection(const api::Inspection& found) {
  constexpr size_t kMostPredictions = 100;
  file_->setText(to_qt(std::filesystem::path(request_.data()).filename()));
  picture_->show_picture(to_image(found.picture()));
  // Probabilities come likeliest first. Anything else is a predicted number.
  const auto& predicted = found.predictions();
  const bool shares = predicted.size() > 1 && predicted.begin()->value() <= 1 && predicted.rbegin()->value() >= 0 &&
                      std::ranges::is_sorted(predicted, std::greater(), &api::Metric::value);
  std::vector<Row> rows;
  for (const api::Metric& one : predicted) {
    if (rows.size() == kMostPredictions) break;
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(one.name())}, shares ? share_cell(one.value()) : Cell{number_text(one.value())}}});
  }
  predictions_->set_rows(rows);

  activations_ = found.layers();
  rows.clear();
  for (const api::Inspection::Activations& layer : activations_) {
    rows.push_back({QString::number(rows.size()),
                    {{to_qt(layer.name())}, {.text = shape_text(vector_of(layer.shape())), .tone = Tone::quiet}}});
  }
  layers_->set_rows(rows);
  // The second layer is selected, since the first is the input itself.
  if (layers_->selected_key().isEmpty()) layers_->select("1");
  show_layer();
  pages_->setCurrentIndex(1);
}

void TrialView::show_layer() {
  const int at = layers_->selected_key().toInt();
  if (at >= activations_.size() || activations_[at].values().empty()) return view_->show_layer({});
  const api::Inspection::Activations& layer = activations_[at];
  const auto [low, high] = std::ranges::minmax(layer.values());
  layer_name_->setText(to_qt(layer.name()));
  range_->setText(tr("From %1 to %2. Blue is above zero, and orange below.").arg(number_text(low), number_text(high)));
  view_->show_layer(layer);
}

}  // namespace ty::ui
