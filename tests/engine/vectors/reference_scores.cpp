#include "tests/engine/vectors/reference_scores.h"

#include <complex>

namespace ty::testing {

using knowledge::Scoring;

double ReferenceScores::score(const knowledge::Question& asked, uint32_t candidate) const {
  using Complex = std::complex<double>;
  const knowledge::Shape& shape = recipe.shape;
  const bool back = shape.goes_back(asked);
  const double* h = &parameters[(back ? candidate : asked.given) * shape.dim];
  const double* t = &parameters[(back ? asked.given : candidate) * shape.dim];
  const double* r = &parameters[shape.offset_of(shape.row_of_relation(asked))];
  const int64_t half = shape.dim / 2;
  const int64_t quarter = shape.dim / 4;
  double sum = shape.margin;
  for (int64_t at = 0; at < shape.dim; ++at) {
    const auto pair = [&](const double* row) { return Complex(row[at], row[half + at]); };
    if (shape.scoring == Scoring::transe) sum -= std::abs(h[at] + r[at] - t[at]);
    if (shape.scoring == Scoring::distmult) sum += h[at] * r[at] * t[at];
    if (at >= half) continue;
    if (shape.scoring == Scoring::complex) sum += (pair(h) * pair(r) * std::conj(pair(t))).real();
    if (shape.scoring == Scoring::simple) sum += h[at] * r[at] * t[half + at] + t[at] * r[half + at] * h[half + at];
    if (shape.scoring == Scoring::rotate)
      sum -= std::abs(pair(h) * std::polar(1.0, shape.relation_scale * r[at]) - pair(t));
    if (shape.scoring != Scoring::quate || at >= quarter) continue;
    // A quaternion as two complex numbers: (a, b)(c, d) = (ac - b d*, ad + b c*).
    const auto part = [&](const double* row, int64_t which) {
      return Complex(row[2 * which * quarter + at], row[(2 * which + 1) * quarter + at]);
    };
    const Complex first = part(h, 0) * part(r, 0) - part(h, 1) * std::conj(part(r, 1));
    const Complex second = part(h, 0) * part(r, 1) + part(h, 1) * std::conj(part(r, 0));
    sum += (first * std::conj(part(t, 0)) + second * std::conj(part(t, 1))).real() /
           std::sqrt(std::norm(part(r, 0)) + std::norm(part(r, 1)));
  }
  return sum;
}

double ReferenceScores::penalty(int64_t row) const {
  const knowledge::Shape& shape = recipe.shape;
  const bool rotates = shape.scoring == Scoring::rotate || shape.scoring == Scoring::quate;
  if (rotates && row >= shape.entities) return 0;
  const int64_t parts = shape.scoring == Scoring::quate ? 4 : rotates || shape.scoring == Scoring::complex ? 2 : 1;
  double sum = 0;
  for (int64_t at = 0; at < shape.dim / parts; ++at) {
    double square = 0;
    for (int64_t part = 0; part < parts; ++part)
      square += std::pow(parameters[shape.offset_of(row) + part * shape.dim / parts + at], 2);
    sum += recipe.n3 * std::pow(square, 1.5) + recipe.l2 * square;
  }
  return sum;
}

double ReferenceScores::loss(const knowledge::Question& asked, const std::vector<uint32_t>& negatives,
                             const ReferenceScores& weighing) const {
  const double own = score(asked, asked.answer);
  double total = 0;
  double weighted = 0;
  for (const uint32_t rival : negatives) {
    const double weight = std::exp(recipe.softmax ? score(asked, rival) - own
                                                  : recipe.adversarial_temperature * weighing.score(asked, rival));
    total += weight;
    weighted += weight * std::log1p(std::exp(score(asked, rival)));
  }
  const double plain =
      recipe.softmax ? std::log1p(total) : (std::log1p(std::exp(-own)) + (total > 0 ? weighted / total : 0)) / 2;
  return plain + penalty(asked.given) + penalty(asked.answer) + penalty(recipe.shape.row_of_relation(asked));
}

}  // namespace ty::testing
