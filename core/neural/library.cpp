#include "neural/library.h"

#include <dlfcn.h>

#include <filesystem>

namespace assay::neural {

const Library& library()
{
    static const auto* const loaded = [] {
        void* module = dlopen(
            std::filesystem::read_symlink("/proc/self/exe").replace_filename("libassay-torch.so").c_str(), RTLD_LAZY);
        if (module == nullptr)
            fail({}, "cannot load LibTorch: %1", dlerror()); // NOLINT(concurrency-mt-unsafe): glibc keeps it by thread.
        // By default OpenMP's threads yield while they wait, which on a busy machine slows training twentyfold.
        if (auto* const configure = reinterpret_cast<void (*)(const char*)>(dlsym(module, "kmp_set_defaults")))
            configure("KMP_USE_YIELD=0|KMP_BLOCKTIME=300us");
        return static_cast<const Library*>(dlsym(module, "assayLibrary"));
    }();
    return *loaded;
}

void requireDevice(const std::string& device)
{
    if (device != "cpu" && !library().hasDevice(device))
        fail({},
             "the device '%1' is not available; 'cuda' needs an NVIDIA GPU, and the build that ASSAY_CUDA=1 ./assay "
             "makes",
             device);
}

} // namespace assay::neural
