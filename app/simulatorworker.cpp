// Runs an unpacked FMU or an example's simulator for Assay, which may end this process at any time:
// assay-simulator FOLDER|NAME OUTPUT...

#include "subject/fmu/cosimulation.h"
#include "subject/fmu/python.h"
#include "subject/simulator.h"
#include "subject/tracepackets.h"

int main(int count, char** words)
{
    using namespace assay;
    if (count < 3)
        return 2;
    if (std::ranges::contains(builtInSimulators(), words[1]))
        return servePackets(
            [] {}, [&](const Packet& request) { return replyWith(simulateBuiltIn(words[1], inputsIn(request))); });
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
