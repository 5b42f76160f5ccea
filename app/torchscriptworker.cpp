// Runs a user's TorchScript file for Assay, which may end this process at any time: assay-torchscript FILE DEVICE.

#include "neural/library.h"
#include "runtime/insightpacket.h"

int main(int count, char** words)
{
    using namespace assay;
    if (count != 3)
        return 2;
    std::function<FloatArray(const Feed&)> model;
    const auto answer = [&model](const Packet& request) {
        // The tensors that are watched refer to it.
        const Feed feed{.array = request.array, .rows = request.fields.at("rows"), .steps = request.fields.at("steps")};
        const auto run = [&] { return model(feed); };
        return request.fields.contains("weights")
                   ? packetOf(neural::library().watchRecurrence(run, request.fields.at("weights")))
                   : Packet{.array = run()};
    };
    return servePackets([&] { model = neural::library().loadTorchScript(words[1], words[2]); }, answer);
}
