# The programs and all that they load go into one folder, as in the build. bin/ gets links to the programs.

include(GNUInstallDirs)
set(home lib/trainyard)
set(share "${PROJECT_SOURCE_DIR}/packaging/share")
set(notices "${CMAKE_INSTALL_DATADIR}/doc/trainyard/third-party")

set(programs trainyard-cli)
if(TRAINYARD_DESKTOP)
  list(APPEND programs trainyard)
endif()
get_target_property(modules trainyard_modules MANUALLY_ADDED_DEPENDENCIES)
# The portable tarball fills system/.
set_target_properties(trainyard_engine ${programs} ${modules} PROPERTIES INSTALL_RPATH "$ORIGIN;$ORIGIN/system")
install(TARGETS trainyard_engine ${programs} ${modules} DESTINATION ${home})

# trainyard_install_link(TARGET FOLDER NAME)
function(trainyard_install_link target folder name)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/links")
  file(CREATE_LINK "${target}" "${PROJECT_BINARY_DIR}/links/${name}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/links/${name}" DESTINATION "${folder}")
endfunction()

# trainyard_install_output(FOLDER NAME ARGUMENTS): installs what trainyard-cli prints.
function(trainyard_install_output folder name arguments)
  set(file "${PROJECT_BINARY_DIR}/${name}")
  install(CODE "execute_process(COMMAND \"$<TARGET_FILE:trainyard-cli>\" ${arguments}
    OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES "${file}" DESTINATION "${folder}")
endfunction()

foreach(program IN LISTS programs)
  trainyard_install_link(../${home}/${program} bin ${program})
endforeach()

install(DIRECTORY "${TRAINYARD_DUCKDB_DIR}/" DESTINATION ${home}/duckdb OPTIONAL FILES_MATCHING PATTERN "lib*.so*")
install(DIRECTORY "${TRAINYARD_DUCKDB_DIR}/" DESTINATION "${notices}" OPTIONAL FILES_MATCHING PATTERN "*.txt")

if(EXISTS "${TRAINYARD_XGBOOST_LIBRARY}")
  # A wheel's library looks for those that came with it two folders up.
  file(REAL_PATH "${TRAINYARD_XGBOOST_LIBRARY}" xgboost)
  cmake_path(SET wheel NORMALIZE "${xgboost}/../../..")
  file(GLOB companions "${wheel}/xgboost*.libs")
  install(FILES "${xgboost}" DESTINATION ${home}/xgboost/lib RENAME libxgboost.so)
  install(DIRECTORY ${companions} DESTINATION ${home})
  trainyard_install_link(xgboost/lib/libxgboost.so ${home} libxgboost.so)
endif()

trainyard_install_output("${CMAKE_INSTALL_MANDIR}/man1" trainyard-cli.1 manual)
trainyard_install_output("${CMAKE_INSTALL_DATADIR}/bash-completion/completions" trainyard-cli "completion bash")
trainyard_install_output("${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions" _trainyard-cli "completion zsh")

if(TRAINYARD_DESKTOP)
  install(DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations" DESTINATION ${home} OPTIONAL)
  install(FILES "${share}/trainyard.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES "${share}/local.trainyard.Trainyard.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
  install(FILES resources/icons/trainyard.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  configure_file("${share}/trainyard.1.in" trainyard.1 @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/trainyard.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

install(FILES README.md LICENSE.md "${share}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/trainyard")
install(DIRECTORY docs LICENSES DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/trainyard")
foreach(package libcli11-dev libfast-float-dev libgomp1 libutfcpp-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION "${notices}" RENAME ${package}.txt OPTIONAL)
endforeach()
if(TARGET trainyard-nn-cuda)
  file(GLOB frontend_licence "${TRAINYARD_CUDNN_FRONTEND_DIR}/../nvidia_cudnn_frontend-*/licenses/LICENSE.txt")
  if(frontend_licence)
    install(FILES ${frontend_licence} DESTINATION "${notices}" RENAME cudnn-frontend.txt)
  endif()
endif()
if(TRAINYARD_CUDA)
  # Where NVIDIA's installer and its wheels put it.
  file(GLOB cuda_licences
    "${CUDAToolkit_BIN_DIR}/../EULA.txt" "${CUDAToolkit_BIN_DIR}/../*/nvidia_cuda_runtime*/licenses/License.txt")
  list(POP_FRONT cuda_licences cuda_licence)
  set(TRAINYARD_CUDA_LICENCE "${cuda_licence}" CACHE FILEPATH "The licence of the CUDA runtime, which is linked statically")
  if(TRAINYARD_CUDA_LICENCE)
    install(FILES "${TRAINYARD_CUDA_LICENCE}" DESTINATION "${notices}" RENAME cuda.txt)
  else()
    install(CODE [[message(WARNING "The CUDA Toolkit's licence was not found. Name it in TRAINYARD_CUDA_LICENCE.")]])
  endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME trainyard)
set(CPACK_PACKAGE_CONTACT "Trainyard maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for neural networks, graph embeddings and boosted trees")
set(CPACK_PACKAGE_DESCRIPTION
"Trainyard trains neural networks, graph and knowledge-graph embeddings and
boosted trees on NVIDIA GPUs or on the CPU, from a window or the command line.
It opens Caffe projects and GraphVite files, says beforehand if a run fits,
and exports to CSV, NumPy, ONNX, safetensors, Caffe and XGBoost.

No NVIDIA software is needed to train on the CPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/FinishDebianPackage.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmpi-bin, fonts-noto-cjk")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
