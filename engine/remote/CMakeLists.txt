find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle)
trainyard_engine_part(remote
  SOURCES link.cpp local_socket.cpp point_codec.cpp view_messages.cpp
          server/daemon.cpp server/held_views.cpp server/mirror.cpp server/router.cpp server/scheduler_log.cpp
          server/server.cpp server/session.cpp serve.cpp
          client/bootstrap.cpp client/build_parts.cpp client/client.cpp client/connection.cpp client/downloader.cpp
          client/base_relay.cpp client/inbound.cpp client/message_paths.cpp client/outbound.cpp client/path_map.cpp
          client/remote_points.cpp client/remote_scheduler.cpp client/remote_services.cpp
          client/remote_views.cpp client/ssh.cpp client/ssh_questions.cpp client/uploader.cpp host.cpp
  PROTOS transfer.proto views.proto wire.proto
  LIBRARIES LibArchive::LibArchive PkgConfig::NETTLE ZLIB::ZLIB fmt::fmt protobuf::libprotobuf)
# It only waits for the network.
target_compile_options(engine_remote PRIVATE $<$<CONFIG:Release>:-O1>)
