#include "engine/models/recommender/later_rows.h"

#include "engine/data/graphs/parquet_edges.h"
#include "engine/data/guarded_read.h"

namespace ty::recommender {
namespace {

constexpr size_t kStartBytes = size_t{1} << 19;

std::string kind_in(std::string_view name) { return std::string(name.substr(0, name.find(':'))); }

/// Columns that training was told of also hold for a file that is laid out alike, and has no such options of its own.
void inherit_columns(data::InteractionOptions& options, const data::InteractionOptions& trained,
                     const data::Dialect& file) {
  const auto is_there = [&](const std::optional<std::string>& column) {
    if (!column) return false;
    if (const std::optional<uint64_t> number = data::whole_number(*column))
      return file.header.empty() && *number <= file.width;
    return std::ranges::count(file.header, lower_case(*column), lower_case) > 0;
  };
  const bool both_there = (!trained.user || is_there(trained.user)) && (!trained.item || is_there(trained.item));
  if (options.user || options.item || !both_there) return;
  options.user = trained.user;
  options.item = trained.item;
  if (!options.value && is_there(trained.value)) options.value = trained.value;
}

}  // namespace

std::optional<uint32_t> LaterRows::find_user(std::string_view name) const {
  const std::optional<uint32_t> row = index_.find_node(name, 0);
  return row && *row < model_.shape.users ? row : std::nullopt;
}

std::optional<uint32_t> LaterRows::find_item(std::string_view name) const {
  const std::optional<uint32_t> row = index_.find_node(name, 1);
  if (!row || *row < model_.shape.users) return std::nullopt;
  return static_cast<uint32_t>(*row - model_.shape.users);
}

std::optional<std::vector<std::string>> LaterRows::read_users(const DataFile& file) const {
  const std::vector<fs::path> files = data::list_parts(file.path);
  if (files.size() > 1) return std::nullopt;
  data::ReadOptions options = data::edge_options(files[0], data::read_options(file.options));
  return data::guarded_read(file.path, files, [&]() -> std::optional<std::vector<std::string>> {
    const data::Source start = data::open_interactions(files[0], options, {}, kStartBytes);
    // The blank in a user's name could pass for a separator.
    const auto is_user = [&](const data::SampleRow& row) { return row.fields.size() == 1 && find_user(row[0]); };
    const data::EdgeLayout guessed = data::outline(start, options);
    if (!options.separator && guessed.separator == data::kBlank &&
        std::ranges::any_of(data::take_sample(start, '\t').rows, is_user))
      options.separator = '\t';
    const data::EdgeLayout layout = data::outline(start, options);
    if (layout.width != 1) return std::nullopt;

    const data::Source source = data::open_interactions(files[0], options, {});
    std::vector<std::string> users;
    for (data::RowReader rows(source, layout.separator, data::take_sample(source, layout.separator).begin);
         rows.next();) {
      if (rows.fields().size() > 1)
        throw InputError(rows.where(),
                         TY_TEXT("This row has more than a user, unlike those before it. Give one user a line."));
      make_room(users);
      users.emplace_back(rows.name(0));
    }
    const auto is_heading = [&](const std::string& name) {
      return !find_user(name) && (index_.kind_under(name) == 0 || data::names_role(name, Role::id) ||
                                  (data::heads_users(name) && name.find_first_of("0123456789") == std::string::npos));
    };
    if (!users.empty() && options.header.value_or(is_heading(users[0]))) users.erase(users.begin());
    return users;
  });
}

data::InteractionRows LaterRows::read(const DataFile& file, bool with_values, bool with_times, bool needs_every_row,
                                      const Progress& progress) const {
  const std::vector<fs::path> files = data::list_parts(file.path);
  return data::guarded_read(file.path, files, [&] {
    data::InteractionOptions options(file.options);
    const data::InteractionOptions trained(model_.options);
    const data::Source start = data::open_interactions(files[0], options.read, {}, kStartBytes);
    options.trained_headings = {kind_in(model_.data.names[0]), kind_in(model_.data.names[model_.shape.users])};
    data::EdgeLayout layout = data::outline(start, data::edge_options(files[0], options.read));
    const auto is_in_first_row = [&](const std::string& heading) {
      return std::ranges::count(layout.body[0].fields, lower_case(heading), lower_case) > 0;
    };
    if (!options.read.header && layout.header.empty() && !layout.body.empty() &&
        std::ranges::all_of(options.trained_headings, is_in_first_row)) {
      options.read.header = true;
      layout = data::outline(start, data::edge_options(files[0], options.read));
    }
    if (layout.header_warning && !options.read.header && layout.width > 1 && find_item(layout.header[1]))
      options.read.header = false;
    inherit_columns(options, trained, layout);
    if (!options.read.month_first) options.read.month_first = trained.read.month_first;
    options.needs_every_row = needs_every_row;
    if (!with_values) options.value = "none";
    if (!with_times) options.read.role_columns[Role::time] = "none";
    return data::read_interaction_files(file.path, files, options, progress);
  });
}

data::InteractionRows LaterRows::read_pairs(const DataFile& file, const Progress& progress) const {
  return read(file, false, false, true, progress);
}

Interactions LaterRows::read_interactions(const DataFile& file, std::vector<Text>& notices,
                                          const Progress& progress) const {
  const ValueKind kind = model_.data.value_kind;
  data::InteractionRows rows = read(file, kind != ValueKind::none, !model_.data.ages.empty(), false, progress);
  notices.insert(notices.end(), rows.graph.warnings.begin(), rows.graph.warnings.end());
  return data::guarded_read(file.path, {}, [&] { return data::gather_interactions(std::move(rows), kind, progress); });
}

}  // namespace ty::recommender
