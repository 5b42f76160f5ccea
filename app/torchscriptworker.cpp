// Runs a user's TorchScript file for Assay, which may end this process at any time: assay-torchscript FILE DEVICE.

#include "neural/library.h"
#include "runtime/protocol.h"

int main(int count, char** words)
{
    using namespace assay;
    if (count != 3)
        return 2;
    std::function<FloatArray(const FloatArray&)> model;
    return servePackets([&] { model = neural::library().loadTorchScript(words[1], words[2]); },
                        [&model](const Packet& request) { return Packet{.array = model(request.array)}; });
}
