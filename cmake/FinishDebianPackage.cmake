# CPack runs this on the installed files, before it packs them.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(prefix "${CPACK_TEMPORARY_DIRECTORY}/usr")

file(GLOB pages "${prefix}/share/man/man1/*.1")
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)

# CPack's own scan would take in every module, and make the package depend on NVIDIA's libraries and Open MPI.
set(home "${prefix}/lib/trainyard")
file(GLOB needed "${home}/*trainyard*" "${home}/duckdb/libduckdb.so" "${home}/xgboost/lib/libxgboost.so")
list(FILTER needed EXCLUDE REGEX "-(cuda|nccl|mpi)\\.so$")
set(work "${CPACK_TOPLEVEL_DIRECTORY}/shlibdeps")
file(WRITE "${work}/debian/control" "")
# This folder shows dpkg-shlibdeps where the package's tree starts, and so which libraries are its own.
file(MAKE_DIRECTORY "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN")
execute_process(COMMAND dpkg-shlibdeps -O --warnings=0 --ignore-missing-info ${needed}
  WORKING_DIRECTORY "${work}" OUTPUT_VARIABLE depends OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${CPACK_TEMPORARY_DIRECTORY}/DEBIAN")
string(REPLACE "shlibs:Depends=" "" CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")
