#pragma once

#include <cstddef>

/// Input past these is refused. docs/projects.md lists them.
namespace assay::limits {

inline constexpr std::size_t wordsInRequirement = 2000;
inline constexpr int bracketDepth = 50;
inline constexpr std::size_t formulaParts = 2000;
inline constexpr std::size_t traceSamples = 50'000'000;
inline constexpr std::size_t simulatedValues = 5'000'000; ///< A simulation's samples times its signals.
inline constexpr std::size_t brokenRequirements = 10'000; ///< The rest of such a file is not read.
inline constexpr std::size_t features = 5000;             ///< Of a glossary or a PICT model.
inline constexpr std::size_t pictValues = 1'000'000;
inline constexpr int sceneNodes = 5000;
inline constexpr int workers = 1024;
inline constexpr int coordinates = 1000;
inline constexpr std::size_t solverSteps = 1'000'000;
inline constexpr std::size_t classes = 30'000;
inline constexpr int testsPerRequirement = 10'000'000;
inline constexpr std::size_t fileBytes = std::size_t{4} << 30U;
inline constexpr std::size_t expansion = 200; ///< Of a packed file that unpacks to more than the next.
inline constexpr std::size_t freelyUnpackedBytes = std::size_t{512} << 20U;
inline constexpr std::size_t archiveMembers = 2'000'000;
inline constexpr int nesting = 200; ///< Of JSON, TOML and XML.
inline constexpr std::size_t tableColumns = 100'000;
inline constexpr std::size_t namedFields = 1000;        ///< Of all the records of a JSON Lines or ReqIF file.
inline constexpr std::size_t omittedCells = 20'000'000; ///< At the ends of a table's rows.
inline constexpr std::size_t imagePixels = std::size_t{64} << 20U;
inline constexpr std::size_t seriesValues = std::size_t{16} << 20U;
inline constexpr int lowestRate = 1000;
inline constexpr int states = 1000;
inline constexpr std::size_t stateValues = std::size_t{64} << 20U; ///< Of one input, over all its steps.
inline constexpr std::size_t textBytes = 100'000;
inline constexpr std::size_t coverageCells = 20'000'000;
inline constexpr std::size_t plannedPlaces = 200'000'000; ///< Rows times projections.
inline constexpr std::size_t endpointReplyBytes = std::size_t{1} << 20U;
inline constexpr std::size_t trainingBytes = std::size_t{1} << 30U;
inline constexpr std::size_t pathSteps = 8;
inline constexpr std::size_t kindsOfThing = 500;
inline constexpr int renderedFrames = 1'000'000;
inline constexpr int generatedSide = 256;
inline constexpr int measuredSide = 512;
inline constexpr std::size_t workerOutputBytes = 2000; ///< More is not refused, but only its end is kept.
inline constexpr std::size_t workerLineBytes = std::size_t{128} << 20U;
inline constexpr std::size_t workerReplyBytes = std::size_t{1} << 30U;

} // namespace assay::limits
