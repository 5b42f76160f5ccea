// Runs an unpacked FMU for Assay, which may end this process at any time: assay-fmu FOLDER OUTPUT...

#include "subject/fmu/cosimulation.h"
#include "subject/fmu/python.h"
#include "subject/tracepackets.h"

int main(int count, char** words)
{
    using namespace assay;
    if (count < 3)
        return 2;
    const std::vector<std::string> outputs(words + 2, words + count);
    std::unique_ptr<Fmu> fmu;
    return servePackets(
        [&] {
            fmu = openFmu(words[1]);
            loadPythonFor(words[1]);
            fmu->load();
        },
        [&](const Packet& request) { return replyWith(cosimulate(*fmu, inputsIn(request), outputs)); });
}
