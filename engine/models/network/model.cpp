#include "engine/models/network/model.h"

#include "engine/device/faults.h"
#include "engine/export/csv_writer.h"
#include "engine/models/network/draws.h"

namespace ty::network {

NetworkModel::NetworkModel(const RunSpec& spec, State state, ModelContext context)
    : state_(std::move(state)),
      context_(std::move(context)),
      devices_(spec.devices),
      data_(recall_data(state_)),
      recipe_(spec, data_.facts),
      layout_(recipe_.train, false),
      reading_(recipe_, data_.units()) {}

const Tensor& NetworkModel::weights() const {
  return find_tensor(state_, recipe_.settings.average() > 0 ? kAverageTensor : kWeightsTensor);
}

std::string NetworkModel::output_name(size_t output) const {
  return reading_.kind != TargetKind::none && output < data_.output_names.size() ? data_.output_names[output]
                                                                                 : std::to_string(output);
}

Samples NetworkModel::samples_of(const DataFile& data, std::vector<Text>& notices, const Progress& progress,
                                 Wanted wanted) const {
  DataFile file = data;
  // A few labels alone may look like another sort.
  if (!data_.table && wanted != Wanted::inputs && data_.facts.targets > TargetKind::one_class &&
      !file.options.is_set("labels_are")) {
    file.options.set("labels_are", data_.facts.targets == TargetKind::numbers ? "numbers" : "several");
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
  return samples;
}

Metrics NetworkModel::run(const Job& job, const Device& device, const SampleVisitor& visit,
                          const Progress& progress) const {
  const std::unique_ptr<Engine> engine = open_engine(recipe_, device);
  const ProgramSpec spec{
      job.net, layout_,
      job.targets.empty() && job.net.layers[0].tops.size() > 1 ? ProgramSpec::Work::predict : ProgramSpec::Work::score,
      type_on(recipe_, device), job.kept};
  Machine machine(*engine, recipe_, spec.type, arena_bytes(spec));
  // Each sample is read once, so none stays.
  Feeder feeder(*engine, recipe_.input.of(job.facts), job.samples->rows(),
                job.targets.empty() ? 0 : data_.facts.target_width(), job.net.input_shape()[0], true);
  feeder.load(job.samples, job.targets, progress);
  const WeightArrays arrays = machine.allocate_weights("weights", layout_);
  machine.upload(arrays, layout_, weights().values<float>());
  machine.set_normaliser(data_.normaliser);
  return Pass(machine, feeder, recipe_.input, spec, arrays).run(job.rows, visit, progress);
}

void NetworkModel::run_all(const Samples& samples, int blob, std::vector<Text>& notices,
                           const std::function<void(const std::string&, std::span<const float>)>& visit,
                           const Progress& progress) const {
  const Device on = device_for_model(devices_, notices);
  for (const auto& split : {samples.train, samples.validation}) {
    if (!split || split->rows() == 0) continue;
    const Net net = recipe_.test_net_for(std::min(split->rows(), recipe_.batch_size()));
    run(
        {net, samples.facts, split, all_rows(split->rows()), {blob}}, on,
        [&](uint32_t row, auto kept) { visit(split->name(row), kept[0]); }, progress);
  }
}

std::vector<float> NetworkModel::targets_of(const Samples& samples, const SampleSet& split,
                                            const fs::path& file) const {
  if (recipe_.test.layers[0].tops.size() < 2) return {};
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
  for (size_t at = 0; recipe_.input.blue_first && !decoded && at < picture.pixels.size(); at += 3) {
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
  const Samples samples = samples_of(data, result.notices, progress);
  const std::shared_ptr<const SampleSet> split = samples.validation ? samples.validation : samples.train;
  if (samples.validation && !data.path.empty())
    result.notices.emplace_back(TY_TEXT("Only this data's validation split was scored."));
  std::vector<uint32_t> rows =
      data.path.empty() && recipe_.held_out > 0 ? split_rows(recipe_).held_out : all_rows(split->rows());
  const Net net = recipe_.test_net_for(std::min(std::ssize(rows), recipe_.batch_size()));
  const Job job{net, samples.facts, split, std::move(rows), {net.output}, targets_of(samples, *split, data.path)};
  const size_t width = job.targets.size() / split->rows();
  Judge judge(reading_);
  const auto add = [&](uint32_t row, auto kept) {
    judge.add(row, kept[0], std::span(job.targets).subspan(row * width, width));
  };
  result.metrics = judge.metrics(run(job, device_for_model(devices_, result.notices), add, progress));
  if (reading_.kind != TargetKind::one_class) return result;
  std::vector<uint32_t> missed;
  result.classes = judge.report(data_.output_names, missed);
  for (size_t at = 0; at < missed.size(); ++at) {
    result.classes->mistakes[at].sample = split->name(missed[at]);
    result.classes->mistakes[at].picture = picture_of(*split, samples.facts.decoded, missed[at]);
  }
  return result;
}

ExportResult NetworkModel::predict(const DataFile& data, const fs::path& to, const ExportOptions& options,
                                   const Progress& progress) const {
  std::vector<Text> notices;
  const Samples samples = samples_of(data, notices, progress, Wanted::inputs);
  const TargetKind kind = reading_.kind;
  const size_t width = count_of(recipe_.test.blobs[recipe_.test.output].shape, 1);
  CsvWriter csv(to, options);
  csv.text(data_.table ? "row" : "name");
  csv.text("prediction");
  if (kind == TargetKind::one_class) csv.text("confidence");
  for (size_t at = kind == TargetKind::several_labels ? 0 : 1; at < width && kind != TargetKind::one_class; ++at)
    csv.text("prediction_" + output_name(at));
  csv.end_row();
  const auto write = [&](const std::string& name, std::span<const float> output) {
    std::vector<float> values = reading_(output);
    csv.text(name);
    if (kind == TargetKind::one_class) {
      const size_t best = std::ranges::max_element(values) - values.begin();
      csv.text(output_name(best));
      values = {values[best]};
    } else if (kind == TargetKind::several_labels) {
      std::vector<std::string> labels;
      for (size_t at = 0; at < width; ++at) {
        if (values[at] > 0.5) labels.push_back(output_name(at));
      }
      csv.text(joined(labels, ";"));
    }
    for (const float value : values) csv.number(value);
    csv.end_row();
  };
  run_all(samples, recipe_.test.output, notices, write, progress);
  ExportResult result = csv.finish();
  result.notices.insert(result.notices.end(), notices.begin(), notices.end());
  return result;
}

Inspection NetworkModel::inspect(const DataFile& data, const Progress& progress) const {
  Inspection result;
  const Samples samples = samples_of(data, result.notices, progress, Wanted::inputs);
  const Net net = recipe_.test_net_for(1);
  Job job{net, samples.facts, samples.train, {0}, {net.output}};
  // The layers that the output depends on, found from the end.
  std::vector<bool> needed(net.blobs.size());
  needed[net.output] = true;
  for (auto layer = net.layers.rbegin(); layer != net.layers.rend(); ++layer) {
    const auto top = std::ranges::find_if(layer->tops, [&](int blob) { return needed[blob]; });
    if (top == layer->tops.end()) continue;
    for (const int bottom : layer->bottoms) needed[bottom] = true;
    const Shape& shape = net.blobs[*top].shape;
    job.kept.insert(job.kept.begin() + 1, *top);
    result.layers.insert(result.layers.begin(),
                         {layer->name, shape.empty() ? shape : Shape(shape.begin() + 1, shape.end())});
  }
  run(
      job, device_for_model(devices_, result.notices),
      [&](uint32_t, auto kept) {
        for (const float value : reading_(kept[0]))
          result.predictions.emplace_back(output_name(result.predictions.size()), value);
        for (size_t at = 1; at < kept.size(); ++at)
          result.layers[at - 1].values.assign(kept[at].begin(), kept[at].end());
      },
      progress);
  if (reading_.kind == TargetKind::one_class || reading_.kind == TargetKind::several_labels) {
    std::ranges::stable_sort(result.predictions, std::greater(),
                             [](const auto& prediction) { return prediction.second; });
  }
  result.picture = picture_of(*samples.train, samples.facts.decoded, 0);
  return result;
}

}  // namespace ty::network
