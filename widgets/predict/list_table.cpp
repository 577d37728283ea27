#include "widgets/predict/list_table.h"

#include <map>
#include <memory>

namespace ty::ui {
namespace {

using ListColumnKind = SampleTable::Column::Kind;

SampleTable::Column list_column(const std::string& key, ListColumnKind kind) {
  static const std::map<std::string, Pattern> labels = {{"name", TY_TEXT("Name")},
                                                        {"rank", TY_TEXT("Rank")},
                                                        {"score", TY_TEXT("Score")},
                                                        {"neighbor", TY_TEXT("Neighbour")},
                                                        {"cluster", TY_TEXT("Cluster")},
                                                        {"user", TY_TEXT("User")},
                                                        {"item", TY_TEXT("Item")},
                                                        {"title", TY_TEXT("Title")},
                                                        {"source", TY_TEXT("From")},
                                                        {"target", TY_TEXT("To")},
                                                        {"head", TY_TEXT("Head")},
                                                        {"relation", TY_TEXT("Relation")},
                                                        {"tail", TY_TEXT("Tail")},
                                                        {"answer", TY_TEXT("Answer")},
                                                        {"label", TY_TEXT("Known label")},
                                                        {"prediction", TY_TEXT("Prediction")},
                                                        {"confidence", TY_TEXT("Confidence")},
                                                        {"in_training", TY_TEXT("From training")}};
  return {key, labels.contains(key) ? Text(labels.at(key)) : Text(),
          key == "confidence" ? ListColumnKind::share : kind};
}

}  // namespace

SampleTable table_of_list(api::ListPage page) {
  SampleTable table{.rows = page.rows_size()};
  for (int at = 0; at < page.columns_size() && table.rows > 0; ++at) {
    table.columns.push_back(list_column(
        page.columns(at), page.rows(0).cells(at).has_text() ? ListColumnKind::text : ListColumnKind::number));
    if (page.columns(at) == "title") table.columns.back().kind = ListColumnKind::prose;
  }
  table.cells = [all = std::make_shared<const api::ListPage>(std::move(page))](int64_t at) {
    std::vector<SampleCell> cells;
    for (const api::ListPage::Cell& cell : all->rows(static_cast<int>(at)).cells()) {
      cells.push_back(cell.has_text()      ? SampleCell(cell.text())
                      : cell.has_integer() ? SampleCell(cell.integer())
                                           : SampleCell(cell.number()));
    }
    return cells;
  };
  return table;
}

SampleTable table_of_completions(const api::NameQuery& query, api::Ranking answers) {
  SampleTable table{.rows = answers.entries_size()};
  for (const std::string key : {"head", "relation", "tail", "rank", "answer", "score", "in_training"})
    table.columns.push_back(
        list_column(key, key == "rank" || key == "score" ? ListColumnKind::number : ListColumnKind::text));
  table.cells =
      [query, all = std::make_shared<const api::Ranking>(std::move(answers))](int64_t at) -> std::vector<SampleCell> {
    const auto end = [](const std::string& name) { return name.empty() ? "?" : name; };
    const api::Ranking::Entry& answer = all->entries(static_cast<int>(at));
    return {end(query.name()),
            query.relation(),
            end(query.tail()),
            at + 1,
            answer.name(),
            answer.score(),
            std::string(answer.in_training() ? "✓" : "")};
  };
  return table;
}

}  // namespace ty::ui
