#pragma once

#include "engine/nn/ops/attention.h"

namespace ty::nn::cpu {

void attend(const kernels::Attend& op);

}  // namespace ty::nn::cpu
