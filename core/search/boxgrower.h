#pragma once

#include "search/failuremodel.h"

namespace assay {

/// The largest box found, around one of the seeds, in which the model expects nearly all that the domain admits to
/// fail. What the covered boxes have does not count. Nothing, if there is no such box or it is mostly covered.
std::optional<UnitBox> growBox(const FailureModel& model, const Domain& domain, std::span<const Unit> seeds,
                               std::span<const UnitBox> covered, Random& random);
/// Cuts slices off the box, as Friedman and Fisher's PRIM does, until nearly all samples in it have failed or few are
/// left. The samples are drawn evenly from the box.
UnitBox peeled(const UnitBox& box, const Domain& domain, std::span<const Sample> samples);

} // namespace assay
