#pragma once

#include "neural/classifier.h"
#include "neural/encoder.h"
#include "neural/generator.h"
#include "neural/recurrentwatch.h"
#include "neural/similarity.h"
#include "neural/torchscript.h"

namespace assay::neural {

/// All that needs LibTorch. It is in a module that is loaded on first use, because loading LibTorch takes several
/// times as long as a whole `assay check`.
struct Library {
    decltype(&neural::hasDevice) hasDevice;
    decltype(&neural::precisionOn) precisionOn;
    decltype(&neural::trainAutoencoder) trainAutoencoder;
    decltype(&neural::encode) encode;
    decltype(&neural::trainFlow) trainFlow;
    decltype(&neural::trainAdapter) trainAdapter;
    decltype(&neural::openGenerator) openGenerator;
    decltype(&neural::trainClassifier) trainClassifier;
    decltype(&neural::spoil) spoil;
    decltype(&neural::trainHeads) trainHeads;
    decltype(&neural::openClassifier) openClassifier;
    decltype(&neural::kernelDistance) kernelDistance;
    decltype(&neural::nearestSearch) nearestSearch;
    decltype(&neural::loadTorchScript) loadTorchScript;
    decltype(&neural::watchRecurrence) watchRecurrence;
    decltype(&neural::openEncoder) openEncoder;
};

const Library& library();

/// Refuses a device that this machine or this LibTorch does not have.
void requireDevice(const std::string& device);

} // namespace assay::neural
