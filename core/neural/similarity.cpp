#include "neural/similarity.h"

#include "neural/tensors.h"

#include <ATen/CPUGeneratorImpl.h>

namespace assay::neural {
namespace {

at::Tensor rowsOf(const Pixels& images)
{
    return viewOf(images).flatten(1).to(at::kFloat).div_(255);
}

} // namespace

double kernelDistance(const FloatArray& first, const FloatArray& second)
{
    constexpr int subsets = 50;
    useThreads(1);
    const at::Generator generator = at::detail::createCPUGenerator(0);
    const std::int64_t size = std::min({std::int64_t{100}, first.shape[0], second.shape[0]});
    const auto subset = [&](const FloatArray& rows) {
        return viewOf(rows).index_select(0, at::randperm(rows.shape[0], generator).slice(0, 0, size)).to(at::kDouble);
    };
    const auto kernel = [](const at::Tensor& x, const at::Tensor& y) { return ((x.mm(y.t()) / x.size(1)) + 1).pow(3); };
    const auto meanOffDiagonal = [size](const at::Tensor& square) {
        return (square.sum() - square.trace()) / (size * (size - 1));
    };
    double sum = 0;
    for (int round = 0; round < subsets; ++round) {
        const at::Tensor x = subset(first);
        const at::Tensor y = subset(second);
        sum +=
            (meanOffDiagonal(kernel(x, x)) + meanOffDiagonal(kernel(y, y)) - (2 * kernel(x, y).mean())).item<double>();
    }
    return sum / subsets;
}

std::function<std::vector<float>(const Pixels& references)> nearestSearch(const Pixels& queries)
{
    useThreads(1);
    const at::Tensor x = rowsOf(queries);
    return [x, squares = x.square().sum(1)](const Pixels& references) {
        useThreads(1);
        const at::Tensor y = rowsOf(references);
        return arrayOf((at::addmm(y.square().sum(1), x, y.t(), 1, -2).amin(1) + squares).clamp_min(0).sqrt()).values;
    };
}

} // namespace assay::neural
