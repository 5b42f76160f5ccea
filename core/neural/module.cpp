#include "neural/library.h"

namespace assay::neural {

extern "C" const Library assayLibrary{
    .hasDevice = hasDevice,
    .precisionOn = precisionOn,
    .trainAutoencoder = trainAutoencoder,
    .encode = encode,
    .trainFlow = trainFlow,
    .trainAdapter = trainAdapter,
    .openGenerator = openGenerator,
    .trainClassifier = trainClassifier,
    .spoil = spoil,
    .trainHeads = trainHeads,
    .openClassifier = openClassifier,
    .kernelDistance = kernelDistance,
    .nearestSearch = nearestSearch,
    .loadTorchScript = loadTorchScript,
    .watchRecurrence = watchRecurrence,
    .openEncoder = openEncoder,
};

} // namespace assay::neural
