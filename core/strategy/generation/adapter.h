#pragma once

#include "labeling/selection.h"
#include "strategy/generation/flowsampler.h"

namespace assay {

/// Fewer examples than this would only be learned by heart; more than that add nothing.
inline constexpr std::size_t fewestAdapterExamples = 20;
inline constexpr std::size_t mostAdapterExamples = 2000;

/// Makes the LoRA for a precondition. Any thread may call it.
class AdapterMaker {
public:
    /// The project must be trained, and outlive it.
    AdapterMaker(const Project& project, const std::string& device);

    /// Fine-tunes on those examples that are still valid tests after passing through the autoencoder, so that the
    /// adapter does not aim at what the filter rejects. It then gets the widest noise that keeps its samples valid.
    Weights make(const Condition& precondition, const std::vector<Image>& images, const std::vector<Labels>& labels,
                 neural::Training training) const;

private:
    std::vector<Flaw> flawsOf(std::vector<Proposal> proposals, const Condition& precondition) const;
    Items clearExamples(const Condition& precondition, const FloatArray& latents, const std::vector<Labels>& labels,
                        const Job& job) const;
    bool keepsSamplesValid(const Condition& precondition, const Weights& adapter, const Job& job) const;

    FlowGenerator m_generator;
    Weights m_autoencoder;
    Weights m_flow;
    Labelers m_labelers;
};

} // namespace assay
