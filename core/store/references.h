#pragma once

#include "store/project.h"
#include "store/run.h"

namespace assay {

/// Models that vote on an input's label, each with its accuracy on the project's labelled test data as its weight.
/// Without such data they count alike. A reference that is the subject does not vote.
class References : public Labeler {
public:
    /// The project must outlive it.
    References(const Project& project, const ImageShape& shape, const Machine& machine, const Job& job);

    void apply(std::span<const Stimulus> inputs, std::span<Labels> labels) const override;
    const std::vector<ReferenceRecord>& records() const { return m_records; }

private:
    struct Voter {
        std::unique_ptr<Subject> subject;
        /// For each of its classes, the project's of that name, or -1.
        std::vector<int> classes;
        double weight = 1;

        std::vector<int> labelsOf(std::span<const Stimulus> inputs) const;
    };

    const Glossary& m_glossary;
    std::vector<Voter> m_voters;
    std::vector<ReferenceRecord> m_records;
};

} // namespace assay
