#include "engine/device/cuda/gpu_rows.cuh"
#include "engine/device/module.h"
#include "engine/models/projection/module_body.h"

TY_MODULE(ty::projection::Module, ty::projection::ModuleOn<ty::cuda::GpuRows>)
