#pragma once

#include "engine/remote/client/downloader.h"

namespace ty::remote {

/// Spells the paths in a reply as this computer's, or as HOST:PATH. It leaves the lists of written files alone.
void rewrite_reply(google::protobuf::Message& reply, const PathMap& paths, Downloader& downloader);

}  // namespace ty::remote
