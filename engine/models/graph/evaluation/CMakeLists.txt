trainyard_engine_part(graph_evaluation SOURCES auc.cpp classification.cpp logistic.cpp)
