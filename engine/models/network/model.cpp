#include "engine/models/network/model.h"

#include "engine/core/memory_claim.h"
#include "engine/data/columns/row_names.h"
#include "engine/data/dispatch.h"
#include "engine/data/text/folding.h"
#include "engine/device/faults.h"
#include "engine/family/points.h"
#include "engine/family/tables/encoding.h"
#include "engine/models/network/exports.h"
#include "engine/models/network/inference_setup.h"
#include "engine/models/network/own_sets.h"
#include "engine/models/network/sampler.h"
#include "engine/models/network/scoring.h"
#include "engine/models/network/split.h"

namespace ty::network {
namespace {

/// Finds a layer's first top, or else the last top of that name. Without a name, it finds what the last layer with
/// weights is given.
ValueId value_named(const Net& net, const std::string& name) {
  int found = -1;
  std::vector<std::string> names;
  for (const Layer& layer : net.layers) {
    if (layer.outputs.empty() || net.values[layer.outputs[0]].shape.empty()) continue;
    if (layer.name == name) return layer.outputs[0];
    names.push_back(layer.name);
    for (const int top : layer.outputs) {
      if (net.values[top].name == name) found = top;
    }
    if (name.empty() && !layer.parameters.empty()) found = layer.inputs[0];
  }
  if (found >= 0) return found;
  throw InputError(TY_TEXT("The net has no layer \"{0}\" with a value for each sample. Its layers are: {1}."), name,
                   joined(names));
}

/// Returns the flags under the `trained` names, of which these rows may lack some. Returns nothing if they have
/// another.
std::optional<std::vector<float>> flags_by_name(const std::vector<std::string>& names, std::span<const float> flags,
                                                const std::vector<std::string>& trained) {
  // Columns without headings are named by their places, and then none may be missing.
  if (names == trained || (names.size() < trained.size() && trained.back() == std::to_string(trained.size() - 1) &&
                           std::ranges::equal(names, std::span(trained).first(names.size())))) {
    return std::nullopt;
  }
  const size_t rows = flags.size() / names.size();
  std::vector<float> placed(rows * trained.size());
  for (size_t column = 0; column < names.size(); ++column) {
    const size_t place = data::find_name(trained, names[column]);
    if (place == trained.size()) return std::nullopt;
    for (size_t row = 0; row < rows; ++row) placed[row * trained.size() + place] = flags[row * names.size() + column];
  }
  return placed;
}

/// Reads the pictures as those that the net was trained on. Where it met none of a sort, they keep their own tones.
void take_tones(Tones trained, Samples& samples) {
  if (trained.ground == Tones::kOpen) trained.ground = samples.tones.ground;
  // Beside pictures of bytes, only 0 may be black.
  if (trained.white == Tones::kOpen && samples.tones.black == 0) trained.white = samples.tones.white;
  for (std::shared_ptr<const SampleSet>* split : {&samples.train, &samples.validation}) {
    if (auto toned = *split ? (*split)->with_tones(trained) : nullptr) *split = std::move(toned);
  }
}

}  // namespace

NetworkModel::NetworkModel(const RunSpec& spec, Recipe recipe, State state, ModelContext context)
    : state_(std::move(state)),
      context_(std::move(context)),
      devices_(spec.devices),
      own_data_(spec.dataset.source, spec.dataset.options),
      data_(recall_data(state_)),
      recipe_(std::move(recipe)) {}

Samples NetworkModel::samples_of(const DataFile& data, std::vector<Text>& notices, const Progress& progress,
                                 Wanted wanted) const {
  DataFile file = data;
  // A few labels alone may look like another sort.
  if (!data_.table && wanted != Wanted::inputs && data_.facts.targets > TargetKind::one_class &&
      !file.options.is_set("labels_are")) {
    file.options.set("labels_are", data_.facts.targets == TargetKind::numbers ? "numbers" : "several");
  }
  if (!data_.table && wanted == Wanted::inputs) {
    file.options.set("label_column", "none");
  } else if (!data_.table && file.path.has_extension() && file.path.extension() == own_data_.path.extension()) {
    // What was settled for the table of labels holds for others like it.
    for (const char* key : {"label_column", "keep_label_case", "labels_are"}) {
      const std::optional<std::string> settled = given_option(own_data_.options, key);
      if (settled && !file.options.is_set(key)) file.options.set(key, *settled);
    }
  }
  // A few numbers alone may look like codes.
  if (!data_.table && data_.facts.targets == TargetKind::one_class && !file.options.is_set("labels_are") &&
      data_.output_names.front() == "0" && data_.output_names.back() == std::to_string(data_.facts.outputs - 1)) {
    file.options.set("labels_are", "classes");
  }
  const DatasetContents contents = data.path.empty()
                                       ? context_.own_data(progress)
                                       : context_.read(file, data_.table ? "table" : "images", notices, progress);
  const auto encode = wanted == Wanted::inputs ? encode_table_inputs : encode_table;
  if (data_.table) return encode(*data_.table, *std::get<std::shared_ptr<const Table>>(contents), notices);
  Samples samples = *std::get<std::shared_ptr<const Samples>>(contents);
  if (samples.facts.floats != data_.facts.floats) {
    throw InputError({data.path},
                     data_.facts.floats
                         ? TY_TEXT("The net was trained on floats, and these samples are bytes. Give the same sort.")
                         : TY_TEXT("The net was trained on bytes, and these samples are floats. Give the same sort."));
  }
  take_tones(data_.tones, samples);
  return samples;
}

Metrics NetworkModel::run(const Job& job, const Device& device, const nn::SampleVisitor& visit,
                          const Progress& progress) const {
  const std::unique_ptr<nn::Engine> engine = nn::open_engine(recipe_.engine_options(device));
  InferenceSetup setup(*engine, recipe_, device, job.net, job.facts, job.kept,
                       job.targets.empty() ? 0 : job.samples->rows());
  setup.feeder.load(job.samples, job.targets, progress);
  return setup.start(final_weights(recipe_, state_).values<float>(), data_.normalization)
      .run(job.rows, visit, progress);
}

void NetworkModel::run_all(const Samples& samples, ValueId value, std::vector<Text>& notices,
                           const std::function<void(const std::string&, std::span<const float>)>& visit,
                           const Progress& progress) const {
  const Device on = device_for_model(devices_, notices);
  for (const auto& split : {samples.train, samples.validation}) {
    if (!split || split->rows() == 0) continue;
    const CaffeNet net = recipe_.test_net_for(std::min(split->rows(), recipe_.batch_size()));
    run(
        {net, samples.facts, split, all_rows(split->rows()), {value}}, on,
        [&](uint32_t row, auto kept) { visit(split->name(row), kept[0]); }, progress);
  }
}

std::vector<float> NetworkModel::targets_of(const Samples& samples, const SampleSet& split,
                                            const fs::path& file) const {
  if (!recipe_.test.takes_targets()) return {};
  if (samples.facts.targets == TargetKind::several_labels && data_.facts.targets == TargetKind::several_labels) {
    if (auto flags = flags_by_name(samples.output_names, split.targets(), data_.output_names)) return *flags;
  }
  if (samples.facts.targets != data_.facts.targets || samples.facts.target_width() != data_.facts.target_width()) {
    throw InputError(
        {file}, TY_TEXT("This data lacks the sort of labels that the net was trained on. Add them, or use predict."));
  }
  std::vector<float> targets(split.targets().begin(), split.targets().end());
  if (samples.output_names == data_.output_names) return in_units(targets, data_.own_units);
  if (data_.facts.targets != TargetKind::one_class) {
    const size_t width = samples.output_names.size();
    for (size_t column = 0; column < width && std::ranges::is_permutation(samples.output_names, data_.output_names);
         ++column) {
      const size_t place =
          std::ranges::find(data_.output_names, samples.output_names[column]) - data_.output_names.begin();
      for (size_t first = 0; first < targets.size(); first += width)
        targets[first + place] = split.targets()[first + column];
    }
    return in_units(targets, data_.own_units);
  }
  std::map<std::string_view, float> numbers;
  for (const std::string& name : data_.output_names) numbers.emplace(name, numbers.size());
  // A list may spell a class in another letter case than the one that training met first.
  for (const std::string& name : samples.output_names) {
    if (numbers.contains(name) || name.size() < 2) continue;
    if (const size_t place = data::find_name(data_.output_names, name); place < data_.output_names.size())
      numbers.emplace(name, place);
  }
  for (size_t row = 0; row < targets.size(); ++row) {
    const std::string& name = samples.output_names.at(static_cast<size_t>(targets[row]));
    if (!numbers.contains(name)) {
      throw InputError({file},
                       TY_TEXT("\"{0}\" has the class \"{1}\", which the net was not trained on. Rename or remove it."),
                       split.name(static_cast<int64_t>(row)), name);
    }
    targets[row] = numbers[name];
  }
  return targets;
}

Thumbnail NetworkModel::picture_of(const SampleSet& samples, bool decoded, int64_t row) const {
  constexpr int kLongestSide = 128;
  SampleShape shape = recipe_.input.stored;
  if (data_.facts.floats || shape.height == 1 || (shape.channels != 1 && shape.channels != 3)) return {};
  if (const int longer = std::max(shape.height, shape.width); longer > kLongestSide) {
    shape = {shape.channels, std::max(shape.height * kLongestSide / longer, 1),
             std::max(shape.width * kLongestSide / longer, 1)};
  }
  Thumbnail picture{samples.name(row), shape.width, shape.height, shape.channels, std::vector<uint8_t>(shape.size())};
  samples.read(row, shape, recipe_.input.fit, std::as_writable_bytes(std::span(picture.pixels)));
  const bool blue_first = is_blue_first(decoded);
  for (size_t at = 0; blue_first && at < picture.pixels.size(); at += 3) {
    std::swap(picture.pixels[at], picture.pixels[at + 2]);
  }
  return picture;
}

Evaluation NetworkModel::evaluate(const DataFile& data, const Settings& /*options*/, const Progress& progress) const {
  Evaluation result;
  if (data.path.empty() && recipe_.validation_rows() == 0) {
    result.notices.emplace_back(
        TY_TEXT("This run has no validation samples. Evaluate it on other data, or train with holdout above 0."));
    return result;
  }
  return data_.table ? evaluate_table(data, progress) : evaluate_pictures(data, progress);
}

Evaluation NetworkModel::evaluate_table(const DataFile& data, const Progress& progress) const {
  std::vector<Text> notices;
  const bool is_own = data.path.empty();
  const std::optional<DatasetContents> contents =
      is_own ? context_.own_data(progress) : data_to_compare(context_, notices, progress);
  const Table* own = contents ? std::get<std::shared_ptr<const Table>>(*contents).get() : nullptr;
  const TableSplit split = own != nullptr ? LabelledRows(*data_.table, *own).split(recipe_) : TableSplit();
  const std::optional<double> mean =
      own != nullptr ? mean_label(first_labels(*data_.table, *own), split.train) : std::nullopt;
  const auto score_table = [&](const Table& given, ScoredSplit name) {
    DataPart part = DataPart::main;
    if (is_own && &given != own) part = &given == own->test.get() ? DataPart::test : DataPart::validation;
    Table table = given;
    table.validation = table.test = nullptr;
    const LabelledRows labelled(*data_.table, table);
    const Samples samples = encode_table(*data_.table, table, notices);
    ScoredRows scored{name == ScoredSplit::holdout ? split.held_out : labelled.rows(), name, mean};
    if (own != nullptr) leave_out_trained(*own, split.train, table, scored, notices);
    scored.rows = labelled.rows().empty() ? all_rows(table.rows) : labelled.to_samples(std::move(scored.rows));
    RowList groups;
    const TableColumn* column =
        recipe_.settings.split_by_group().empty() ? nullptr : find_column(table, recipe_.settings.split_by_group());
    const RowList of_row = column != nullptr              ? groups_of(*column)
                           : name == ScoredSplit::holdout ? split.groups
                                                          : RowList();
    for (size_t at = 0; !of_row.empty() && at < labelled.rows().size(); ++at)
      groups.push_back(of_row[labelled.rows()[at]]);
    Evaluation found = score(samples, samples.train, scored, groups, data.path, progress);
    found.samples.part = part;
    found.samples.part_rows = table.rows;
    for (ScoredSample& sample : found.samples.all)
      sample.row = labelled.rows().empty() ? sample.row : labelled.rows()[sample.row];
    return found;
  };
  Evaluation result;
  const std::string label = parse_encoding(*data_.table).labels(0).name();
  if (!is_own) {
    result = score_table(*std::get<std::shared_ptr<const Table>>(context_.read(data, "table", notices, progress)),
                         ScoredSplit::file);
  } else if (recipe_.held_out > 0) {
    result = score_table(*own, ScoredSplit::holdout);
    if (const Table* test = if_labelled(own->test, label) != nullptr ? own->test.get() : scored_split(*own, label))
      result = with_validation(score_table(*test, ScoredSplit::test), result);
  } else {
    if (const Table* validation = if_labelled(own->validation, label))
      result = score_table(*validation, ScoredSplit::validation);
    if (const Table* test = if_labelled(own->test, label))
      result = with_validation(score_table(*test, ScoredSplit::test), result);
  }
  return with_notices(notices, std::move(result));
}

Evaluation NetworkModel::evaluate_pictures(const DataFile& data, const Progress& progress) const {
  std::vector<Text> notices;
  const bool is_own = data.path.empty();
  const Samples samples = samples_of(data, notices, progress);
  const std::shared_ptr<const SampleSet> scored_set = samples.validation ? samples.validation : samples.train;
  if (samples.validation && !is_own) notices.emplace_back(TY_TEXT("Only this data's validation split was scored."));
  const TableSplit split = split_samples(recipe_);
  if (is_own) {
    const auto score_own = [&](const std::shared_ptr<const SampleSet>& set, ScoredRows rows) {
      leave_out_trained(*samples.train, split.train, *set, rows, notices);
      return score(samples, set, rows, {}, {}, progress);
    };
    Evaluation result = recipe_.held_out > 0
                            ? score_own(samples.train, {split.held_out})
                            : score_own(scored_set, {all_rows(scored_set->rows()), ScoredSplit::validation});
    if (recipe_.held_out > 0 && data_.facts.validation_rows > 0)
      result = with_validation(score_own(scored_set, {all_rows(scored_set->rows()), ScoredSplit::test}), result);
    return with_notices(notices, std::move(result));
  }
  ScoredRows scored{all_rows(scored_set->rows()), ScoredSplit::file};
  if (const std::optional<DatasetContents> own = data_to_compare(context_, notices, progress)) {
    leave_out_trained(*std::get<std::shared_ptr<const Samples>>(*own)->train, split.train, *scored_set, scored,
                      notices);
  }
  return with_notices(notices, score(samples, scored_set, scored, {}, data.path, progress));
}

Evaluation NetworkModel::score(const Samples& samples, const std::shared_ptr<const SampleSet>& split,
                               const ScoredRows& scored, std::span<const uint32_t> groups, const fs::path& file,
                               const Progress& progress) const {
  Evaluation result;
  const CaffeNet net = recipe_.test_net_for(std::min(std::ssize(scored.rows), recipe_.batch_size()));
  const Job job{net, samples.facts, split, scored.rows, {net.output()}, targets_of(samples, *split, file)};
  const size_t width = job.targets.size() / split->rows();
  const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
  Outcomes outcomes(*task);
  const bool has_classes = dynamic_cast<const nn::ClassificationTask*>(task.get()) != nullptr;
  const bool has_one_label =
      width == 1 && (has_classes || dynamic_cast<const nn::RegressionTask*>(task.get()) != nullptr);
  result.samples.part = split == samples.validation ? DataPart::validation : DataPart::main;
  result.samples.part_rows = split->rows();
  result.samples.blue_first = is_blue_first(samples.facts.decoded);
  const auto keep = [&](uint32_t row, std::span<const float> output, std::span<const float> targets) {
    const std::vector<float> predicted = task->predict(output);
    const auto best = std::ranges::max_element(predicted);
    // A Caffe net may be told to ignore a label, which is then no class.
    if (has_classes && (targets[0] < 0 || targets[0] >= static_cast<float>(predicted.size()))) return;
    result.samples.all.push_back(has_classes ? ScoredSample{.row = row,
                                                            .truth = targets[0],
                                                            .guess = static_cast<float>(best - predicted.begin()),
                                                            .confidence = std::clamp(*best, 0.0F, 1.0F)}
                                             : ScoredSample{row, task->predict(targets)[0], *best});
    if (!data_.table) result.samples.names.push_back(split->name(row));
  };
  const auto add = [&](uint32_t row, auto kept) {
    const std::span targets = std::span(job.targets).subspan(row * width, width);
    task->update(row, kept[0], targets);
    outcomes.add(groups.empty() ? row : groups[row], kept[0], targets);
    if (has_one_label) keep(row, kept[0], targets);
  };
  result.metrics = all_metrics(*task, run(job, device_for_model(devices_, result.notices), add, progress));
  if (const auto* classes = dynamic_cast<const nn::ClassificationTask*>(task.get())) {
    result.classes = score_classes(data_.output_names, classes->confusion());
    for (const auto& [confidence, row, truth, guess] : classes->most_confident_mistakes(kMostMistakes)) {
      result.classes->mistakes.push_back({split->name(row), truth, guess, std::clamp(confidence, 0.0F, 1.0F),
                                          picture_of(*split, samples.facts.decoded, row)});
    }
  }
  outcomes.judge(scored, result);
  return result;
}

ExportResult NetworkModel::predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                                   const Progress& progress) const {
  std::vector<Text> notices;
  const auto table =
      data_.table ? std::get<std::shared_ptr<const Table>>(context_.read(data, "table", notices, progress)) : nullptr;
  const Samples samples =
      table ? encode_table_inputs(*data_.table, *table, notices) : samples_of(data, notices, progress, Wanted::inputs);
  std::optional<RowNames> ids;
  if (table && !ids.emplace(*table, parse_encoding(*data_.table).id()).are_ids()) ids.reset();
  const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
  RowWriter csv(to, options);
  csv.text(data_.table ? "row" : "name");
  for (const std::string& column : task->columns(count_of(recipe_.test.values[recipe_.test.output()].shape, 1)))
    csv.text(column);
  if (ids) csv.text(ids->heading());
  csv.end_row();
  uint32_t row = 0;
  const auto write = [&](const std::string& name, std::span<const float> output) {
    csv.text(name);
    task->write_prediction(csv, output);
    if (ids) csv.text((*ids)(row++));
    csv.end_row();
  };
  run_all(samples, recipe_.test.output(), notices, write, progress);
  ExportResult result = csv.finish();
  result.notices.insert(result.notices.end(), notices.begin(), notices.end());
  return result;
}

Inspection NetworkModel::inspect(const DataFile& data, const Progress& progress) const {
  Inspection result;
  const Samples samples = samples_of(data, result.notices, progress, Wanted::inputs);
  const CaffeNet net = recipe_.test_net_for(1);
  Job job{net, samples.facts, samples.train, {0}, {net.output()}};
  const std::vector<bool> needed = nn::values_toward_outputs(net);
  for (const Layer& layer : net.layers) {
    const auto output = std::ranges::find_if(layer.outputs, [&](ValueId value) { return needed[value]; });
    if (output == layer.outputs.end()) continue;
    const Shape& shape = net.values[*output].shape;
    job.kept.push_back(*output);
    result.layers.push_back({layer.name, shape.empty() ? shape : Shape(shape.begin() + 1, shape.end())});
  }
  const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
  run(
      job, device_for_model(devices_, result.notices),
      [&](uint32_t, auto kept) {
        for (const float value : task->predict(kept[0]))
          result.predictions.emplace_back(task->output_name(result.predictions.size()), value);
        for (size_t at = 1; at < kept.size(); ++at)
          result.layers[at - 1].values.assign(kept[at].begin(), kept[at].end());
      },
      progress);
  if (dynamic_cast<nn::ClassificationTask*>(task.get()) != nullptr ||
      dynamic_cast<nn::MultiLabelTask*>(task.get()) != nullptr) {
    std::ranges::stable_sort(result.predictions, std::greater(),
                             [](const auto& prediction) { return prediction.second; });
  }
  result.picture = picture_of(*samples.train, samples.facts.decoded, 0);
  return result;
}

Points NetworkModel::activations(const std::string& layer, const Progress& progress) const {
  const ValueId value = value_named(recipe_.test, layer);
  std::vector<Text> notices;
  const Samples samples = samples_of({}, notices, progress);
  const auto values = std::make_shared<std::vector<float>>();
  const auto add = [&](const std::string&, std::span<const float> row) {
    values->insert(values->end(), row.begin(), row.end());
  };
  run_all(samples, value, notices, add, progress);
  Points points = sample_points(samples, *values, values);
  points.notices = notices;
  return points;
}

OwnSamples NetworkModel::samples_to_check(const Progress& progress) const {
  OwnSamples own;
  const std::vector<Samples> sets =
      data_.table ? list_rows(recipe_, data_, *std::get<std::shared_ptr<const Table>>(context_.own_data(progress)), own)
                  : list_pictures(recipe_, data_, samples_of({}, own.notices, progress), own);
  const std::unique_ptr<nn::Task> task = make_task(recipe_, data_);
  const bool guesses = dynamic_cast<nn::ClassificationTask*>(task.get()) != nullptr ||
                       (dynamic_cast<nn::RegressionTask*>(task.get()) != nullptr && data_.facts.outputs == 1);
  const Device device = device_for_model(devices_, own.notices);
  int64_t sample = 0;
  const auto add = [&](uint32_t /*row*/, auto kept) {
    make_room(own.vectors, kept[0].size());
    own.vectors.insert(own.vectors.end(), kept[0].begin(), kept[0].end());
    if (guesses) own.set_guess(sample++, task->predict(kept[1]));
  };
  for (const Samples& set : sets) {
    const CaffeNet net = recipe_.test_net_for(std::min(set.train->rows(), recipe_.batch_size()));
    Job job{net, set.facts, set.train, all_rows(set.train->rows()), {value_named(net, "")}};
    if (guesses) job.kept.push_back(net.output());
    run(job, device, add, progress);
  }
  return own;
}

ExportResult NetworkModel::export_to(const fs::path& file, const ExportOptions& options,
                                     const Progress& progress) const {
  check_export_path(file, network_formats());
  const std::string extension = lower_case(file.extension().string());
  if (extension != ".csv" && extension != ".npy" && extension != ".npz" && extension != ".tsv")
    return export_net(file, recipe_, state_);
  const Points points = activations(options.layer, progress);
  return export_embedding(points, file, options, progress) += {{}, points.notices};
}

}  // namespace ty::network
