// The command that other programs start, to make requests through a pipe.

#include "app/cli/commands.h"
#include "app/cli/reply.h"
#include "app/cli/session.h"
#include "engine/remote/serve.h"

namespace ty::cli {

Reply serve(Session& session) {
  const Arguments& given = session.arguments();
  if (given.stdio == given.daemon || (given.host && (given.lasting || given.daemon)))
    throw InputError(TY_TEXT("Give either --stdio or --daemon. Only --stdio alone goes with --host."));
  const std::stop_token interrupt = session.call().stop;
  if (given.daemon) {
    serve_as_daemon(session.services(), interrupt);
    return {};
  }
  StdioServer server;
  if (given.lasting) {
    server.relay_to_daemon(session.services(), interrupt);
  } else if (given.host) {
    const Host host({.address = *given.host, .workspace = given.workspace, .ask = server.asker()});
    server.serve(*host.services(), interrupt);
  } else {
    server.serve(session.services(), interrupt);
  }
  return {};
}

}  // namespace ty::cli
