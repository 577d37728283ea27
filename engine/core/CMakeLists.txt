find_package(spdlog REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
trainyard_engine_part(core
  SOURCES atomic_file.cpp descriptor.cpp error.cpp file_lock.cpp files.cpp finite.cpp log.cpp memory.cpp
          memory_claim.cpp name_index.cpp parallel.cpp signals.cpp system_files.cpp tensor.cpp text.cpp units.cpp
          version.cpp
  LIBRARIES spdlog::spdlog PkgConfig::XXHASH)
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS TRAINYARD_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)
