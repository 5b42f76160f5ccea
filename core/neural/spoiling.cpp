#include "neural/spoiling.h"

#include "neural/classifier.h"
#include "neural/tensors.h"

namespace assay::neural {

namespace {

at::Tensor warped(const Layers& layers, const at::Tensor& images)
{
    const at::Tensor maps = at::eye(2, 3, images.options()) + ((layers.uniform({images.size(0), 2, 3}) - 0.5) * 0.2);
    constexpr std::int64_t bilinear = 0;
    constexpr std::int64_t repeatBorder = 1;
    return at::grid_sampler(images, at::affine_grid_generator(maps, images.sizes(), false), bilinear, repeatBorder,
                            false);
}

/// A blur of up to a pixel, and a tint. Where a thing lies in a scene, and how large it is, must stay as it is.
at::Tensor softened(const Layers& layers, at::Tensor images)
{
    const std::int64_t count = images.size(0);
    images = images.permute({0, 2, 3, 1});
    for (const std::int64_t axis : {1, 2})
        images = at::lerp(images, (images.roll(1, axis) + images.roll(-1, axis)).mul_(0.5),
                          layers.uniform({count, 1, 1, 1}).square() * 0.7);
    return images
        .mul_((layers.uniform({count, 1, 1, 1}) * 0.12) + (layers.uniform({count, 1, 1, images.size(3)}) * 0.06) + 0.91)
        .permute({0, 3, 1, 2});
}

} // namespace

at::Tensor varied(const Layers& layers, const at::Tensor& images)
{
    return isDetailed(images.size(3), images.size(2)) ? softened(layers, images) : warped(layers, images);
}

at::Tensor spoilt(const Layers& layers, const at::Tensor& first, const at::Tensor& second)
{
    const std::int64_t count = first.size(0);
    const at::Tensor share = (layers.uniform({count, 1, 1, 1}) * 0.4) + 0.3;
    const at::Tensor patches =
        (at::upsample_bilinear2d(layers.normal({count, 1, 4, 4}), first.sizes().slice(2), false) * 6).sigmoid();
    const at::Tensor noisy =
        at::lerp(first, layers.uniform(first.sizes()), layers.uniform({count, 1, 1, 1}) * 0.8 + 0.2);
    const at::Tensor kinds =
        at::stack({at::lerp(first, second, share), at::lerp(first, second, patches), at::maximum(first, second),
                   at::minimum(first, second), noisy, first.roll({first.size(2) / 2, first.size(3) / 3}, {2, 3})});
    const at::Tensor rows = at::arange(count, first.options().dtype(at::kLong));
    return kinds.index({rows % kinds.size(0), rows});
}

Pixels spoil(const Pixels& images, std::uint64_t seed)
{
    const Layers layers(Training{.device = "cpu", .seed = seed});
    const at::Tensor real = toFractions(viewOf(images), at::kFloat);
    return toPixels(spoilt(layers, real, real.roll(1, 0)));
}

} // namespace assay::neural
