#pragma once

#include "store/project.h"

/// A made-up domain with known answers: 16 x 16 images of one bar, flat or upright, dim or bright.
namespace assay::bars {

/// A model that is always right or, if `faulty`, calls dim upright bars flat.
std::string model(bool faulty);
/// Writes images into a folder for each class, and table.csv with each one's class and shade. A quarter is dim.
void writeImages(const std::filesystem::path& folder, int count, std::uint64_t seed = 0);
/// A project on such images as test data, with the faulty model, healthy.onnx beside it, and the requirements Flat
/// (which holds), Dim (which it violates) and Bright (which holds).
Project writeProject(const std::filesystem::path& folder, int count);

} // namespace assay::bars
