#include <random>

#include "engine/models/knowledge/draws.h"
#include "engine/models/knowledge/family.h"
#include "engine/models/knowledge/stored.h"
#include "engine/runner/planner.h"
#include "tests/engine/vectors/reference_scores.h"
#include "tests/support/on_device.h"
#include "tests/support/team.h"

namespace ty::testing {
namespace {

namespace kg = knowledge;

/// Entity n of 70 leads by relation r to n + r + 1, and by the last one to a second entity too.
struct Ladder {
  Ladder() {
    std::string text;
    for (int head = 0; head < 70; ++head) {
      for (int step = 1; step <= 4; ++step)
        text += "e" + std::to_string(head) + "\tr" + std::to_string(std::min(step, 3)) + "\te" +
                std::to_string((head + step) % 70) + '\n';
    }
    profile = import_dataset(folder.write("ladder.tsv", text), "triples", import_options(), folder / "parsed");
    contents = load_dataset(folder / "parsed");
  }

  RunSpec spec(const QString& model, const QString& assignments) const {
    RunSpec made{
        .model = model.toStdString(), .devices = "cpu", .settings = kg::family().settings(model.toStdString())};
    for (const QString& assignment : assignments.split(' ', Qt::SkipEmptyParts))
      made.settings.assign(assignment.toStdString());
    return resolved_spec(made, kg::family(), profile);
  }
  const Triples& triples() const { return std::get<Triples>(contents); }

  Scratch folder;
  DatasetProfile profile;
  DatasetContents contents;
};

std::vector<float> random_floats(int64_t count, float range) {
  std::mt19937 random(3);
  std::vector<float> values(count);
  for (float& value : values) value = range * (2 * unit_float(random()) - 1);
  return values;
}

double reference_step_loss(const ReferenceScores& at, const ReferenceScores& weighing,
                           const std::vector<kg::Question>& questions) {
  const kg::Recipe& recipe = at.recipe;
  std::vector<kg::Example> examples(recipe.questions);
  std::vector<uint32_t> used(recipe.uses());
  const kg::DrawStep draw{recipe, {questions.data(), std::ssize(questions)}, 0, examples.data(), used.data()};
  for (int64_t row = 0; row < recipe.uses() - 2 * recipe.questions; ++row) draw(row, SoloTeam());
  double sum = 0;
  for (int64_t row = 0; row < recipe.questions; ++row) {
    const kg::Question asked = examples[row].asked;
    const auto first =
        used.begin() + 3 * recipe.questions + row / (recipe.questions / recipe.chunks) * recipe.candidates();
    std::vector<uint32_t> negatives(first, first + recipe.candidates());
    std::erase(negatives, asked.answer);
    for (const kg::Question& other : questions) {
      if (other.given == asked.given && other.relation == asked.relation && (!recipe.softmax || recipe.negatives > 0))
        std::erase(negatives, other.answer);
    }
    sum += at.loss(asked, negatives, weighing);
  }
  return sum;
}

double largest_gap(std::span<const float> one, std::span<const float> other) {
  double gap = one.size() == other.size() ? 0 : INFINITY;
  for (size_t at = 0; at < std::min(one.size(), other.size()); ++at)
    gap = std::abs(one[at] - other[at]) <= gap ? gap : std::abs(one[at] - other[at]);
  return std::ranges::all_of(one, [](float value) { return std::isfinite(value); }) ? gap : INFINITY;
}

std::span<const float> entities_in(const State& state) { return find_tensor(state, kg::kEntityTensor).values<float>(); }

}  // namespace

class KnowledgeTest : public QObject {
  Q_OBJECT

  Device device_;
  Ladder ladder_;

  static void add_models(const QStringList& variants) {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("assignments");
    for (const std::string_view model : kg::kModelNames) {
      for (const QString& variant : variants)
        QTest::addRow("%s %s", std::string(model).c_str(), qPrintable(variant)) << QString::fromUtf8(model) << variant;
    }
  }

 private slots:
  void initTestCase_data() { add_device_rows(); }
  void init() { TY_PICK_DEVICE(device_); }

  void a_step_follows_the_gradient_data() {
    add_models({"loss=softmax negatives=0 reciprocal=true", "loss=softmax negatives=9 reciprocal=false",
                "loss=adversarial negatives=67 reciprocal=false"});
    QTest::newRow("rows of several pieces") << QString("rotate") << QString("loss=softmax negatives=9 dim=1100");
  }
  void a_step_follows_the_gradient() {
    QFETCH(QString, model);
    QFETCH(QString, assignments);
    const RunSpec spec = ladder_.spec(
        model,
        "dim=36 batch_size=4 chunk_size=2 optimizer=sgd learning_rate=1 schedule=constant n3=0.03 l2=0.02 favour_rare=false " +
            assignments);
    const kg::Recipe recipe = kg::recipe_of(spec, 70, 3, 280);
    const std::vector<kg::Question> questions = kg::questions_of(ladder_.triples().train, 3);
    const std::vector<float> before = random_floats(recipe.shape.floats(), 0.5F);
    const auto learner = kg::module_for(device_).make_learner(recipe, questions, device_, nullptr);
    learner->write(0, before);
    const double loss = learner->train(0, 1);
    std::vector<float> after(before.size());
    learner->read(0, after);

    const ReferenceScores start{recipe, {before.begin(), before.end()}};
    // A GPU multiplies with eight bits.
    const double tolerance = device_.is_gpu() ? 5e-3 : 1e-3;
    QVERIFY(std::abs(loss / reference_step_loss(start, start, questions) - 1) < tolerance);
    // Along directions that each touch a fifth of the parameters, so that all are covered.
    for (size_t fifth = 0; fifth < 5; ++fifth) {
      constexpr double kNudge = 1e-7;
      std::mt19937 random(fifth);
      std::array<ReferenceScores, 2> nudged = {start, start};
      double found = 0;
      double size = 0;
      for (size_t at = fifth; at < before.size(); at += 5) {
        const double sign = random() % 2 == 0 ? 1 : -1;
        nudged[0].parameters[at] += sign * kNudge;
        nudged[1].parameters[at] -= sign * kNudge;
        found += sign * (before[at] - after[at]);
        size += std::pow(before[at] - after[at], 2);
      }
      const double wanted =
          (reference_step_loss(nudged[0], start, questions) - reference_step_loss(nudged[1], start, questions)) /
          (2 * kNudge);
      QVERIFY2(size > 0 && std::abs(found - wanted) < 3 * tolerance * std::sqrt(size),
               qPrintable(QString("%1, not %2").arg(found).arg(wanted)));
    }
  }

  void each_optimizer_follows_its_rule() {
    const std::vector<kg::Question> questions = kg::questions_of(ladder_.triples().train, 3);
    const auto first_change = [&](const QString& optimizer) {
      const kg::Recipe recipe = kg::recipe_of(
          ladder_.spec("distmult", "dim=4 batch_size=4 negatives=2 learning_rate=0.5 optimizer=" + optimizer), 70, 3,
          280);
      const auto learner = kg::module_for(device_).make_learner(recipe, questions, device_, nullptr);
      std::vector<float> values = random_floats(recipe.shape.floats(), 1);
      const std::vector<float> before = values;
      learner->write(0, before);
      learner->train(0, 1);
      learner->read(0, values);
      std::ranges::transform(before, values, values.begin(), std::minus());
      return values;
    };
    const std::vector<float> plain = first_change("sgd");
    QVERIFY(std::ranges::count(plain, 0.0F) > 100);
    for (const auto& [optimizer, length] :
         {std::pair("momentum", 0.0), {"adagrad", 0.5}, {"rmsprop", 5.0}, {"adam", 0.5}}) {
      const std::vector<float> change = first_change(optimizer);
      for (size_t at = 0; at < plain.size(); ++at) {
        const double wanted = length == 0 || plain[at] == 0 ? plain[at] / 10 : std::copysign(length, plain[at]);
        QVERIFY2(
            (plain[at] != 0 && std::abs(plain[at]) < 1e-3) || std::abs(change[at] - wanted) <= 0.01 * std::abs(wanted),
            optimizer);
      }
    }
  }

  void ranks_are_filtered_with_ties_at_their_mean_data() { add_models({"reciprocal=true", "reciprocal=false"}); }
  void ranks_are_filtered_with_ties_at_their_mean() {
    QFETCH(QString, model);
    QFETCH(QString, assignments);
    const kg::Recipe recipe = kg::recipe_of(ladder_.spec(model, assignments + " dim=20"), 70, 3, 280);
    std::vector<float> values = random_floats(recipe.shape.floats(), 1);
    // The first ten entities are the same.
    for (int at = 20; at < 200; ++at) values[at] = values[at % 20];
    const ReferenceScores reference{recipe, {values.begin(), values.end()}};
    const std::vector<kg::Question> known = kg::questions_of(ladder_.triples().train, 3);
    const std::span asked = std::span(known).first(100);
    const std::vector<float> ranks = kg::module_for(device_).rank(
        {recipe.shape, std::span(values).first(1400), std::span(values).subspan(1400), asked, known}, device_,
        [](double) {});
    for (size_t at = 0; at < asked.size(); ++at) {
      const kg::Question& one = asked[at];
      std::vector<double> scores(70);
      for (uint32_t entity = 0; entity < 70; ++entity) scores[entity] = reference.score(one, entity);
      const double own = scores[one.answer];
      for (const kg::Question& other : known)
        scores[other.answer] =
            other.given == one.given && other.relation == one.relation ? -INFINITY : scores[other.answer];
      const auto above = std::ranges::count_if(scores, [&](double score) { return score > own; });
      QCOMPARE(ranks[at], static_cast<float>(1 + above + std::ranges::count(scores, own) / 2.0));
    }
  }

  void ranks_and_resuming_change_nothing_data() {
    add_models({"negatives=0 optimizer=adagrad", "negatives=8 optimizer=adam"});
  }
  void ranks_and_resuming_change_nothing() {
    QFETCH(QString, model);
    QFETCH(QString, assignments);
    const RunSpec spec = ladder_.spec(model, assignments + " dim=8 batch_size=16 chunk_size=4");
    const Team alone(kg::family(), spec, ladder_.contents, device_, 1);
    alone->advance(3);
    const State halfway = alone->state();
    alone->advance(3);
    const State end = alone->state();
    QVERIFY(largest_gap(entities_in(end), entities_in(halfway)) > 1e-3);
    for (const int ranks : {1, 3, 5}) {
      const Team team(kg::family(), spec, ladder_.contents, device_, ranks);
      team->restore(3, halfway);
      team->advance(1);
      team->advance(2);
      QVERIFY(largest_gap(entities_in(team->state()), entities_in(end)) <= (ranks == 1 ? 0 : 1e-3));
    }
    const Needs needs = kg::family().needs(spec, ladder_.profile, {device_});
    QVERIFY(device_.is_gpu() ? needs.trainer_bytes >= alone->held_bytes() : needs.trainer_bytes == alone->held_bytes());
  }

  void the_device_agrees_with_the_cpu_data() {
    add_models({"negatives=0", "negatives=130", "negatives=0 batch_size=150"});
    for (const char* sizes : {"negatives=136 batch_size=72 chunk_size=36", "negatives=40 batch_size=132 chunk_size=132",
                              "negatives=280 batch_size=36 chunk_size=36"})
      QTest::addRow("rotate in bf16, %s", sizes) << QString("rotate") << QString(sizes);
  }
  void the_device_agrees_with_the_cpu() {
    if (!device_.is_gpu()) QSKIP("It compares a GPU with the CPU.");
    QFETCH(QString, model);
    QFETCH(QString, assignments);
    // Sizes that end partway through a tile.
    const RunSpec spec = ladder_.spec(model, "dim=140 batch_size=70 chunk_size=35 optimizer=sgd " + assignments);
    const auto trained = [&](const Device& device, int steps) {
      const Team team(kg::family(), spec, ladder_.contents, device, 1);
      if (steps > 0) team->advance(steps);
      return team->state();
    };
    const State on_cpu = trained(cpu_device(), 1);
    QVERIFY(largest_gap(entities_in(trained(device_, 1)), entities_in(on_cpu)) <
            0.02 * largest_gap(entities_in(trained(device_, 0)), entities_in(on_cpu)));
  }

  void a_gpu_without_bf16_trains_in_floats_data() {
    QTest::addColumn<QString>("model");
    QTest::addColumn<QString>("assignments");
    QTest::newRow("all entities") << QString("complex") << QString("negatives=0");
    QTest::newRow("sampled") << QString("distmult") << QString("negatives=130");
  }
  void a_gpu_without_bf16_trains_in_floats() {
    if (!device_.is_gpu()) QSKIP("It compares a GPU with the CPU.");
    QFETCH(QString, model);
    QFETCH(QString, assignments);
    const RunSpec spec = ladder_.spec(model, "dim=140 batch_size=70 chunk_size=35 optimizer=sgd " + assignments);
    Device older = device_;
    older.compute_capability = 75;
    const Team on_gpu(kg::family(), spec, ladder_.contents, older, 1);
    const Team on_cpu(kg::family(), spec, ladder_.contents, cpu_device(), 1);
    const State start = on_cpu->state();
    on_gpu->advance(1);
    on_cpu->advance(1);
    const State end = on_cpu->state();
    // Factors in bf16 are several times further off.
    QVERIFY(largest_gap(entities_in(on_gpu->state()), entities_in(end)) <
            1e-3 * largest_gap(entities_in(start), entities_in(end)));
    QVERIFY(kg::family().needs(spec, ladder_.profile, {older}).trainer_bytes >= on_gpu->held_bytes());
  }

  void an_epoch_asks_each_question_once() {
    for (const uint32_t count : {1U, 2U, 17U, 560U, 4097U}) {
      std::vector<int> seen(count);
      for (uint32_t index = 0; index < count; ++index)
        ++seen.at(kg::shuffled(index, count, RandomStream(1, 2, count).next()));
      QCOMPARE(std::ranges::count(seen, 1), count);
    }
  }
};

TY_TEST(KnowledgeTest)

}  // namespace ty::testing

#include "knowledge_test.moc"
