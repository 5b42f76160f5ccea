#pragma once

#include "labeling/datapool.h"
#include "runtime/endpoint.h"

namespace assay {

/// The term's own, or one made from its first phrase.
std::string questionFor(const Glossary& glossary, int feature, int term);
/// Nothing for a reply that is not plainly yes or no.
std::optional<bool> yesOrNo(std::string_view reply);

/// How a vision-language model did on images whose term is given.
struct Agreement {
    std::string feature;
    int asked = 0;
    int agreed = 0;
    int unclear = 0;

    Message text() const;
};

/// Asks a vision-language model a yes-or-no question for each term. Unclear or clashing answers leave a feature
/// unknown.
class Questioner : public ImageLabeler {
public:
    /// The glossary must outlive it. With a budget of no requests it gives the answers that are cached; any other
    /// budget that runs out is an error.
    Questioner(const Glossary& glossary, std::vector<int> features, std::shared_ptr<Endpoint> endpoint, Job job);

    void label(std::span<const Image> images, std::span<Labels> labels) const override;
    bool isSlow() const override { return true; }

    /// On a sample of the pool, for each feature that it gives for some items.
    std::vector<Agreement> agreementOn(const DataPool& pool, int threads) const;

private:
    Value ask(int feature, const std::string& png) const;

    const Glossary& m_glossary;
    std::vector<int> m_features;
    std::shared_ptr<Endpoint> m_endpoint;
    Job m_job;
};

} // namespace assay
