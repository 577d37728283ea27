set(environment
  "PYTHONPATH=${PROJECT_SOURCE_DIR}/app/python:${CMAKE_CURRENT_SOURCE_DIR}" "TRAINYARD_CLI=$<TARGET_FILE:trainyard-cli>")
foreach(name calls data estimators families host manual schema)
  add_test(NAME python_${name} COMMAND "${PROJECT_SOURCE_DIR}/build/venv/bin/python" -B -m unittest ${name}_test)
  set_tests_properties(python_${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
endforeach()
