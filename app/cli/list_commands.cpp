// The commands that ask a trained model for lists of names.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"

namespace ty::cli {
namespace {

api::NameQuery name_query(const Session& session, const std::string& name) {
  api::NameQuery query;
  query.set_count(count_option("--count", session.arguments().count, 10, 1'000'000));
  *query.mutable_run() = session.run();
  query.set_name(name);
  return query;
}

api::ListRequest list_request(const Session& session, api::ListRequest::Kind kind) {
  const Arguments& given = session.arguments();
  api::ListRequest request;
  *request.mutable_run() = session.run();
  *request.mutable_output() = session.output();
  request.set_kind(kind);
  request.set_count(count_option("--count", given.count, 0, 1'000'000));
  request.set_among(given.among.value_or(""));
  add_all(request.mutable_assignments(), given.assignments);
  if (given.name) request.add_names(*given.name);
  if (given.titles) request.set_titles(*given.titles);
  if (given.devices) request.set_devices(*given.devices);
  return request;
}

/// Writes the list to the file of --to. Without one, it prints the list's start.
Reply list_reply(Session& session, const api::ListRequest& request) {
  if (session.arguments().output) {
    const api::Files files = session.services().lists.write(request, session.call());
    return with_files(reply_at(request.run(), files.step()), files);
  }
  const api::ListPage page = session.services().lists.show(request, session.call());
  Reply reply = reply_at(request.run(), page.step());
  reply.json.update({{"total_rows", page.total_rows()}, {"rows", Json::array()}});
  Table rows = {vector_of(page.columns())};
  for (const api::ListPage::Row& row : page.rows()) {
    Json& object = reply.json["rows"].emplace_back();
    rows.emplace_back();
    for (int at = 0; at < row.cells_size(); ++at) {
      const api::ListPage::Cell& cell = row.cells(at);
      object[page.columns(at)] = cell.has_text()      ? Json(cell.text())
                                 : cell.has_integer() ? Json(cell.integer())
                                                      : Json(cell.number());
      rows.back().push_back(cell.has_text()      ? cell.text()
                            : cell.has_integer() ? std::to_string(cell.integer())
                                                 : fmt::format("{:.4f}", cell.number()));
    }
  }
  reply.text = format_table(rows);
  if (page.total_rows() > page.rows_size()) {
    session.notice(
        {TY_TEXT("These are the first {0} rows of {1}. Add --to FILE for all."), page.rows_size(), page.total_rows()});
  }
  return reply;
}

Reply list_of_file(Session& session, api::ListRequest::Kind kind) {
  api::ListRequest request = list_request(session, kind);
  if (session.arguments().object) request.set_data(*session.arguments().object);
  return list_reply(session, request);
}

}  // namespace

Reply neighbors(Session& session) {
  const Arguments& given = session.arguments();
  if (given.all == given.object.has_value()) throw InputError(TY_TEXT("Give a name, or --all."));
  if (given.all || given.output || given.among || given.titles) {
    api::ListRequest request = list_request(session, api::ListRequest::NEIGHBORS);
    if (!given.all) request.add_names(*given.object);
    return list_reply(session, request);
  }
  const std::string& name = *given.object;
  const api::Ranking found = session.services().vectors.neighbors(name_query(session, name), session.call());
  Table rows = {{"NAME", found.by_distance() ? "DISTANCE" : "COSINE", found.has_labels() ? "LABEL" : ""}};
  for (const api::Ranking::Entry& one : found.entries())
    rows.push_back({one.name(), fmt::format("{:.4f}", one.score()), one.label()});
  Json json = reply_at(session.run(), found.step()).json;
  json.update({{"query", name},
               {"measure", found.by_distance() ? "distance" : "cosine"},
               {"neighbors", json_of(found.entries(), {"Entry.in_training"})}});
  return {json, format_table(rows)};
}

Reply complete(Session& session) {
  const Arguments& given = session.arguments();
  if (given.object.has_value() == given.relation.has_value() || (given.object && (given.head || given.tail)))
    throw InputError(TY_TEXT("Give a file of queries, or --relation with --head or --tail."));
  if (given.object) return list_of_file(session, api::ListRequest::COMPLETIONS);
  if (given.output) throw InputError(TY_TEXT("--to is for a file of queries. Give one, or leave --to out."));
  api::NameQuery query = name_query(session, given.head.value_or(""));
  query.set_relation(*given.relation);
  query.set_tail(given.tail.value_or(""));
  const api::Ranking found = session.services().vectors.complete(query, session.call());
  Table rows = {{given.head ? "TAIL" : "HEAD", "SCORE", "IN TRAINING"}};
  for (const api::Ranking::Entry& one : found.entries())
    rows.push_back({one.name(), fmt::format("{:.4f}", one.score()), one.in_training() ? "yes" : "no"});
  Json json = reply_at(session.run(), found.step()).json;
  json["completions"] = json_of(found.entries(), {"Entry.label"});
  return {json, format_table(rows)};
}

Reply recommend(Session& session) { return list_of_file(session, api::ListRequest::RECOMMENDATIONS); }
Reply list_links(Session& session) { return list_of_file(session, api::ListRequest::LINKS); }
Reply list_labels(Session& session) { return list_of_file(session, api::ListRequest::LABELS); }
Reply list_clusters(Session& session) { return list_of_file(session, api::ListRequest::CLUSTERS); }

}  // namespace ty::cli
