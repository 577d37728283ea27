#include "widgets/datasets/samples.h"

#include <QCoreApplication>
#include <array>
#include <cmath>
#include <set>

#include "engine/core/random.h"

namespace ty::ui {
namespace {

constexpr uint64_t kSampleSeed = 7;
constexpr float kShareWithinGroup = 0.85F;

/// A different pronounceable name for every number.
std::string made_up_name(uint32_t number) {
  constexpr std::array kSyllables{"ba", "del", "fen", "go",  "hal", "ki",  "lun", "mor",
                                  "ne", "pol", "ra",  "sor", "tu",  "vin", "wes", "zo"};
  std::string name;
  for (size_t rest = number + kSyllables.size(); rest > 0; rest /= kSyllables.size())
    name += kSyllables[rest % kSyllables.size()];
  name[0] += 'A' - 'a';
  return name;
}

/// Node n is in group n % groups. Squaring the draw favours a group's first members, which become its hubs.
uint32_t draw_neighbour(const Sample& sample, uint32_t node, const RandomWords& words) {
  const uint32_t group = unit_float(words.a) < kShareWithinGroup ? node % sample.groups : words.b % sample.groups;
  const uint32_t members = sample.nodes / sample.groups;
  const double draw = unit_float(words.c);
  return static_cast<uint32_t>(draw * draw * members) * sample.groups + group;
}

std::string edge_rows(const Sample& sample, const Progress& progress) {
  std::string rows = "source,target\n";
  std::set<std::pair<uint32_t, uint32_t>> edges;
  for (uint32_t node = 0; node < sample.nodes; ++node) {
    if (node % 1024 == 0) progress.report(TY_TEXT("Generating the sample"), static_cast<double>(node) / sample.nodes);
    RandomStream random(kSampleSeed, 0, node);
    for (uint32_t made = 0; made < sample.edges_per_node;) {
      const uint32_t other = draw_neighbour(sample, node, random.next());
      if (other == node || !edges.insert(std::minmax(node, other)).second) continue;
      rows += made_up_name(node) + ',' + made_up_name(other) + '\n';
      ++made;
    }
  }
  return rows;
}

std::string label_rows(const Sample& sample) {
  std::string rows = "node,label\n";
  for (uint32_t node = 0; node < sample.nodes; ++node) {
    rows += made_up_name(node) + ",group-" + std::to_string(node % sample.groups + 1) + '\n';
  }
  return rows;
}

std::string harvest_rows() {
  constexpr std::array kSoils{"sand", "clay", "loam"};
  std::string rows = "rain_mm,sun_hours,soil,fertiliser_kg,altitude_m,class\n";
  for (uint32_t field = 0; field < 3000; ++field) {
    RandomStream random(kSampleSeed, 1, field);
    const RandomWords words = random.next();
    const RandomWords more = random.next();
    const uint32_t rain = 200 + words.a % 800;
    const uint32_t sun = 900 + words.b % 1200;
    const uint32_t soil = words.c % kSoils.size();
    const uint32_t fertiliser = words.d % 200;
    const double crop =
        sun / 600.0 - std::abs(rain - 600.0) / 150 + soil * 0.5 + std::sqrt(fertiliser) / 12 + 0.6 * unit_float(more.a);
    const char* grade = crop < 2 ? "poor" : (crop < 3.1 ? "fair" : "good");
    rows += joined({std::to_string(rain), std::to_string(sun), kSoils.at(soil), std::to_string(fertiliser),
                    std::to_string(more.b % 900), grade},
                   ",");
    rows += '\n';
  }
  return rows;
}

/// Each family is a couple, their three married children, and two grandchildren by each of those.
std::string family_rows() {
  std::string rows;
  uint32_t people = 0;
  const auto relate = [&](uint32_t one, const std::string& relation, uint32_t other, const std::string& inverse) {
    rows += made_up_name(one) + '\t' + relation + '\t' + made_up_name(other) + '\n';
    rows += made_up_name(other) + '\t' + inverse + '\t' + made_up_name(one) + '\n';
  };
  const auto add_children = [&](uint32_t parent, uint32_t count) {
    const uint32_t spouse = people++;
    relate(parent, "married to", spouse, "married to");
    std::vector<uint32_t> children;
    while (children.size() < count) {
      const uint32_t child = people++;
      for (const uint32_t adult : {parent, spouse}) relate(adult, "parent of", child, "child of");
      for (const uint32_t older : children) relate(older, "sibling of", child, "sibling of");
      children.push_back(child);
    }
    return children;
  };
  for (int family = 0; family < 40; ++family) {
    for (const uint32_t child : add_children(people++, 3)) add_children(child, 2);
  }
  return rows;
}

std::string message_rows() {
  constexpr std::array kOpenings{"",          "Hello. ", "Good morning. ", "Sorry to bother you. ", "Quick question. ",
                                 "Hi there! "};
  constexpr std::array kGoods{"kettle", "desk lamp", "bicycle", "rain coat", "radio", "armchair",
                              "tent",   "toaster",   "camera",  "backpack",  "clock", "heater"};
  constexpr std::array kEndings{"", " Thank you.", " Please help.", " It is urgent.", " Any news is welcome."};
  // Each team's name comes first, and a star stands for the goods.
  constexpr std::array<std::array<std::string_view, 7>, 4> kTeams{
      {{"delivery", "My * has still not arrived.", "When will the * be shipped?",
        "The courier left the * with a stranger.", "Can the * go to my office instead?", "Tracking has lost my *.",
        "Nobody was home when the * came."},
       {"payment", "I was charged twice for the *.", "My card was declined when I ordered the *.",
        "May I have an invoice for the *?", "The voucher was not taken off the *.", "Can I pay for the * in parts?",
        "The * cost more than you said."},
       {"repair", "The * broke after a week.", "A piece has come off my *.", "Can someone mend the *?",
        "Do you sell spare parts for the *?", "My * has a crack in it.", "Is the worn * still under warranty?"},
       {"return", "I no longer want the *.", "How do I send the * back?", "The * is the wrong colour.",
        "Can I swap the * for another?", "I ordered the * by mistake.", "The * was a gift that I cannot use."}}};
  std::string rows = "message,team\n";
  for (uint32_t number = 0; number < 400; ++number) {
    const RandomWords words = RandomStream(kSampleSeed, 2, number).next();
    const auto& team = kTeams.at(number % kTeams.size());
    std::string request(team.at(1 + words.a % (team.size() - 1)));
    request.replace(request.find('*'), 1, kGoods.at(words.b % kGoods.size()));
    rows.append(kOpenings.at(words.c % kOpenings.size()))
        .append(request)
        .append(kEndings.at(words.d % kEndings.size()));
    rows.append(",").append(team[0]).append("\n");
  }
  return rows;
}

/// Each viewer favours two genres, and the first films of a genre are its most popular.
std::string rating_rows() {
  constexpr std::array kGenres{"Murder in *", "Love in *",     "Starship *",    "The Ghost of *",
                               "Riders of *", "The King of *", "Escape from *", "Wild Animals of *"};
  constexpr uint32_t kFilmsOfGenre = 40;
  std::string rows = "user,movie,rating\n";
  for (uint32_t viewer = 0; viewer < 800; ++viewer) {
    RandomStream random(kSampleSeed, 3, viewer);
    const RandomWords tastes = random.next();
    for (std::set<uint32_t> seen; seen.size() < 10 + tastes.c % 20;) {
      const RandomWords words = random.next();
      const bool is_favoured = unit_float(words.a) < kShareWithinGroup;
      const uint32_t genre = (!is_favoured ? words.b : words.b % 3 == 0 ? tastes.a : tastes.b) % kGenres.size();
      const auto film = static_cast<uint32_t>(std::pow(unit_float(words.c), 2) * kFilmsOfGenre) + genre * kFilmsOfGenre;
      if (!seen.insert(film).second) continue;
      std::string title = kGenres.at(genre);
      title.replace(title.find('*'), 1, made_up_name(1000 + film));
      rows += joined({made_up_name(viewer), title, std::to_string((is_favoured ? 3 : 1) + words.d % 3)}, ",") + '\n';
    }
  }
  return rows;
}

/// A paper's own words only hint at its field, and one paper in four has a label.
std::string paper_rows(const Sample& papers) {
  constexpr std::array<std::array<const char*, 7>, 4> kFields{
      {{"astronomy", "orbits", "comets", "stars", "telescopes", "dust", "moons"},
       {"biology", "cells", "enzymes", "genes", "species", "tissues", "spores"},
       {"geology", "rocks", "faults", "sediments", "glaciers", "minerals", "lava"},
       {"linguistics", "vowels", "dialects", "verbs", "scripts", "grammars", "accents"}}};
  constexpr std::array kOpenings{"A survey of", "Notes on", "Measuring", "A model of"};
  std::string rows = "paper,title,pages,label\n";
  for (uint32_t paper = 0; paper < papers.nodes; ++paper) {
    RandomStream random(kSampleSeed, 4, paper);
    const auto subject = [&] {
      const RandomWords words = random.next();
      return std::string(kFields.at((words.a % 3 == 0 ? paper : words.b) % kFields.size()).at(1 + words.c % 6));
    };
    const RandomWords words = random.next();
    const std::string first = subject(), second = subject();
    rows += joined({made_up_name(paper), joined({kOpenings.at(words.a % kOpenings.size()), first, "and", second}, " "),
                    std::to_string(4 + words.b % 20), words.c % 4 == 0 ? kFields.at(paper % kFields.size())[0] : ""},
                   ",");
    rows += '\n';
  }
  return rows;
}

api::SampleRequest sample_of(const char* kind, const std::string& file, std::string rows) {
  api::SampleRequest sample;
  sample.set_kind(kind);
  sample.set_source(file);
  (*sample.mutable_files())[file] = std::move(rows);
  return sample;
}

}  // namespace

std::vector<Sample> samples() {
  return {
      {"villages", QCoreApplication::translate("Samples", "Villages"),
       QCoreApplication::translate("Samples",
                                   "600 villages in 6 valleys, and the paths between them. Trains in seconds."),
       600, 6, 6},
      {"towns", QCoreApplication::translate("Samples", "Towns"),
       QCoreApplication::translate("Samples", "50,000 towns in 25 regions, with half a million roads. Worth a GPU."),
       50'000, 25, 10},
  };
}

api::SampleRequest graph_sample(const Sample& sample, const Progress& progress) {
  api::SampleRequest request = sample_of("graph", sample.name + ".csv", edge_rows(sample, progress));
  (*request.mutable_files())[sample.labels_file()] = label_rows(sample);
  return request;
}

api::SampleRequest harvests_sample() { return sample_of("table", "harvests.csv", harvest_rows()); }
api::SampleRequest messages_sample() { return sample_of("table", "messages.csv", message_rows()); }
api::SampleRequest families_sample() { return sample_of("triples", "families.tsv", family_rows()); }
api::SampleRequest films_sample() { return sample_of("interactions", "films.csv", rating_rows()); }

api::SampleRequest papers_sample() {
  const Sample papers{.nodes = 1200, .groups = 4, .edges_per_node = 3};
  api::SampleRequest request = sample_of("graph", "papers.csv", edge_rows(papers, {}));
  (*request.mutable_files())["paper-titles.csv"] = paper_rows(papers);
  (*request.mutable_named_files())["nodes"] = "paper-titles.csv";
  return request;
}

}  // namespace ty::ui
