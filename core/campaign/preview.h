#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/projectlabelers.h"

namespace assay {

class ImageGenerator;

/// A labelled sample of each of a project's data sets, which answers quickly what meets a condition. Any thread may
/// call it.
class DataSurvey {
public:
    struct Share {
        std::string source;
        std::size_t meeting;
        std::size_t looked;
        std::size_t size;
    };

    /// Data that is not on this machine is left out.
    DataSurvey(const Project& project, int threads, const Job& job, std::size_t mostItems = 10'000);

    std::vector<Share> shares(const Condition& condition) const;
    std::vector<Image> examples(const Condition& condition, std::size_t count) const;
    /// A feature's measured or tabulated numbers, in order.
    std::vector<double> numbers(int feature) const;
    /// How many items have each of a feature's values.
    std::vector<int> counts(int feature) const;

private:
    struct Part {
        DataPool pool;
        Items items;
        std::vector<Labels> labels;
    };

    std::vector<int> m_valueCounts;
    std::vector<Part> m_parts;
};

/// What it takes to show a requirement's rate.
struct RateNeed {
    std::string id;
    /// The fewest independent tests whose interval can lie above the rate.
    std::size_t needed;
    /// About how many items of the testing data meet the precondition, if that data is at hand.
    std::optional<std::size_t> available;

    Message text() const;
};

/// For each requirement that has a rate.
std::vector<RateNeed> rateNeeds(const Project& project, const std::vector<Requirement>& requirements, const Job& job);

/// Generates a few valid images for a requirement, without the subject. Any thread may call it.
class SamplePreview {
public:
    /// Whether the project has a generator that is quick and runs none of its code.
    static bool isPossible(const Project& project);
    explicit SamplePreview(std::shared_ptr<const Project> project);

    /// Fewer than `count` if the generator rarely meets the precondition.
    std::vector<Image> samples(const Requirement& requirement, std::size_t count, std::uint64_t seed) const;

private:
    std::shared_ptr<const Project> m_project;
    std::shared_ptr<const ImageGenerator> m_generator;
};

} // namespace assay
