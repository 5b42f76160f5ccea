#pragma once

#include "base/job.h"

#include <atomic>
#include <filesystem>
#include <optional>

namespace assay {

/// A server that speaks OpenAI's chat completions.
struct EndpointSettings {
    /// Such as "http://127.0.0.1:8080/v1". Empty for none.
    std::string url;
    std::string model;
    /// The most that one run sends, with their retries.
    int requests = 500;
    int retries = 4;
    double timeoutSeconds = 60;
};

/// Any thread may call it. A key is sent only if ASSAY_API_KEY has one and ASSAY_API_HOST names this host.
class Endpoint {
public:
    /// Replies are kept in the folder, and asked for only once.
    Endpoint(EndpointSettings settings, std::filesystem::path cache);

    /// The messages are the user's and the assistant's by turns. Nothing comes once the budget is spent. It throws an
    /// Error that names the cause when retries do not help.
    std::optional<std::string> complete(const std::vector<std::string>& messages, std::uint32_t seed, const Job& job);
    /// The likeliest few words on a PNG image.
    std::optional<std::string> ask(const std::string& question, const std::string& png, const Job& job);
    const EndpointSettings& settings() const { return m_settings; }
    int requestsSent() const { return m_sent; }

private:
    struct Reply {
        std::optional<std::string> text;
        Message problem = Message("");
        /// Negative if trying again is of no use.
        double waitSeconds = 0;
    };

    std::optional<std::string> replyTo(const std::string& body, const Job& job);
    Reply send(const std::string& body, const Job& job);

    EndpointSettings m_settings;
    std::filesystem::path m_cache;
    std::atomic<int> m_sent = 0;
    /// Whether the server has shown that its model is one that reasons.
    std::atomic<bool> m_reasons = false;
};

} // namespace assay
