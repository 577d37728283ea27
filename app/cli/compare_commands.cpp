// The commands that tell runs apart: comparing, tags, notes, and doing one again.

#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/comparison_reply.h"
#include "app/cli/session.h"

namespace ty::cli {
namespace {

Reply edit_notes(Session& session, const std::function<void(RunNotes&)>& edit) {
  const RunFolder folder = session.workbench().run_folder(session.arguments().subject);
  folder.edit_notes(edit);
  return run_reply(folder.record());
}

}  // namespace

Reply runs_compare(Session& session) {
  const Arguments& given = session.arguments();
  std::vector<std::string> runs = given.more;
  runs.insert(runs.begin(), given.subject);
  return comparison_reply(session.workbench().compare(runs, given.metric.value_or("")));
}

Reply runs_tag(Session& session) {
  const Arguments& given = session.arguments();
  return edit_notes(session, [&](RunNotes& notes) {
    for (const std::string& tag : split_at(joined(given.more, ","), ',')) {
      if (!given.remove) {
        notes.tags.push_back(tag);
      } else if (std::erase(notes.tags, tag) == 0) {
        throw InputError(TY_TEXT("The run has no tag \"{0}\". Its tags are: {1}."), tag, joined(notes.tags));
      }
    }
  });
}

Reply runs_note(Session& session) {
  return edit_notes(session, [&](RunNotes& notes) { notes.note = *session.arguments().object; });
}

Reply runs_clone(Session& session) {
  const Arguments& given = session.arguments();
  RunSpec spec = session.workbench().cloned_spec(given.subject);
  for (const std::string& assignment : given.assignments) spec.settings.assign(assignment);
  if (given.seed) spec.seed = parse_seed(*given.seed);
  if (given.devices) spec.devices = *given.devices;
  const RunRecord record = session.workbench().create_run(spec, session.name(), Start::when_free);
  Reply reply = run_reply(record);
  reply.text += fmt::format("To train it: trainyard-cli runs resume {}\n", shell_word(record.name));
  return reply;
}

Reply runs_command(Session& session) {
  const std::string command = session.workbench().command_for(session.arguments().subject);
  return {{{"name", session.arguments().subject}, {"command", command}}, command + "\n"};
}

}  // namespace ty::cli
