#include "engine/service/checks.h"

#include "engine/device/faults.h"
#include "engine/export/row_writer.h"
#include "engine/service/internal/backend.h"
#include "engine/service/internal/convert.h"
#include "engine/service/internal/finding_tables.h"
#include "engine/service/internal/open_model.h"
#include "engine/service/internal/outputs.h"
#include "engine/service/results.h"

namespace ty {
namespace {

int64_t time_of_newest_snapshot(const RunFolder& folder) {
  const std::vector<SnapshotInfo> snapshots = folder.readable_snapshots();
  return snapshots.empty() ? 0 : snapshots.back().created_unix_ms;
}

}  // namespace

DataFindings CheckService::check(const api::ExportRequest& request, const Call& call) const {
  const Workspace& workspace = backend().workspace(call);
  const RunFolder folder = workspace.folder_of(request.run());
  const RunSpec spec = workspace.spec_of(folder);
  // A check may take minutes, so a file that cannot be written is refused first.
  if (request.has_output()) {
    check_export_path(request.output().path(), row_formats());
    check_output(workspace, request.output().path(), spec);
  }
  const int64_t newest = time_of_newest_snapshot(folder);
  const OpenedModel opened = open_for_use(workspace, folder, request.run(), call);
  const auto* source = dynamic_cast<const SampleSource*>(opened.model.get());
  if (source == nullptr) {
    throw InputError(
        TY_TEXT(
            "{0} has no samples to check. Choose a run that learned from texts, pictures, a table or labelled nodes."),
        spec.model);
  }
  OwnSamples samples = source->samples_to_check(call);
  call.notify(samples.notices);
  // The model has already said if its device is absent.
  std::vector<Text> repeated;
  const Device device = device_for_model(spec.devices, repeated);
  const GpuUse use(device);
  Findings findings = find_faults(samples, device, call);
  call.notify(findings.notices);
  samples.vectors = std::vector<float>();
  std::vector<Text> notices = samples.notices;
  notices.insert(notices.end(), findings.notices.begin(), findings.notices.end());

  DataFindings found = tables_of_findings(std::move(samples), std::move(findings));
  found.step = opened.header.step;
  found.notices = std::move(notices);
  backend().kept_findings.with([&](auto& kept) {
    // Findings hold their run's samples, so only a few are kept.
    constexpr size_t kMostKept = 4;
    if (kept.size() >= kMostKept && !kept.contains(folder.path()))
      kept.erase(std::ranges::min_element(kept, {}, [](const auto& entry) { return entry.second.first; }));
    kept[folder.path()] = {newest, std::make_shared<const DataFindings>(found)};
  });
  if (request.has_output()) found.written = ResultService(backend()).save(request, found.list, call);
  return found;
}

std::optional<DataFindings> CheckService::latest(const api::RunRef& run, const Call& call) const {
  const RunFolder folder = backend().workspace(call).folder_of(run);
  const int64_t newest = time_of_newest_snapshot(folder);
  return backend().kept_findings.with([&](const auto& kept) -> std::optional<DataFindings> {
    const auto found = kept.find(folder.path());
    if (found == kept.end() || found->second.first != newest) return std::nullopt;
    return *found->second.second;
  });
}

}  // namespace ty
