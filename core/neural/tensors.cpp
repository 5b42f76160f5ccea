#include "neural/tensors.h"

#include <ATen/Parallel.h>
#include <ATen/cpu/Utils.h>
#include <malloc.h>

#include <mutex>

namespace assay::neural {
namespace {

template <typename Element> at::Tensor blobOf(const std::vector<Element>& values, at::IntArrayRef shape)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): LibTorch has no read-only tensor.
    return at::from_blob(const_cast<Element*>(values.data()), shape, at::dtype<Element>());
}

/// By default each large tensor is mapped and unmapped, and the page faults cost as much as the arithmetic.
void keepFreedMemory()
{
    constexpr int megabyte = 1 << 20;
    // NOLINTBEGIN(concurrency-mt-unsafe): glibc takes its own lock.
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    // NOLINTEND(concurrency-mt-unsafe)
}

} // namespace

bool hasDevice(const std::string& device)
{
    return device == "cpu" || (device == "cuda" && at::hasCUDA() && at::getNumGPUs() > 0);
}

std::string precisionOn(const std::string& device)
{
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets the environment while the engine runs.
    const char* wanted = std::getenv("ASSAY_PRECISION");
    const bool exact = wanted != nullptr && std::string_view(wanted) == "float32";
    const bool fast = device == "cpu" ? at::cpu::is_avx512_bf16_supported()
                                      : at::detail::getCUDAHooks().supportsBFloat16ConvolutionWithCuDNNv8();
    return !exact && fast ? "bfloat16" : "float32";
}

void useThreads(int threads)
{
    static std::once_flag once;
    std::call_once(once, keepFreedMemory);
    if (at::get_num_threads() != threads)
        at::set_num_threads(threads);
}

at::TensorOptions computeOptions(const std::string& device)
{
    return at::device(at::Device(device)).dtype(precisionOn(device) == "bfloat16" ? at::kBFloat16 : at::kFloat);
}

at::Tensor viewOf(const FloatArray& array)
{
    return blobOf(array.values, array.shape);
}

at::Tensor viewOf(const Pixels& pixels)
{
    return blobOf(pixels.bytes, {pixels.count(), pixels.height, pixels.width, pixels.channels});
}

at::Tensor viewOf(const Terms& terms)
{
    return blobOf(terms.values, {std::ssize(terms.values) / std::ssize(terms.choices), std::ssize(terms.choices)});
}

FloatArray arrayOf(const at::Tensor& tensor)
{
    const at::Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    const auto* first = plain.const_data_ptr<float>();
    return {.shape = plain.sizes().vec(), .values = {first, first + plain.numel()}};
}

at::Tensor toFractions(const at::Tensor& bytes, const at::TensorOptions& options)
{
    return bytes.to(options.device()).to(options).div_(255).permute({0, 3, 1, 2});
}

Pixels toPixels(const at::Tensor& fractions)
{
    const at::Tensor bytes = (fractions * 255).round_().permute({0, 2, 3, 1}).to(at::kByte).contiguous().cpu();
    const auto* first = bytes.const_data_ptr<std::uint8_t>();
    return {.width = static_cast<int>(bytes.size(2)),
            .height = static_cast<int>(bytes.size(1)),
            .channels = static_cast<int>(bytes.size(3)),
            .bytes = {first, first + bytes.numel()}};
}

} // namespace assay::neural
