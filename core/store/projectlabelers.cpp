#include "store/projectlabelers.h"

#include "data/safetensors.h"
#include "labeling/measures.h"
#include "store/textlabelers.h"
#include "store/weightfiles.h"

#include <algorithm>

namespace assay {

ProjectLabelers labelersForGenerated(const Project& project, const std::string& device)
{
    const std::filesystem::path file = WeightFiles(project).classifiers;
    ProjectLabelers labelers{.all = measureLabelers(project.glossary),
                             .classifiers =
                                 std::make_shared<TermClassifiers>(readWeights(file), project.glossary, device),
                             .classifierFile = file.filename()};
    labelers.all.push_back(labelers.classifiers);
    return labelers;
}

ProjectLabelers labelersForData(const Project& project, const DataPool& pool, const std::vector<int>& features,
                                const std::string& device)
{
    if (const std::shared_ptr<const Labeler> words = openWordReader(project, project.glossary))
        return {.all = {words}};
    const bool lacking = std::ranges::any_of(learnedFeatures(project.glossary), [&](int feature) {
        return std::ranges::contains(features, feature) && std::ranges::any_of(pool.all(), [&](std::size_t item) {
                   return pool.given(item).facts.values[feature] == unknownValue;
               });
    });
    return lacking && isTrained(project) ? labelersForGenerated(project, device)
                                         : ProjectLabelers{.all = measureLabelers(project.glossary)};
}

} // namespace assay
