#include "predict/plane.hpp"

#include <algorithm>

#include "base/spectrum.hpp"
#include "data/data_set.hpp"
#include "data/scaler.hpp"

namespace margin {
namespace {

Vector axis(Index features, Index feature) {
  Vector direction = Vector::Zero(features);
  if (feature >= 0 && feature < features) direction[feature] = 1;
  return direction;
}

/// An eigenvector's sign is arbitrary. Making its largest entry positive keeps the picture from flipping.
Vector component(const Spectrum& spectrum, Index k) {
  if (k >= spectrum.vectors.cols()) return Vector::Zero(spectrum.vectors.rows());
  const Vector direction = spectrum.vectors.col(k);
  return direction.maxCoeff() >= -direction.minCoeff() ? direction : Vector(-direction);
}

}  // namespace

Plane feature_plane(const Matrix& raw, std::array<Index, 2> features) {
  const Vector across = axis(raw.cols(), features[0]);
  const Vector up = axis(raw.cols(), features[1]);
  const Vector origin = ((across + up).array() > 0).select(0, column_means(raw));
  return {.origin = origin, .across = across, .up = up, .to_across = across, .to_up = up};
}

Plane principal_plane(const Matrix& raw, bool standardise) {
  const Scaler scaler{.mean = column_means(raw), .scale = Scaler::of(raw, standardise).scale};
  Matrix centred = scaler.apply(raw);
  // Directions and shares do not depend on the unit, and this one keeps the squares in range.
  if (const double largest = centred.cwiseAbs().maxCoeff(); largest > 0) centred /= largest;
  const Spectrum spectrum = spectrum_of(centred.transpose() * centred);
  const Vector first = component(spectrum, 0);
  const Vector second = component(spectrum, 1);
  Vector explained = Vector::Zero(2);
  const double total = spectrum.values.sum();
  for (Index k = 0; k < std::min<Index>(2, raw.cols()) && total > 0; ++k) {
    explained[k] = std::max(0.0, spectrum.values[k] / total);
  }
  return {.origin = scaler.mean,
          .across = first.cwiseProduct(scaler.scale),
          .up = second.cwiseProduct(scaler.scale),
          .to_across = first.cwiseQuotient(scaler.scale),
          .to_up = second.cwiseQuotient(scaler.scale),
          .explained = explained};
}

Matrix project(const Plane& plane, const Matrix& raw) {
  const Matrix centred = shifted(raw, plane.origin);
  Matrix projected(raw.rows(), 2);
  projected.col(0) = centred * plane.to_across;
  projected.col(1) = centred * plane.to_up;
  return projected;
}

}  // namespace margin
