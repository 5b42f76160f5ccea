#include "neural/library.h"

#include <dlfcn.h>

namespace assay::neural {

const Library& library()
{
    static const auto* const loaded = [] {
        void* module = dlopen("$ORIGIN/libassay-torch.so", RTLD_LAZY);
        if (module == nullptr)
            fail({}, "cannot load LibTorch: %1", dlerror()); // NOLINT(concurrency-mt-unsafe): glibc keeps it by thread.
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
