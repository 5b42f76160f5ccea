#pragma once

#include "runtime/endpoint.h"
#include "strategy/gaps/grammar.h"

namespace assay {

/// Asks a language model for sentences. One thread at a time may use it.
class SentenceWriter {
public:
    SentenceWriter(const EndpointSettings& settings, const std::filesystem::path& cache)
        : m_endpoint(settings, cache), m_url(settings.url)
    {
    }

    /// Empty if the reply is not one short sentence, or the budget is spent. Many such replies in a row are an error.
    std::string write(const Moods& moods, const Grammar& grammar, Random& random, const Job& job);

private:
    Endpoint m_endpoint;
    std::string m_url;
    int m_uselessInARow = 0;
    bool m_spent = false;
};

} // namespace assay
