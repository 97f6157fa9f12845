#pragma once

namespace margin {

/// A number held as an unevaluated sum, for about 32 digits. It needs floating-point contraction to be off.
struct Compensated {
  double high = 0;
  double low = 0;

  /// Knuth's error-free sum.
  static Compensated sum(double a, double b) {
    const double total = a + b;
    const double from_b = total - a;
    return {.high = total, .low = (a - (total - from_b)) + (b - from_b)};
  }

  /// Dekker's error-free product, since WebAssembly has no fused multiply-add.
  static Compensated product(double a, double b) {
    const auto [a_high, a_low] = halves(a);
    const auto [b_high, b_low] = halves(b);
    const double total = a * b;
    return {.high = total, .low = ((a_high * b_high - total) + a_high * b_low + a_low * b_high) + a_low * b_low};
  }

  [[nodiscard]] Compensated plus(Compensated other) const {
    const Compensated leading = sum(high, other.high);
    return sum(leading.high, leading.low + low + other.low);
  }

 private:
  static Compensated halves(double value) {
    const double shifted = value * (0x1p27 + 1);
    const double upper = shifted - (shifted - value);
    return {.high = upper, .low = value - upper};
  }
};

}  // namespace margin
