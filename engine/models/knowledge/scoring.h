#pragma once

// The scoring functions. Each turns an entity and a relation into a query, and a candidate's score is its dot product
// with that query, or the margin less its distance from it. So one kernel scores many candidates for every model.
//
// A row is cut into `kParts` parts of equal length: real then imaginary, for instance. A functor sees one number of
// each part. With `back`, the query is for the head, given the tail.

#include <cmath>

#include "engine/core/random.h"

namespace ty::knowledge {

enum class Scoring { transe, distmult, complex, simple, rotate, quate };
enum class Metric { dot, manhattan, complex_distance };

struct TransE {
  static constexpr int kParts = 1;
  static constexpr int kRelationParts = 1;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool back, float* q) {
    q[0] = back ? e[0] - r[0] : e[0] + r[0];
  }
  /// Turns the loss's gradient at the query (dq) into those at the entity (de) and at the relation (dr).
  TY_HOST_DEVICE static void backward(const float*, const float*, bool back, const float* dq, float* de, float* dr) {
    de[0] = dq[0];
    dr[0] = back ? -dq[0] : dq[0];
  }
};

struct DistMult {
  static constexpr int kParts = 1;
  static constexpr int kRelationParts = 1;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool, float* q) { q[0] = e[0] * r[0]; }
  TY_HOST_DEVICE static void backward(const float* e, const float* r, bool, const float* dq, float* de, float* dr) {
    de[0] = dq[0] * r[0];
    dr[0] = dq[0] * e[0];
  }
};

struct ComplEx {
  static constexpr int kParts = 2;
  static constexpr int kRelationParts = 2;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool back, float* q) {
    const float imaginary = back ? -r[1] : r[1];
    q[0] = e[0] * r[0] - e[1] * imaginary;
    q[1] = e[0] * imaginary + e[1] * r[0];
  }
  TY_HOST_DEVICE static void backward(const float* e, const float* r, bool back, const float* dq, float* de,
                                      float* dr) {
    query(dq, r, !back, de);
    query(dq, e, true, dr);
    if (back) dr[1] = -dr[1];
  }
};

/// An entity is its vector as a head, then as a tail. A relation is its own vector, then its inverse's.
struct SimplE {
  static constexpr int kParts = 2;
  static constexpr int kRelationParts = 2;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool back, float* q) {
    q[0] = e[1] * (back ? r[0] : r[1]);
    q[1] = e[0] * (back ? r[1] : r[0]);
  }
  TY_HOST_DEVICE static void backward(const float* e, const float* r, bool back, const float* dq, float* de,
                                      float* dr) {
    query(dq, r, !back, de);
    dr[0] = back ? dq[0] * e[1] : dq[1] * e[0];
    dr[1] = back ? dq[1] * e[0] : dq[0] * e[1];
  }
};

/// A relation is an angle.
struct RotatE {
  static constexpr int kParts = 2;
  static constexpr int kRelationParts = 1;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool back, float* q) {
    const float rotation[2] = {cosf(r[0]), sinf(r[0])};
    ComplEx::query(e, rotation, back, q);
  }
  TY_HOST_DEVICE static void backward(const float* e, const float* r, bool back, const float* dq, float* de,
                                      float* dr) {
    query(dq, r, !back, de);
    dr[0] = (back ? -1.0F : 1.0F) * (de[1] * e[0] - de[0] * e[1]);
  }
};

/// The entity is multiplied by the relation's quaternion, scaled to length 1.
struct QuatE {
  static constexpr int kParts = 4;
  static constexpr int kRelationParts = 4;

  TY_HOST_DEVICE static void query(const float* e, const float* r, bool back, float* q) {
    float unit[4];
    to_unit(r, back, unit);
    hamilton(e, unit, q);
  }
  TY_HOST_DEVICE static void backward(const float* e, const float* r, bool back, const float* dq, float* de,
                                      float* dr) {
    query(dq, r, !back, de);
    float unit[4];
    const float scale = to_unit(r, back, unit);
    const float conjugate[4] = {e[0], -e[1], -e[2], -e[3]};
    hamilton(conjugate, dq, dr);
    const float along = dr[0] * unit[0] + dr[1] * unit[1] + dr[2] * unit[2] + dr[3] * unit[3];
    for (int at = 0; at < 4; ++at) dr[at] = (dr[at] - along * unit[at]) * (back && at > 0 ? -scale : scale);
  }

  /// Scales the quaternion to length 1, and returns the factor.
  TY_HOST_DEVICE static float to_unit(const float* r, bool conjugate, float* unit) {
    const float scale = 1 / sqrtf(r[0] * r[0] + r[1] * r[1] + r[2] * r[2] + r[3] * r[3] + 1e-12F);
    for (int at = 0; at < 4; ++at) unit[at] = r[at] * (conjugate && at > 0 ? -scale : scale);
    return scale;
  }
  TY_HOST_DEVICE static void hamilton(const float* a, const float* b, float* to) {
    to[0] = a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3];
    to[1] = a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2];
    to[2] = a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1];
    to[3] = a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0];
  }
};

template <class Model>
inline constexpr Metric kMetricOf = Metric::dot;
template <>
inline constexpr Metric kMetricOf<TransE> = Metric::manhattan;
template <>
inline constexpr Metric kMetricOf<RotatE> = Metric::complex_distance;

/// Keeps the gradient of a distance of 0 finite.
inline constexpr float kTinySquare = 1e-20F;

/// Returns what one number of each part adds to a score, and writes its gradients at the query and the candidate.
template <class Model>
TY_HOST_DEVICE float score_term(const float* q, const float* c, float* dq, float* dc) {
  float sum = 0;
  for (int at = 0; at < Model::kParts; ++at)
    sum += kMetricOf<Model> == Metric::dot ? q[at] * c[at] : (q[at] - c[at]) * (q[at] - c[at]);
  const float inverse = kMetricOf<Model> == Metric::dot ? 0 : 1 / sqrtf(sum + kTinySquare);
  for (int at = 0; at < Model::kParts; ++at) {
    dq[at] = kMetricOf<Model> == Metric::dot ? c[at] : (c[at] - q[at]) * inverse;
    dc[at] = kMetricOf<Model> == Metric::dot ? q[at] : -dq[at];
  }
  return kMetricOf<Model> == Metric::dot ? sum : -sum * inverse;
}

/// Calls `use` with the functor.
template <class Use>
auto with_scoring(Scoring scoring, Use use) {
  switch (scoring) {
    case Scoring::transe:
      return use(TransE());
    case Scoring::distmult:
      return use(DistMult());
    case Scoring::complex:
      return use(ComplEx());
    case Scoring::simple:
      return use(SimplE());
    case Scoring::rotate:
      return use(RotatE());
    case Scoring::quate:
      break;
  }
  return use(QuatE());
}

}  // namespace ty::knowledge
