#include "engine/models/network/caffe/project_nets.h"

#include <algorithm>
#include <array>

#include "engine/models/network/caffe/paths.h"

namespace ty::network {
namespace {

/// A net in one of its states.
struct ProjectNet {
  std::string text;
  fs::path file;
  caffe::NetState state;
  LayerText feed;
  bool classifies = false;

  std::vector<std::string> stages() const { return {state.stage().begin(), state.stage().end()}; }
  bool lists_pictures() const { return feed.fields.type() == "ImageData"; }
  const std::string& written_source() const {
    return lists_pictures() ? feed.fields.image_data_param().source() : feed.fields.data_param().source();
  }
  Location where() const { return {file, feed.line}; }
};

/// Protobuf's columns have a tab stop at every eighth.
size_t offset_of(std::string_view text, google::protobuf::TextFormat::ParseLocation place) {
  size_t at = 0;
  for (int line = 0; line < place.line; ++line) at = text.find('\n', at) + 1;
  for (int column = 0; column < place.column && at < text.size(); ++at) column += text[at] == '\t' ? 8 - column % 8 : 1;
  return at;
}

auto range_of(const SolverText& solver, const std::string& name, int index) {
  const auto* field = caffe::Solver::descriptor()->FindFieldByName(name);
  return solver.places.GetLocationRange(field, field->is_repeated() ? index : -1);
}

/// Empty lines stand for what is before the net, so that its lines keep their numbers.
ProjectNet inline_net(const SolverText& solver, const std::string& name, int index = 0) {
  const auto range = range_of(solver, name, index);
  const size_t begin = solver.text.find_first_of("{<", offset_of(solver.text, range.start)) + 1;
  const size_t end = solver.text.find_last_of("}>", offset_of(solver.text, range.end) - 1);
  if (range.start.line < 0 || end < begin) {
    throw InputError({solver.file}, TY_TEXT("Give each net a {0} of its own, and not a place in a list."), name);
  }
  const std::string before(std::ranges::count(solver.text.substr(0, begin), '\n'), '\n');
  return {before + solver.text.substr(begin, end - begin), solver.file};
}

/// The run keeps a net's text, and looks for its mean file there, so the text itself gets the new paths.
std::string with_moved_files(std::string text, const MovedFiles& moved) {
  for (const auto& [written, path] : moved) {
    std::string literal = "\"";
    for (const char letter : path.native()) {
      if (letter == '"' || letter == '\\') literal += '\\';
      literal += letter;
    }
    literal += '"';
    for (const char quote : {'"', '\''}) {
      const std::string old = quote + written + quote;
      for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += literal.size())
        text.replace(at, old.size(), literal);
    }
  }
  return text;
}

ProjectNet named_net(const SolverText& solver, const std::string& written, const Location& where) {
  const fs::path file = require_path(written, where);
  return {with_moved_files(read_prototxt(file), solver.moved), file};
}

ProjectNet training_net(const SolverText& solver) {
  const caffe::Solver& given = solver.fields;
  const std::array ways = {given.has_net(), given.has_train_net(), given.has_net_param(), given.has_train_net_param()};
  if (std::ranges::count(ways, true) != 1) {
    throw InputError({solver.file}, TY_TEXT("A solver needs exactly one of net, train_net, net_param and "
                                            "train_net_param."));
  }
  if (given.has_net()) return named_net(solver, given.net(), solver.at("net"));
  if (given.has_train_net()) return named_net(solver, given.train_net(), solver.at("train_net"));
  return inline_net(solver, given.has_net_param() ? "net_param" : "train_net_param");
}

void find_feed(ProjectNet& net, bool training) {
  const NetText parsed = read_net_text(net.text, net.file, training, net.stages(), net.state.level());
  check_layer_types(parsed, net.file);
  const auto feed = std::ranges::find_if(parsed.layers, &LayerText::feeds);
  if (feed == parsed.layers.end() || feed->fields.type() == "Input") {
    throw InputError({net.file},
                     TY_TEXT("The net has no Data or ImageData layer in the phase {0}, so the solver has "
                             "no data. Add one, or train the model caffe with this net as its net_file."),
                     training ? "TRAIN" : "TEST");
  }
  net.feed = *feed;
  net.classifies = std::ranges::any_of(parsed.layers, [](const LayerText& layer) {
    return layer.fields.type() == "SoftmaxWithLoss" || layer.fields.type() == "HingeLoss";
  });
}

/// In Caffe's order. Each test_iter that no other net takes is for the training net's own test phase.
std::vector<ProjectNet> test_nets(const SolverText& solver, const ProjectNet& train) {
  constexpr size_t kMostTestNets = 64;
  const caffe::Solver& given = solver.fields;
  if (std::max(given.test_iter_size(), given.test_net_size() + given.test_net_param_size()) > int{kMostTestNets}) {
    throw InputError({solver.file}, TY_TEXT("A solver may have at most {0} test nets."), kMostTestNets);
  }
  std::vector<ProjectNet> nets;
  nets.reserve(given.test_iter_size());
  for (int at = 0; at < given.test_net_param_size(); ++at) nets.push_back(inline_net(solver, "test_net_param", at));
  for (int at = 0; at < given.test_net_size(); ++at) {
    nets.push_back(named_net(solver, given.test_net(at), solver.at("test_net", at)));
  }
  while ((given.has_net() || given.has_net_param()) && std::ssize(nets) < given.test_iter_size()) {
    nets.push_back({train.text, train.file});
  }
  for (int at = 0; at < std::ssize(nets); ++at) {
    if (at < given.test_state_size()) nets[at].state = given.test_state(at);
    find_feed(nets[at], false);
  }
  return nets;
}

/// Where the paths in a list start, judged by the first of them.
fs::path picture_root(const ProjectNet& net, const fs::path& list) {
  const std::string& root = net.feed.fields.image_data_param().root_folder();
  const std::string head = prototxt_body(read_file(list, 1 << 16));
  const std::string_view lines = trimmed(head);
  const std::string_view line = trimmed(lines.substr(0, lines.find('\n')));
  const fs::path first = fs::path(root) / trimmed(line.substr(0, line.find_last_of(" \t")));
  for (const fs::path& named_in : {list, net.file}) {
    if (const auto folder = starting_folder(first, named_in)) return (*folder / root / "").lexically_normal();
  }
  return root.empty() ? list.parent_path() / "" : locate(root, net.file) / "";
}

void take_data(const ProjectNet& train, const ProjectNet* test, DatasetLink& data) {
  data.source = require_path(train.written_source(), train.where());
  data.options.set("kind", "images");
  // A label is then the number of one of the net's outputs, however few of them the data use.
  if (train.classifies) data.options.set("labels_are", "classes");
  const fs::path validation = test != nullptr ? require_path(test->written_source(), test->where()) : "";
  if (test != nullptr) data.options.set("validation", validation.string());
  std::vector<fs::path> roots;
  bool beside_lists = true;
  for (const auto& [net, list] : {std::pair(&train, data.source), std::pair(test, validation)}) {
    if (net == nullptr || !net->lists_pictures()) continue;
    roots.push_back(picture_root(*net, list));
    beside_lists = beside_lists && roots.back() == list.parent_path() / "";
  }
  if (beside_lists) return;
  if (roots.front() != roots.back()) {
    throw InputError(test->where(),
                     TY_TEXT("The training pictures start at {0} and the test pictures at {1}. Give both lists one "
                             "root_folder, or put each list in its folder."),
                     roots.front(), roots.back());
  }
  data.options.set("root", roots.front().parent_path().string());
}

template <class Source>
void notice_feed_fields(const LayerText& feed, const Source& source, std::vector<Text>& notices) {
  if (source.rand_skip() > 0) notices.emplace_back(TY_TEXT("{0} is not honoured."), "rand_skip");
  if (source.has_scale() || source.has_mean_file() || source.has_crop_size() || source.has_mirror()) {
    notices.emplace_back(TY_TEXT("In the layer \"{0}\", scale, mean_file, crop_size and mirror count only inside "
                                 "transform_param, as in Caffe."),
                         feed.fields.name());
  }
}

void notice_test_differences(const ProjectNet& train, const ProjectNet& test, std::vector<Text>& notices) {
  const caffe::Transform& ours = train.feed.fields.transform_param();
  const caffe::Transform& theirs = test.feed.fields.transform_param();
  if (ours.scale() != theirs.scale() || ours.mean_file() != theirs.mean_file() ||
      !std::ranges::equal(ours.mean_value(), theirs.mean_value())) {
    notices.emplace_back(TY_TEXT("Validation uses the training net's mean and scale, and not the test net's."));
  }
  if (train.state.level() != test.state.level()) {
    notices.emplace_back(TY_TEXT("Validation uses the training net's level, and not the test net's."));
  }
}

}  // namespace

SolverText::SolverText(std::string_view whole, const fs::path& path, MovedFiles moved_files)
    : file(fs::absolute(path).lexically_normal()),
      moved(std::move(moved_files)),
      text(with_moved_files(prototxt_body(whole), moved)) {
  for (const UnknownField& field : parse_prototxt(text, file, fields, places)) {
    const auto within = [&](const std::string& name, int index) {
      const auto range = range_of(*this, name, index);
      return field.line > range.start.line && field.line <= range.end.line + 1;
    };
    // Inside a net, it is reported with its layer.
    bool in_net = within("net_param", 0) || within("train_net_param", 0);
    for (int index = 0; index < fields.test_net_param_size(); ++index) in_net |= within("test_net_param", index);
    if (!in_net) {
      throw InputError({file, field.line}, TY_TEXT("A solver has no field \"{0}\". Check its spelling."), field.name);
    }
  }
}

fs::path require_path(const std::string& written, const Location& where) {
  if (written.empty() || !starting_folder(written, where.file)) {
    const Text cause(TY_TEXT("There is no \"{0}\" in the working folder, beside this file or in a folder above "
                             "it. Correct the path, or make the file."),
                     written);
    if (written.empty()) throw InputError(where, cause);
    throw missing_file(where, cause, written);
  }
  return locate(written, where.file);
}

void take_nets(const SolverText& solver, ForeignRun& run) {
  ProjectNet train = training_net(solver);
  train.state = solver.fields.train_state();
  find_feed(train, true);
  Settings& settings = run.spec.settings;
  settings.set("net", train.text);
  settings.set("net_file", train.file.string());
  settings.set("stages", joined(train.stages()));
  settings.set("level", std::to_string(train.state.level()));
  const caffe::Layer& feed = train.feed.fields;
  settings.set("shuffle", train.lists_pictures() && feed.image_data_param().shuffle() ? "true" : "false");
  notice_feed_fields(train.feed, feed.data_param(), run.notices);
  notice_feed_fields(train.feed, feed.image_data_param(), run.notices);

  const std::vector<ProjectNet> tests = test_nets(solver, train);
  const ProjectNet* test = nullptr;
  for (const ProjectNet& net : tests) {
    if (test == nullptr || test->written_source() == train.written_source()) test = &net;
  }
  take_data(train, test, run.spec.dataset);
  if (feed.transform_param().has_mean_file()) require_path(feed.transform_param().mean_file(), train.where());
  if (test == nullptr) return;
  if (test->text != train.text) settings.set("test_net", test->text);
  settings.set("test_stages", joined(test->stages()));
  notice_test_differences(train, *test, run.notices);
  if (tests.size() > 1) {
    run.notices.emplace_back(TY_TEXT("The solver has {0} test nets. Only the one that reads {1} is run."), tests.size(),
                             test->written_source());
  }
}

}  // namespace ty::network
