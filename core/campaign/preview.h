#pragma once

#include "base/job.h"
#include "store/project.h"
#include "store/projectlabelers.h"

namespace assay {

struct TrainedGenerator;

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

    /// Data that has to be downloaded first is left out.
    DataSurvey(const Project& project, int threads, const Job& job);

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

/// Generates a few valid images for a requirement, without the subject. Any thread may call it.
class SamplePreview {
public:
    /// The project must be trained.
    explicit SamplePreview(std::shared_ptr<const Project> project);

    /// Fewer than `count` if the generator rarely meets the precondition.
    std::vector<Image> samples(const Requirement& requirement, std::size_t count, std::uint64_t seed) const;

private:
    std::shared_ptr<const Project> m_project;
    std::shared_ptr<const TrainedGenerator> m_trained;
    Labelers m_labelers;
};

} // namespace assay
