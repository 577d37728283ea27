#include "engine/models/text/own_texts.h"

#include <algorithm>

#include "engine/evaluation/top_k.h"
#include "engine/models/text/scoring.h"

namespace ty::text {

OwnTexts::OwnTexts(const Encoder& encoder, uint64_t seed, const Table& table)
    : encoder_(encoder),
      own_(encoder.settings, seed, encoder.task, table),
      tokens_(encoder.files, encoder.settings, own_.examples) {
  const Task& task = encoder.task;
  const Examples& examples = own_.examples;
  std::vector<Text> left_to_the_score;
  rows_ = examples.samples_among(own_.all, left_to_the_score);
  samples_.classes = examples.classes();
  samples_.taken_columns = task.texts;
  samples_.taken_columns.push_back(task.label);
  // The score of a pair has no scale that a cosine could be held against.
  const std::vector<float> no_labels(own_.all.size(), NAN);
  const std::span<const float> labels = has_head(task.kind) ? examples.labels() : no_labels;

  uint32_t first = 0;
  const auto add = [&](const Table* part, std::string_view prefix, SampleSplit usual) {
    if (part == nullptr) return;
    RowList rows(std::ranges::lower_bound(rows_, first), std::ranges::lower_bound(rows_, first + part->rows));
    for (uint32_t& row : rows) row -= first;
    samples_.add({*part, std::move(rows)}, task.id, prefix, labels.subspan(first), [&](uint32_t row) {
      return std::ranges::binary_search(own_.validation, first + row) ? SampleSplit::validation : usual;
    });
    first += part->rows;
  };
  // These are the tables that OwnExamples reads, in its order.
  const std::string& needed = task.kind == TextSettings::PAIRS ? task.texts[0] : task.label;
  add(&table, "", SampleSplit::training);
  add(if_labelled(table.validation, needed), "validation/", SampleSplit::validation);
  add(if_labelled(table.test, needed), "test/", SampleSplit::test);
  for (const uint32_t row : rows_) {
    std::string text(examples.texts()[examples.text_of(row, 0)]);
    if (task.width() > 1) text.append(" | ").append(examples.texts()[examples.text_of(row, 1)]);
    samples_.texts.add(text);
  }
}

void OwnTexts::embed(const Encode& model, const Progress& progress) {
  const int64_t dim = encoder_.net.architecture.width, sides = encoder_.task.width() > 1 ? 2 : 1;
  samples_.vectors.resize(samples_.size() * sides * dim);
  for (int64_t side = 0; side < sides; ++side) {
    std::vector<float> vectors = tokens_.encode(model, own_.examples.texts_of(rows_, side), side, progress).vectors;
    normalize_rows(vectors, dim);
    for (int64_t sample = 0; sample < samples_.size(); ++sample)
      std::copy_n(&vectors[sample * dim], dim, &samples_.vectors[(sample * sides + side) * dim]);
  }
}

void OwnTexts::embed_and_guess(const Encode& model, const Progress& progress) {
  transformer::Encoded encoded = tokens_.encode(model, own_.examples.texts_of(rows_, 0), 0, progress);
  samples_.vectors = std::move(encoded.vectors);
  const std::vector<float> predictions = predictions_of_head(encoder_.task, std::move(encoded.outputs));
  const size_t width = predictions.size() / rows_.size();
  for (int64_t sample = 0; sample < samples_.size(); ++sample)
    samples_.set_guess(sample, std::span(predictions).subspan(sample * width, width));
}

void OwnTexts::guess_unseen(const Encode& model, const Progress& progress) {
  RowList unseen, rows;
  for (uint32_t sample = 0; sample < rows_.size(); ++sample) {
    if (samples_.splits[sample] != SampleSplit::training) rows.push_back(rows_[unseen.emplace_back(sample)]);
  }
  if (rows.empty()) return;
  const std::vector<float> predictions = predict_rows(own_.examples, rows, tokens_, model, progress);
  const size_t width = predictions.size() / rows.size();
  for (size_t at = 0; at < unseen.size(); ++at)
    samples_.set_guess(unseen[at], std::span(predictions).subspan(at * width, width));
}

OwnSamples OwnTexts::take(std::vector<Text> notices) {
  tokens_.note_cut_texts(notices);
  samples_.notices = std::move(notices);
  return std::move(samples_);
}

QueryEmbedder::Embed query_embedder_of(Encoder encoder) {
  encoder.settings.set_precision(TextSettings::FP32);
  return [encoder = std::move(encoder)](const std::string& query, const Progress& progress) {
    OwnedNames spellings;
    spellings.add(query);
    const uint32_t code = 0;
    const Table table{.rows = 1,
                      .columns = {{.profile = {.name = "query", .type = std::string(kTextColumn)},
                                   .codes = std::span(&code, 1),
                                   .spellings = spellings.view()}}};
    Examples examples(Task{.texts = {"query"}});
    std::vector<Text> notices;
    const TextIds texts = examples.texts_of(examples.add(table, false, notices), 0);
    return TokenTable(encoder.files, encoder.settings, examples)
        .encode(encoder.open(Device()), texts, 0, progress)
        .vectors;
  };
}

}  // namespace ty::text
