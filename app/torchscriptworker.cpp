// Runs a user's TorchScript file for Assay, which may end this process at any time: assay-torchscript FILE DEVICE.

#include "base/job.h"
#include "neural/library.h"
#include "runtime/protocol.h"

#include <unistd.h>

#include <cstdio>

int main(int count, char** words)
{
    using namespace assay;
    if (count != 3)
        return 2;
    // What the model prints must not end up among the packets.
    std::FILE* replies = fdopen(dup(STDOUT_FILENO), "wb");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    const auto read = [](std::span<char> buffer) {
        return std::fread(buffer.data(), 1, buffer.size(), stdin) == buffer.size();
    };
    std::function<FloatArray(const FloatArray&)> model;
    while (const std::optional<Packet> request = readPacket(read)) {
        const Outcome<FloatArray> outcome = attempt([&] {
            if (model)
                return model(request->array);
            model = neural::library().loadTorchScript(words[1], words[2]);
            return FloatArray();
        });
        const auto* problem = std::get_if<Diagnostic>(&outcome);
        const std::string bytes = encodePacket(problem != nullptr ? Packet{.error = problem->message.text()}
                                                                  : Packet{.array = std::get<FloatArray>(outcome)});
        if (std::fwrite(bytes.data(), 1, bytes.size(), replies) != bytes.size() || std::fflush(replies) != 0)
            return 1;
    }
    return 0;
}
