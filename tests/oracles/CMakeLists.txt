# oracle_test(NAME [GPU]): runs NAME.py on trainyard-cli. With GPU, a second test does so on the first GPU, and is
# reported as skipped where there is none. The set-up script installs Python with NumPy, pandas and XGBoost.
function(oracle_test name)
  set(command "${PROJECT_SOURCE_DIR}/build/venv/bin/python" -B "${CMAKE_CURRENT_SOURCE_DIR}/${name}.py"
              --program $<TARGET_FILE:trainyard-cli>)
  set(tests ${name})
  add_test(NAME ${name} COMMAND ${command})
  if(GPU IN_LIST ARGN)
    add_test(NAME ${name}_gpu COMMAND ${command} --device 0)
    list(APPEND tests ${name}_gpu)
  endif()
  set_tests_properties(${tests} PROPERTIES
    TIMEOUT 1200 SKIP_RETURN_CODE 77 ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/build/deps/xgboost")
endfunction()

oracle_test(caffe_layers GPU)
oracle_test(pytorch_optimisers GPU)
oracle_test(onnx_exports GPU)
# On a GPU, XGBoost finds other bins than those of the recorded trees, so there only the live comparison can hold.
oracle_test(xgboost_predictions)
oracle_test(xgboost_oracle GPU)
oracle_test(release_workspace)
oracle_test(release_json)
oracle_test(tokenizers_tiny)
oracle_test(tokenizers_real)
oracle_test(encoders_real)
