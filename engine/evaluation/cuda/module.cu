#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/evaluation/tiled_search.h"

TY_MODULE(ty::SearchModule, ty::TiledSearch<ty::cuda::GpuRows>)
