#include <google/protobuf/text_format.h>

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTextDocumentFragment>
#include <cmath>

#include "engine/data/question.h"
#include "tests/support/testing.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/common/text.h"
#include "widgets/devices/device_card.h"
#include "widgets/plot/plot.h"
#include "widgets/session/device_monitor.h"
#include "widgets/table/table.h"

namespace ty::ui {
namespace {

std::vector<Row> rows_named(const QString& letters, const QString& value) {
  std::vector<Row> rows;
  for (const QChar letter : letters) rows.push_back({letter, {{letter}, {value}}});
  return rows;
}

/// As WCAG defines it.
double contrast(const QColor& one, const QColor& other) {
  const auto luminance = [](const QColor& colour) {
    const auto linear = [](double part) {
      return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

}  // namespace

class PartsTest : public QObject {
  Q_OBJECT

 private slots:
  void rows_change_in_place_and_keep_the_selection() {
    Table table("letters", {{"Letter"}, {"Value"}});
    const QAbstractItemModel& model = *table.model();
    for (QAbstractItemModel* part : table.findChildren<QAbstractItemModel*>()) new QAbstractItemModelTester(part, part);
    table.set_rows(rows_named("abc", "1"));
    table.select("b");
    const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
    for (const QString letters : {"abc", "xabcy", "ycbax", "b", "cab"}) {
      table.set_rows(rows_named(letters, letters));
      QString shown;
      for (int at = 0; at < model.rowCount(); ++at) shown += model.index(at, 0).data().toString();
      QCOMPARE(shown, letters);
      QCOMPARE(model.index(0, 1).data(), letters);
      QCOMPARE(table.selected_key(), "b");
    }
    QCOMPARE(resets.size(), 0);
  }

  void rows_sort_by_value_and_tooltips_stay_text() {
    Table table("sizes", {{"Size"}});
    table.set_rows({{"big", {{"1 GiB", 1 << 30}}}, {"small", {{"<b>2</b> & KiB", 2048}}}});
    table.sortByColumn(0, Qt::AscendingOrder);
    const QString tip = table.model()->index(0, 0).data(Qt::ToolTipRole).toString();
    QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), "<b>2</b> & KiB");
  }

  void sorted_rows_stay_sorted_and_selected_through_updates() {
    Table table("scores", {{"Name"}, {"Score"}});
    table.allow_many_selected();
    new QAbstractItemModelTester(table.model(), table.model());
    const auto show = [&](const std::vector<std::pair<QString, double>>& scores) {
      std::vector<Row> rows;
      rows.reserve(scores.size());
      for (const auto& [name, score] : scores) rows.push_back({name, {{name}, {{}, score}}});
      table.set_rows(rows);
      QString shown;
      for (int at = 0; at < table.model()->rowCount(); ++at) shown += table.model()->index(at, 0).data().toString();
      return shown;
    };
    table.sortByColumn(1, Qt::DescendingOrder);
    QCOMPARE(show({{"a", 1}, {"b", NAN}, {"c", 10}, {"d", 2}, {"e", 2}}), "cdeab");
    table.selectAll();
    QCOMPARE(show({{"f", 3}, {"a", 9}, {"d", 2}}), "afd");
    QCOMPARE(table.selected_keys(), QStringList({"a", "d"}));
    table.sortByColumn(1, Qt::AscendingOrder);
    QCOMPARE(show({{"b", NAN}, {"a", 9}, {"a", 1}}), "aab");
    QCOMPARE(show({{"a", 9}}), "a");
  }

  void the_newest_request_wins() {
    QSemaphore gate;
    QList<int> answers;
    const auto note = [&](int answer) { answers << answer; };
    const auto slow = [&](const Progress&) {
      gate.acquire();
      return 1;
    };
    Job job;
    job.replace(slow, note);
    job.replace([](const Progress&) { return 2; }, note);
    std::make_unique<Job>()->add(slow, note);
    QTRY_VERIFY(!job.busy());
    gate.release(2);
    Job::wait_for_all();
    QCoreApplication::processEvents();
    QCOMPARE(answers, QList{2});
  }

  void a_job_moves_its_result() {
    const int* made = nullptr;
    std::vector<int> received;
    Job job;
    job.add(
        [&made](const Progress&) {
          std::vector<int> numbers(100);
          made = numbers.data();
          return numbers;
        },
        [&](std::vector<int> numbers) { received = std::move(numbers); });
    QTRY_VERIFY(!job.busy());
    QCOMPARE(received.data(), made);
  }

  void a_job_hands_over_the_notices_of_its_call() {
    QString shown;
    Job job;
    job.add(
        [](const Call& call) {
          for (const char* words : {"One.", "Two."}) call.notify(Text::verbatim(words));
          return 7;
        },
        [&](int result, const std::vector<Text>& notices) { shown = translated(notices) + QString::number(result); });
    QTRY_COMPARE(shown, "One.\nTwo.7");
  }

  void a_large_figure_has_no_exponent() {
    QCOMPARE(number_text(54123.4), integer_text(54123));
    QCOMPARE(number_text(5412.3), integer_text(5412));
    QCOMPARE(number_text(0.5), "0.5000");
  }

  void a_jobs_question_has_a_button_for_each_answer() {
    Job job;
    QWidget pane;
    auto* banner = new Banner(Banner::Kind::lasting);
    pane.setLayout(with_margins({24, 24, 24, 24}, column(0, {banner, {}})));
    pane.setFixedSize(340, 280);
    pane.show();
    std::string answered;
    banner->show_failures_of(&job,
                             [&](const std::string& key, const std::string& value) { answered = key + '=' + value; });
    job.add(
        [](const Progress&) {
          throw Question({"book.xlsx"},
                         Text::verbatim("This workbook has several sheets. Name one in the option sheet."),
                         {{Text::verbatim("Orders of last year"), "sheet", "1"},
                          {Text::verbatim("Returns & refunds"), "sheet", "2"}});
        },
        [] {});
    QTRY_VERIFY(banner->findChild<QPushButton*>("answer_2") != nullptr);
    auto* second = banner->findChild<QPushButton*>("answer_2");
    QTRY_VERIFY(second->y() > banner->findChild<QPushButton*>("answer_1")->y());

    second->click();
    QCOMPARE(answered, "sheet=2");
    QVERIFY(banner->isHidden());
  }

  void a_job_reports_progress_stops_and_fails_in_words() {
    Job job;
    const QSignalSpy progress(&job, &Job::progressed);
    const QSignalSpy failures(&job, &Job::failed);
    const auto endless = [](const Progress& listener) {
      for (;;) listener.report(TY_TEXT("Reading"), 0.5);
    };
    job.add(endless, [] {});
    QTRY_VERIFY(!progress.empty());
    QCOMPARE(progress.front(), QVariantList({"Reading", 0.5}));
    job.cancel();
    Job::wait_for_all();
    job.add([](const Progress&) { throw InputError({"a%2.txt", 4}, TY_TEXT("Bad {0}."), "%1"); }, [] {});
    QTRY_COMPARE(failures.size(), 1);
    QCOMPARE(failures.front().front(), "a%2.txt, line 4: Bad %1.");
  }

  void smoothing_is_an_unbiased_average() {
    QVERIFY(smoothed({{0, 6}, {1, 3}}, 0.5) == Curve({{0, 6}, {1, 4}}));
    QVERIFY(smoothed({{0, 6}, {1, 3}}, 0) == Curve({{0, 6}, {1, 3}}));
  }

  void reducing_keeps_spikes_and_order() {
    Curve curve;
    for (int at = 0; at < 100'000; ++at)
      curve.push_back({1.0 * at, at == 777 ? 9.0 : (at == 50'001 ? -9.0 : std::sin(at))});
    const Curve few = reduced(curve, 0, 99'999, 100);
    QVERIFY(few.size() <= 2 * 101);
    QVERIFY(std::ranges::is_sorted(few, {}, &Point::x));
    QVERIFY(std::ranges::max(few, {}, &Point::y) == Point({777, 9}));
    QVERIFY(std::ranges::min(few, {}, &Point::y) == Point({50'001, -9}));
    QVERIFY(reduced(curve, 10.5, 12.5, 100) == Curve(curve.begin() + 10, curve.begin() + 14));
  }

  void a_plot_reads_out_and_zooms() {
    Plot plot({Axis::Unit::seconds}, {Axis::Unit::bytes});
    const QSignalSpy zooms(&plot, &Plot::zoom_changed);
    plot.resize(400, 200);
    plot.show_curve({{0, 1024}, {5, 2048}, {7, NAN}, {10, 4096}});
    plot.show();
    QWidget* canvas = plot.childAt(200, 100);
    const auto reads = [&] {
      QMouseEvent move(QEvent::MouseMove, QPointF(215, 100), QPointF(), Qt::NoButton, {}, {});
      QApplication::sendEvent(canvas, &move);
      return plot.findChild<QLabel*>("read_out")->text();
    };
    QTRY_COMPARE(reads(), "2 KiB at 5 s");
    QVERIFY(zooms.empty());
    QWheelEvent wheel({215, 100}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas, &wheel);
    QTest::mouseDClick(canvas, Qt::LeftButton);
    QCOMPARE(zooms, QList<QVariantList>({{true}, {false}}));
  }

  void a_gpu_card_shows_its_reading() {
    api::Device reading;
    QVERIFY(google::protobuf::TextFormat::ParseFromString(
        R"(id: "0" kind: "gpu" name: "Card" processors: 40 compute_capability: "8.6"
        total_bytes: 0x200000000 used_bytes: 0x40000000 free_bytes: 0x1c0000000 load: 0.5 celsius: 61.2
        watts: 120 watts_limit: 300 other_processes { pid: 42 name: "python" used_bytes: 0x100000 })",
        &reading));
    DeviceCard card(reading);
    card.show_reading(reading);
    QStringList words;
    for (const QLabel* label : card.findChildren<QLabel*>()) words << label->text();
    for (const char* part : {"GPU 0", "1.00 GiB", "of 8.00 GiB", "7.00 GiB", "50%", "61 °C", "120 W", "of 300 W",
                             "python", "PID 42", "8.6"}) {
      TY_VERIFY_CONTAINS(words.join('|'), QString::fromUtf8(part));
    }
  }

  void text_has_contrast_in_both_schemes() {
    for (const Scheme scheme : {Scheme::dark, Scheme::light}) {
      apply_theme(scheme);
      QWidget page;
      catch_up_with_theme(&page);
      QVERIFY(page.styleSheet().contains(tokens().card.name()) && !page.styleSheet().contains('$'));
      QVERIFY(contrast(tokens().on_accent, tokens().accent) >= 4.5);
      for (const Tone tone : {Tone::plain, Tone::quiet, Tone::accent, Tone::good, Tone::warning, Tone::bad}) {
        for (const QColor& ground : {tokens().page, tokens().card, tokens().wash(tone), tokens().wash(Tone::accent)}) {
          QVERIFY2(contrast(tokens().of(tone), ground) >= 4.5,
                   qPrintable(tokens().of(tone).name() + " on " + ground.name()));
        }
      }
    }
  }
};

TY_TEST(PartsTest)

}  // namespace ty::ui

#include "parts_test.moc"
