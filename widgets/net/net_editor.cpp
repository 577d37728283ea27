#include "widgets/net/net_editor.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/net/code_editor.h"
#include "widgets/net/layer_graph.h"
#include "widgets/theme/icons.h"

namespace ty::ui {

QString layers_summary(const Repeated<api::Layer>& layers) {
  double parameters = 0;
  for (const api::Layer& layer : layers) parameters += static_cast<double>(layer.parameters());
  return dotted(
      {NetEditor::tr("%n layers", nullptr, layers.size()), NetEditor::tr("%1 parameters").arg(count_text(parameters))});
}

NetEditor::NetEditor()
    : title_(make_heading({})),
      summary_(new ElidedLabel(Tone::quiet, TextSize::small)),
      reset_(make_button("reset_net", tr("Undo all changes"), ButtonLook::flat, [this] { emit reset_requested(); })),
      code_(named("code", new CodeEditor)),
      problem_(named("code_problem", new Banner(Banner::Kind::lasting))),
      graph_(named("layer_graph", new LayerGraph)),
      scroller_(make_scroller(column(0, {graph_, {}}))) {
  code_->setPlaceholderText(tr("Type or paste the layers here."));
  setFocusProxy(code_);
  QPushButton* back = make_button("close_net", tr("Back to the settings"), ButtonLook::flat, [this] { emit closed(); });
  back->setIcon(line_icon("chevron-left", Tone::accent));
  QFrame* text = make_card(column(4, {make_card_header({title_, {}, reset_}), {code_, 1}, problem_}), 8);
  QFrame* drawing =
      make_card(column(4, {make_card_header({make_heading(tr("Layers")), {summary_, 1}}), {scroller_, 1}}), 8);
  drawing->setFixedWidth(400);
  setLayout(column(8, {row(0, {back, {}}), {row(16, {{text, 1}, drawing}), 1}}));

  connect(code_, &QPlainTextEdit::textChanged, this, [this] {
    // The highlighter also emits textChanged, though the text is the same.
    if (std::exchange(text_, code_->toPlainText()) == code_->toPlainText()) return;
    reset_->show();
    emit edited(text_);
  });
  connect(code_, &QPlainTextEdit::cursorPositionChanged, this, &NetEditor::follow_cursor);
  connect(graph_, &LayerGraph::line_chosen, code_, &CodeEditor::go_to_line);
}

void NetEditor::open(const QString& title, const QString& text, bool is_own) {
  title_->setText(title);
  code_->setAccessibleName(title);
  reset_->setVisible(is_own);
  if (text == text_) return;
  text_ = text;
  const QSignalBlocker quiet(code_);
  code_->setPlainText(text);
  text_ = code_->toPlainText();
  code_->mark_error(0);
}

void NetEditor::show_layers(const Repeated<api::Layer>& layers) {
  problem_->dismiss();
  code_->mark_error(0);
  graph_->setEnabled(true);
  graph_->show_layers(layers);
  graph_->mark_line(code_->cursor_line());
  summary_->setText(layers.empty() ? QString() : layers_summary(layers));
}

void NetEditor::show_problem(const api::Failure& problem) {
  const int64_t line = problem.line();
  const Remedy go{tr("Go to the line"), [this, line] { code_->go_to_line(line); }};
  problem_->show_message(Tone::bad, describe(problem), line > 0 ? go : Remedy());
  code_->mark_error(line);
  graph_->setEnabled(false);
}

void NetEditor::follow_cursor() {
  const QRect place = graph_->mark_line(code_->cursor_line());
  if (!place.isNull()) scroller_->ensureVisible(0, place.center().y(), 0, place.height());
}

}  // namespace ty::ui
