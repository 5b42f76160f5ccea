#include "terminal/verbs.h"

int main(int count, char** words)
{
    using namespace assay;
    std::vector<VerbEntry> verbs;
    for (const auto make :
         {exampleVerb, initVerb,   openVerb,     importVerb,        checkVerb,      fetchVerb,    labelVerb,
          trainVerb,   runVerb,    explainVerb,  reviewVerb,        replayVerb,     compareVerb,  qualityVerb,
          exportVerb,  reportVerb, simulateVerb, monitorVerb,       experimentVerb, coverageVerb, coverVerb,
          predictVerb, taggerVerb, statesVerb,   stateCoverageVerb, riskVerb,       scoreVerb,    unrollVerb,
          renderVerb,  freezeVerb, pruneVerb})
        verbs.push_back(make());
    return std::to_underlying(dispatch(verbs, count, words));
}
