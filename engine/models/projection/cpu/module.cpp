#include "engine/device/module.h"

#include "engine/device/cpu_rows.h"
#include "engine/models/projection/module_body.h"

TY_MODULE(ty::projection::Module, ty::projection::ModuleOn<ty::CpuRows>)
