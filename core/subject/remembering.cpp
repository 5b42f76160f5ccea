#include "subject/remembering.h"

#include <future>
#include <mutex>
#include <ranges>
#include <unordered_map>

namespace assay {

namespace {

class RememberingSubject : public Subject {
public:
    explicit RememberingSubject(std::unique_ptr<Subject> subject) : m_subject(std::move(subject)) {}

    /// Each input is asked about by the first thread that meets it, which does so before it waits for any other.
    std::vector<Answer> answer(std::span<const Stimulus> inputs, const Job& job) const override
    {
        std::vector<std::shared_future<Answer>> awaited;
        std::vector<std::promise<Answer>> promises;
        std::vector<Stimulus> own;
        for (const Stimulus& input : inputs) {
            const std::string hash = contentHash(input);
            const std::scoped_lock lock(m_mutex);
            if (const auto known = m_answers.find(hash); known != m_answers.end()) {
                awaited.push_back(known->second);
                continue;
            }
            awaited.emplace_back(promises.emplace_back().get_future());
            own.push_back(input);
            if (m_bytes < mostBytes)
                m_answers.emplace(hash, awaited.back());
        }
        try {
            for (auto&& [promise, said] : std::views::zip(promises, m_subject->answer(own, job))) {
                m_bytes += bytesBeside + (said.output.size() * sizeof(float));
                promise.set_value(std::move(said));
            }
        } catch (...) {
            for (std::promise<Answer>& promise : promises)
                promise.set_exception(std::current_exception());
        }
        return {std::from_range, awaited | std::views::transform(&std::shared_future<Answer>::get)};
    }

private:
    static constexpr std::size_t mostBytes = std::size_t{64} << 20U;
    static constexpr std::size_t bytesBeside = 300;

    std::unique_ptr<Subject> m_subject;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<std::string, std::shared_future<Answer>> m_answers;
    mutable std::atomic<std::size_t> m_bytes = 0;
};

} // namespace

std::unique_ptr<Subject> remembering(std::unique_ptr<Subject> subject)
{
    return std::make_unique<RememberingSubject>(std::move(subject));
}

} // namespace assay
