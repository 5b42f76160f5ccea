#include "store/projectlabelers.h"

#include "data/safetensors.h"
#include "labeling/measures.h"
#include "store/textlabelers.h"
#include "store/weightfiles.h"

#include <algorithm>

namespace assay {

Backbone backboneOf(const Project& project, const std::string& device)
{
    return project.labeler.backbone.model.empty() ? Backbone() : openBackbone(project.labeler.backbone, device);
}

ProjectLabelers labelersForGenerated(const Project& project, const std::string& device)
{
    const std::filesystem::path file = WeightFiles(project).classifiers;
    ProjectLabelers labelers{.all = measureLabelers(project.glossary),
                             .classifiers = std::make_shared<TermClassifiers>(readWeights(file), project.glossary,
                                                                              device, backboneOf(project, device)),
                             .classifierFile = file.filename()};
    labelers.all.push_back(labelers.classifiers);
    return labelers;
}

ProjectLabelers labelersForTraining(const Project& project, const std::vector<int>& features, const Job* asking)
{
    ProjectLabelers labelers{.all = measureLabelers(project.glossary)};
    if (EndpointSettings endpoint = project.labeler.endpoint; !endpoint.url.empty()) {
        endpoint.requests = asking != nullptr ? endpoint.requests : 0;
        labelers.questioner = std::make_shared<Questioner>(
            project.glossary, features, std::make_shared<Endpoint>(endpoint, project.repliesFolder()),
            asking != nullptr ? *asking : Job());
        labelers.all.push_back(labelers.questioner);
    }
    return labelers;
}

ProjectLabelers labelersForData(const Project& project, const DataPool& pool, const std::vector<int>& features,
                                const std::string& device, const Job* asking)
{
    const Glossary& glossary = project.glossary;
    if (const std::shared_ptr<const Labeler> words = openWordReader(project, glossary)) {
        Labelers all = measureLabelers(glossary);
        all.push_back(words);
        return {.all = std::move(all)};
    }
    if (!std::ranges::all_of(pool.sets(), &LabelledData::hasInputs))
        return {};
    ProjectLabelers labelers = labelersForTraining(project, features, asking);
    const std::vector<int> learned = learnedFeatures(glossary);
    const bool lacking = std::ranges::any_of(features, [&](int feature) {
        if (labelers.questioner && glossary.isToldByEye(feature))
            return false;
        return std::ranges::any_of(
            pool.all(), [&, isLearned = std::ranges::contains(learned, feature)](std::size_t item) {
                const Facts& given = pool.given(item).facts;
                return glossary.isOfMany(feature) ? !given.listed : isLearned && given.values[feature] == unknownValue;
            });
    });
    if (lacking && exists(project.weightsFolder()) && exists(WeightFiles(project).classifiers)) {
        const ProjectLabelers trained = labelersForGenerated(project, device);
        std::tie(labelers.classifiers, labelers.classifierFile) =
            std::pair(trained.classifiers, trained.classifierFile);
        labelers.all.push_back(labelers.classifiers);
    }
    return labelers;
}

} // namespace assay
