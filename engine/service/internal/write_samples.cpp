#include "engine/service/internal/write_samples.h"

#include "engine/export/row_writer.h"
#include "engine/service/internal/convert.h"

namespace ty {

api::Files write_samples(const SampleTable& samples, const fs::path& file, const api::Output& output,
                         const Call& call) {
  constexpr int64_t kRowsBetweenReports = 4096;
  RowWriter writer(file, options_from(output));
  for (const SampleTable::Column& column : samples.columns) writer.text(column.key);
  writer.end_row();
  for (int64_t row = 0; row < samples.rows; ++row) {
    if (row % kRowsBetweenReports == 0)
      call.report(TY_TEXT("Writing"), static_cast<double>(row) / static_cast<double>(samples.rows));
    for (const SampleCell& cell : samples.cells(row)) {
      if (const auto* text = std::get_if<std::string>(&cell)) writer.text(*text);
      if (const auto* number = std::get_if<double>(&cell)) writer.number(static_cast<float>(*number));
      if (const auto* integer = std::get_if<int64_t>(&cell)) writer.integer(*integer);
    }
    writer.end_row();
  }
  return to_message(writer.finish(), call);
}

}  // namespace ty
