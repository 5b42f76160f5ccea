#pragma once

#include "base/floatarray.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace assay {

using Matrix = Eigen::MatrixXf;

inline Matrix matrixOf(const FloatArray& rows)
{
    return Eigen::Map<const Matrix>(rows.values.data(), rows.shape[1], rows.shape[0]).transpose();
}

/// Between each row of the one and each of the other.
inline Eigen::ArrayXXf distancesOf(const Matrix& one, const Matrix& other)
{
    Matrix squares = -2 * one * other.transpose();
    squares.colwise() += one.rowwise().squaredNorm();
    squares.rowwise() += other.rowwise().squaredNorm().transpose();
    return squares.array().max(0).sqrt();
}

/// Matérn 3/2, for rows that are already divided by their lengths.
inline Matrix kernelOf(const Matrix& one, const Matrix& other)
{
    const Eigen::ArrayXXf distances = distancesOf(one, other);
    return (1 + distances) * (-distances.min(30)).exp();
}

/// The inverse of the lower Cholesky factor of a kernel with so much added to its diagonal.
Eigen::MatrixXd inverseFactorOf(const Matrix& kernel, double noise);

} // namespace assay
