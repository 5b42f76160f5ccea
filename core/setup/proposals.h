#pragma once

#include "base/job.h"
#include "setup/thingproposals.h"

namespace assay {

/// Features for a project that has no glossary yet: its classes, the columns of its data's table, its boxes, and
/// general measures with bands that leave a fifth of the data at each end. Together they make a valid glossary.
std::vector<Feature> proposeFeatures(const Project& project, const ThingProposals& things, int threads, const Job& job);
/// `things` are the entities after the first.
std::string glossaryTextOf(const std::vector<Feature>& features, const std::vector<Entity>& things, Medium medium);

/// A feature for each column of the data's tables that the glossary does not use.
std::vector<Feature> unusedColumnFeatures(const Project& project);
/// A feature for each input of a system that the glossary does not use: its categories, or three equal bands.
std::vector<Feature> unusedInputFeatures(const Glossary& glossary);
/// A feature on one of `measureNames()`, with three bands that leave a fifth of the sorted numbers at each end.
Feature measuredFeature(const std::string& measure, const std::vector<double>& numbers);
/// The measure on a sample of the project's data, sorted. Empty without data.
std::vector<double> sampleMeasure(const Project& project, const std::string& measure, int threads, const Job& job);

} // namespace assay
