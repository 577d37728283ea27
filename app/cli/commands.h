#pragma once

// One function a command. Each returns what to print, or throws. docs/command-line.md describes them.

#include "app/cli/arguments.h"

namespace ty::cli {

Reply show_help(Session& session);
Reply show_version(Session& session);
Reply list_devices(Session& session);
Reply list_models(Session& session);
Reply list_settings(Session& session);
Reply show_manual(Session& session);
Reply show_completion(Session& session);
Reply show_disk(Session& session);
Reply show_diagnostics(Session& session);
Reply serve(Session& session);

Reply data_add(Session& session);
Reply data_list(Session& session);
Reply data_show(Session& session);
Reply data_preview(Session& session);
Reply data_rename(Session& session);
Reply data_refresh(Session& session);
Reply data_remove(Session& session);

Reply plan(Session& session);
Reply list_layers(Session& session);
Reply train(Session& session);

Reply runs_list(Session& session);
Reply runs_show(Session& session);
Reply runs_pause(Session& session);
Reply runs_resume(Session& session);
Reply runs_stop(Session& session);
Reply runs_script(Session& session);
Reply runs_remove(Session& session);
Reply runs_compare(Session& session);
Reply runs_rename(Session& session);
Reply runs_tag(Session& session);
Reply runs_note(Session& session);
Reply runs_clone(Session& session);
Reply runs_command(Session& session);

Reply sweep(Session& session);
Reply sweeps_list(Session& session);
Reply sweeps_show(Session& session);
Reply sweeps_resume(Session& session);

Reply snapshots_list(Session& session);
Reply snapshots_verify(Session& session);
Reply snapshots_restore(Session& session);
Reply snapshots_show(Session& session);
Reply snapshots_compare(Session& session);
Reply snapshots_pin(Session& session);
Reply snapshots_unpin(Session& session);
Reply snapshots_delete(Session& session);
Reply snapshots_export(Session& session);
Reply snapshots_open(Session& session);
Reply snapshots_redirect(Session& session);

Reply evaluate(Session& session);
Reply predict(Session& session);
Reply embed(Session& session);
Reply inspect(Session& session);
Reply export_run(Session& session);
Reply report(Session& session);

Reply neighbors(Session& session);
Reply complete(Session& session);
Reply recommend(Session& session);
Reply list_links(Session& session);
Reply list_labels(Session& session);
Reply list_clusters(Session& session);
Reply check_data(Session& session);

}  // namespace ty::cli
