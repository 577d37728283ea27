#include "engine/models/graph/proposals/newton.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/core/parallel.h"

namespace ty::graph {
namespace {

double logit_of(std::span<const float> row, std::span<const double> coefficients) {
  return std::inner_product(row.begin(), row.end(), coefficients.begin(), 0.0);
}

double penalised_loss(const WeightedRows& rows, std::span<const double> coefficients, std::span<const double> prior,
                      double penalty) {
  double loss = 0;
  for (size_t at = 0; at < rows.weights.size(); ++at) {
    const double against = (rows.weights[at] > 0 ? -1 : 1) * logit_of(rows.row(at), coefficients);
    loss += std::abs(rows.weights[at]) * (std::max(against, 0.0) + std::log1p(std::exp(-std::abs(against))));
  }
  for (size_t at = 1; at < prior.size(); ++at) loss += penalty * std::pow(coefficients[at] - prior[at], 2) / 2;
  return loss;
}

/// Returns the lower half of the loss's Hessian, followed by a row with its gradient.
std::vector<double> derivatives(const WeightedRows& rows, std::span<const double> coefficients) {
  constexpr size_t kParts = 32, kLanes = 4;
  const size_t width = rows.width, count = rows.weights.size(), stride = width + kLanes;
  std::vector<std::vector<double>> parts(kParts, std::vector<double>((width + 1) * stride));
  parallel_for(kParts, 1, [&](int64_t part, int64_t /*end*/) {
    std::vector<double> row(stride);
    for (size_t at = count * part / kParts; at < count * (part + 1) / kParts; ++at) {
      std::ranges::copy(rows.row(at), row.begin());
      const double chance = 1 / (1 + std::exp(-logit_of(rows.row(at), coefficients)));
      const double weight = std::abs(rows.weights[at]);
      for (size_t line = 0; line <= width; ++line) {
        const double factor = line < width ? weight * chance * (1 - chance) * row[line]
                                           : weight * (chance - (rows.weights[at] > 0 ? 1 : 0));
        double* __restrict sums = &parts[part][line * stride];
        const double* __restrict values = row.data();
        // A compiler vectorises a loop of fixed length.
        for (size_t first = 0; first <= std::min(line, width - 1); first += kLanes) {
          for (size_t lane = 0; lane < kLanes; ++lane) sums[first + lane] += factor * values[first + lane];
        }
      }
    }
  });
  std::vector<double> sums((width + 1) * width);
  for (const std::vector<double>& part : parts) {
    for (size_t at = 0; at < sums.size(); ++at) sums[at] += part[at / width * stride + at % width];
  }
  return sums;
}

/// Solves by Cholesky's method, for a matrix and a right-hand side as derivatives() lays them out.
std::vector<double> solve_symmetric(std::vector<double> system, size_t width) {
  const auto cell = [&](size_t line, size_t column) -> double& { return system[line * width + column]; };
  // The last line gets the forward substitution.
  for (size_t line = 0; line <= width; ++line) {
    for (size_t column = 0; column <= std::min(line, width - 1); ++column) {
      const double rest =
          cell(line, column) - std::inner_product(&cell(line, 0), &cell(line, column), &cell(column, 0), 0.0);
      cell(line, column) = line == column ? std::sqrt(std::max(rest, 1e-9)) : rest / cell(column, column);
    }
  }
  std::vector<double> solution(system.end() - static_cast<int64_t>(width), system.end());
  for (size_t line = width; line-- > 0;) {
    solution[line] /= cell(line, line);
    for (size_t column = 0; column < line; ++column) solution[column] -= cell(line, column) * solution[line];
  }
  return solution;
}

}  // namespace

std::vector<double> fit_by_newton(const WeightedRows& rows, std::vector<double> prior, double penalty,
                                  const Progress& progress) {
  constexpr int kMostSteps = 40, kMostHalvings = 30;
  const size_t width = rows.width;
  std::vector<double> coefficients = prior;
  double loss = penalised_loss(rows, coefficients, prior, penalty);
  for (int step = 0; step < kMostSteps; ++step) {
    progress.throw_if_cancelled();
    std::vector<double> system = derivatives(rows, coefficients);
    for (size_t at = 1; at < width; ++at) {
      system[at * width + at] += penalty;
      system[width * width + at] += penalty * (coefficients[at] - prior[at]);
    }
    const std::vector<double> direction = solve_symmetric(std::move(system), width);
    const double before = loss;
    for (int halvings = 0; halvings < kMostHalvings && !(loss < before); ++halvings) {
      std::vector<double> tried = coefficients;
      for (size_t at = 0; at < width; ++at) tried[at] -= std::ldexp(direction[at], -halvings);
      if (const double there = penalised_loss(rows, tried, prior, penalty); there < before) {
        loss = there;
        coefficients = std::move(tried);
      }
    }
    if (before - loss <= 1e-4 * loss) break;
  }
  return coefficients;
}

}  // namespace ty::graph
