#include "engine/device/module.h"

#include "engine/device/cpu_rows.h"
#include "engine/evaluation/tiled_search.h"

TY_MODULE(ty::SearchModule, ty::TiledSearch<ty::CpuRows>)
