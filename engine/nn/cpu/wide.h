#pragma once

// The module is built for any processor. Code that arithmetic bounds is compiled a second time, for AVX2.

namespace ty::nn::cpu {

#ifdef __x86_64__
template <class Body>
[[gnu::target("avx2,fma"), gnu::flatten]] void run_with_avx2(const Body& body) {
  body();
}
#endif

template <class Body>
void run_wide(const Body& body) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return run_with_avx2(body);
#endif
  body();
}

}  // namespace ty::nn::cpu
