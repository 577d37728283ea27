#include <utility>

#include "engine/family/points.h"
#include "engine/family/quality_probe.h"
#include "engine/family/warm_start.h"
#include "engine/models/knowledge/draws.h"
#include "engine/models/knowledge/facts.h"
#include "engine/models/knowledge/holdout.h"
#include "engine/models/knowledge/settings.pb.h"
#include "engine/models/knowledge/stored.h"

namespace ty::knowledge {
namespace {

/// Returns the factor that makes the mean subsampling weight 1, from a sample of the questions.
float subsampling_scale(std::span<const Question> questions, int64_t relations) {
  const QuestionList list{questions.data(), std::ssize(questions)};
  double sum = 0;
  double count = 0;
  for (size_t at = 0; at < questions.size(); at += 1 + questions.size() / 50'000, ++count)
    sum += list.subsampling_weight(questions[at], relations);
  return static_cast<float>(count / sum);
}

class KnowledgeTrainer : public Trainer, public DistributedTrainer, public StreamingTrainer, public QualityProbe {
 public:
  KnowledgeTrainer(const RunSpec& spec, const Triples& data, const TrainerContext& context)
      : spec_(spec),
        context_(context),
        held_out_(held_out_split(data)),
        data_(with_holdout(data, held_out_count(spec, std::ssize(data.train)),
                           spec.settings.as<proto::KnowledgeSettings>().hold_out_last_facts(), spec.seed)),
        questions_(questions_of(data_.train, data_.relations.size())),
        recipe_(recipe_of(spec, data_.entities.size(), data_.relations.size(),
                          std::ssize(data.train) - held_out_count(spec, std::ssize(data.train)))),
        frozen_(recipe_.shape.rows()) {
    if (spec.settings.as<proto::KnowledgeSettings>().favour_rare())
      recipe_.subsampling_scale = subsampling_scale(questions_, data_.relations.size());
    learner_ = module_for(context.device).make_learner(recipe_, questions_, context.device, context.ranks);
    if (data_.train.size() < data.train.size()) {
      context.log.info({TY_TEXT("{0} triples are held out to score the run on. Set holdout to 0 to train on all."),
                        (data_.*held_out_).size()});
    }
  }

  int64_t total_steps() const override { return recipe_.total_steps; }
  Text sample_unit() const override { return TY_TEXT("triples"); }
  int64_t held_bytes() const override { return learner_->held_bytes(); }
  std::vector<Text> notices() const override { return notices_; }

  StepReport advance(int64_t steps) override {
    const double loss = train(std::exchange(step_, step_ + steps), steps);
    return {steps, steps * recipe_.questions / 2, loss / static_cast<double>(steps * recipe_.questions)};
  }

  double probe_seconds() const override {
    return 2 * kProbedTriples * static_cast<double>(recipe_.shape.floats()) / 2e10;
  }

  Metrics probe_quality() override {
    const bool validates = !data_.validation.empty();
    if (probed_.empty()) choose_probed(validates ? data_.validation : data_.test);
    if (probed_.empty()) return {};
    const Shape& shape = recipe_.shape;
    std::vector<float> values(shape.floats());
    learner_->read(0, values);
    const int64_t relations_begin = shape.offset_of(shape.entities);
    const std::vector<float> ranks =
        module_for(Device()).rank({shape, std::span(values).first(relations_begin),
                                   std::span(values).subspan(relations_begin), probed_, probed_facts_},
                                  Device(), [](double) {});
    double sum = 0;
    for (const float rank : ranks) sum += 1.0 / rank;
    return {
        {validates && !data_.test.empty() ? validation_key("mrr") : "mrr", sum / static_cast<double>(ranks.size())}};
  }

  State state() override {
    const int64_t count = recipe_.arrays() * recipe_.shape.floats();
    const std::shared_ptr<void> pages = allocate_pages(count * sizeof(float));
    const std::span values(static_cast<float*>(pages.get()), count);
    learner_->read(0, values);
    State state = fixed_state();
    for (const Table& table : tables())
      state.push_back(
          Tensor::view<float>(table.name, table.shape, values.subspan(table.offset, table.floats()), pages));
    return state;
  }

  std::vector<TensorStream> streams() override {
    std::vector<TensorStream> streams = streams_of(fixed_state());
    for (const Table& table : tables()) {
      streams.push_back({table.name, ElementType::float32, table.shape, [this, table](const TensorStream::Sink& sink) {
                           std::vector<float> piece;
                           for (int64_t done = 0; done < table.floats(); done += kPieceFloats) {
                             piece.resize(std::min(kPieceFloats, table.floats() - done));
                             learner_->read(table.offset + done, piece);
                             sink(std::as_bytes(std::span(piece)));
                           }
                         }});
    }
    return streams;
  }

  void restore(int64_t step, const State& state) override {
    for (const Table& table : tables()) {
      const Tensor& tensor = find_tensor(state, table.name);
      require_fit(tensor.shape == table.shape);
      write(table.offset, tensor.values<float>());
    }
    const std::span<const uint8_t> frozen = find_tensor(state, kFrozenTensor).values<uint8_t>();
    require_fit(frozen.size() == frozen_.size());
    std::ranges::copy(frozen, frozen_.begin());
    share_frozen();
    if (const Triples stored = triples_in(state); (stored.*held_out_).size() != (data_.*held_out_).size()) {
      data_ = with_splits(data_, {stored.train.begin(), stored.train.end()}, held_out_,
                          {(stored.*held_out_).begin(), (stored.*held_out_).end()});
    }
    step_ = step;
  }

  void begin() override {
    const Shape& shape = recipe_.shape;
    if (const fs::path labels = context_.data.inputs.location("label"); !labels.empty())
      labels_by_name(data_.entities, labels);
    const std::optional<WarmStart> start = WarmStart::open(spec_, shape.dim, context_);
    if (!start) return;
    if (spec_.settings.as<proto::KnowledgeSettings>().holdout() > 0)
      data_ = without_known(data_, held_out_, *start, notices_);
    std::vector<float> values(shape.floats());
    learner_->read(0, values);
    const auto take = [&](int64_t row) {
      frozen_[row] = start->freezes() ? 1 : 0;
      return &values[shape.offset_of(row)];
    };
    start->match(VectorRole::main, data_.entities, notices_,
                 [&](int64_t row, std::span<const float> old) { std::ranges::copy(old, take(row)); });
    start->match(VectorRole::relation, relation_names(data_.relations, shape.reciprocal).view(), notices_,
                 [&](int64_t row, std::span<const float> old) {
                   vector_to_relation(shape, old.data(), take(shape.entities + row));
                 });
    write(0, values);
    share_frozen();
  }

  void obey(const Order& order) override {
    const auto [first, count, unused] = order.numbers;
    if (order.what == kTrain) train(first, count);
    if (order.what == kFreeze) share_frozen();
    if (order.what == kWrite) write_piece(first, std::vector<float>(count));
  }

 private:
  enum : int64_t { kTrain = 1, kWrite, kFreeze };
  static constexpr int64_t kPieceFloats = kStreamPieceBytes / sizeof(float);

  static constexpr size_t kProbedTriples = 200;

  struct Table {
    std::string name;
    std::vector<int64_t> shape;
    int64_t offset;

    int64_t floats() const { return shape[0] * shape[1]; }
  };

  std::vector<Table> tables() const {
    const Shape& shape = recipe_.shape;
    std::vector<Table> tables;
    for (int64_t array = 0; array < recipe_.arrays(); ++array) {
      const std::string suffix = array == 0 ? "" : "_history" + std::to_string(array);
      tables.push_back({kEntityTensor + suffix, {shape.entities, shape.dim}, array * shape.floats()});
      tables.push_back({kRelationTensor + suffix,
                        {shape.relation_rows(), shape.relation_dim()},
                        array * shape.floats() + shape.offset_of(shape.entities)});
    }
    return tables;
  }

  /// Takes the questions of some triples that are not trained on, and every true answer to them.
  void choose_probed(std::span<const Triple> held_out) {
    std::vector<Triple> sample(std::min(held_out.size(), kProbedTriples));
    for (size_t at = 0; at < sample.size(); ++at) sample[at] = held_out[at * held_out.size() / sample.size()];
    probed_ = questions_of(sample, data_.relations.size());
    std::erase_if(probed_, [&](const Question& one) { return std::ranges::binary_search(questions_, one); });
    probed_facts_ = true_answers(probed_, data_, {});
  }

  State fixed_state() const {
    State state = tensors_of(data_);
    state.push_back(Tensor::of(kFrozenTensor, {std::ssize(frozen_)}, frozen_));
    if (held_out_ == &Triples::validation && spec_.settings.as<proto::KnowledgeSettings>().holdout() > 0)
      state.push_back(Tensor::of(kValidationIsCutTensor, {1}, std::vector<uint8_t>{1}));
    return state;
  }

  /// The first rank tells the others to make the same call.
  Communicator* order_others(const Order& order) const {
    if (context_.ranks != nullptr && context_.ranks->leads()) context_.ranks->order(order);
    return context_.ranks;
  }

  double train(int64_t first, int64_t steps) {
    Communicator* ranks = order_others({kTrain, {first, steps}});
    double loss = learner_->train(first, steps);
    if (ranks != nullptr) ranks->all_reduce(std::span(&loss, 1));
    return loss;
  }

  void write(int64_t offset, std::span<const float> values) {
    for (int64_t done = 0; done < std::ssize(values); done += kPieceFloats)
      write_piece(offset + done,
                  {values.begin() + done, values.begin() + std::min(done + kPieceFloats, std::ssize(values))});
  }

  void write_piece(int64_t offset, std::vector<float> piece) {
    if (Communicator* ranks = order_others({kWrite, {offset, std::ssize(piece)}}))
      ranks->broadcast(std::as_writable_bytes(std::span(piece)));
    learner_->write(offset, piece);
  }

  void share_frozen() {
    if (Communicator* ranks = order_others({kFreeze})) ranks->share(frozen_);
    learner_->freeze(frozen_);
  }

  RunSpec spec_;
  TrainerContext context_;
  TripleSplit held_out_;
  Triples data_;
  std::vector<Question> questions_;
  Recipe recipe_;
  std::vector<uint8_t> frozen_;
  std::unique_ptr<Learner> learner_;
  std::vector<Text> notices_;
  std::vector<Question> probed_;
  std::vector<Question> probed_facts_;
  int64_t step_ = 0;
};

}  // namespace

std::unique_ptr<Trainer> make_knowledge_trainer(const RunSpec& spec, const Triples& data,
                                                const TrainerContext& context) {
  return std::make_unique<KnowledgeTrainer>(spec, data, context);
}

}  // namespace ty::knowledge
