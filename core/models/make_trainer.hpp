#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "models/trainer.hpp"

namespace margin {

/// Why finite data and options that are each in range still cannot be trained on together.
enum class Fault : std::uint8_t { kCeilingTooLow, kKernelOverflow, kValuesTooLarge, kValuesTooSmall };

std::optional<Fault> find_fault(const DataSet& data, const Spec& spec);

/// The input must have no fault. An SVM starts from the α of `previous` where that suits, and takes over its kernel
/// columns: `previous` must not be used again.
std::unique_ptr<Trainer> make_trainer(SharedData data, const Spec& spec, const Trainer* previous = nullptr);

}  // namespace margin
