#pragma once

#include "campaign/results.h"
#include "campaign/runner.h"
#include "terminal/commandline.h"

namespace assay {

VerbEntry checkVerb();
VerbEntry compareVerb();
VerbEntry coverageVerb();
VerbEntry coverVerb();
VerbEntry exampleVerb();
VerbEntry experimentVerb();
VerbEntry explainVerb();
VerbEntry exportVerb();
VerbEntry fetchVerb();
VerbEntry freezeVerb();
VerbEntry importVerb();
VerbEntry initVerb();
VerbEntry labelVerb();
VerbEntry monitorVerb();
VerbEntry openVerb();
VerbEntry predictVerb();
VerbEntry pruneVerb();
VerbEntry qualityVerb();
VerbEntry renderVerb();
VerbEntry replayVerb();
VerbEntry reportVerb();
VerbEntry reviewVerb();
VerbEntry riskVerb();
VerbEntry runVerb();
VerbEntry scoreVerb();
VerbEntry simulateVerb();
VerbEntry stateCoverageVerb();
VerbEntry statesVerb();
VerbEntry taggerVerb();
VerbEntry trainVerb();
VerbEntry unrollVerb();

/// The options that `run` and `experiment` share.
void declareRunOptions(Arguments arguments, RunOptions& options);
/// Those that `run` and `coverage` share.
void declareCoverageOptions(Arguments arguments, CoverageOptions& options);
struct GateResult;
/// Also writes JUnit, to the project's runs/ if no file is named.
Reply gateReply(const Project& project, const GateResult& result, std::filesystem::path junit);

Exit exitFor(Verdict verdict);
/// The verdicts of a run that has just ended, with the exit status that they call for.
Reply verdictReply(const Project& project, int run, const Job& job);
/// Notes on standard error that the run is partial or outdated, if it is.
void noteCautions(const Results& results);
/// The same for a run whose results have not been read.
void noteCautions(const Project& project, const Run& run);

} // namespace assay
