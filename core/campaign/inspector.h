#pragma once

#include "base/floatarray.h"
#include "base/job.h"
#include "labeling/datapool.h"
#include "store/project.h"
#include "store/run.h"

namespace assay {

struct Neighbour {
    Image image;
    std::string name; ///< Its data set, and its name there.
    double distance;
};

/// Looks closer at single tests of one run. It keeps what it has opened, so one thread at a time may use it.
class Inspector {
public:
    Inspector(const Project& project, Run run);

    /// For each cell of a grid over the image, how much the margin rises when the background covers that part. It runs
    /// the subject, which must still be the run's.
    FloatArray occlusionMap(const Test& test, const Image& image, const Job& job);
    /// The real image that is nearest by its pixels, among the training data (or else the tested data) of the same
    /// class.
    Neighbour nearestReal(const Test& test, const Image& image, int threads, const Job& job);

private:
    const DataPool& pool();

    Project m_project;
    Run m_run;
    std::vector<Requirement> m_requirements;
    std::unique_ptr<Subject> m_subject;
    std::optional<DataPool> m_pool;
    /// Small copies of the images of the class that was last asked about.
    std::optional<int> m_class;
    Items m_items;
    std::vector<Image> m_sketches;
};

} // namespace assay
