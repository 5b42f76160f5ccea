#pragma once

#include "language/system.h"
#include "runtime/protocol.h"

/// A simulation in the worker protocol.
namespace assay {

Packet requestFor(const Trace& inputs, const Space& space);
/// With every input as a signal, and so a category as its position.
Packet plainRequestFor(const Trace& inputs);
/// A category comes back as the number that names it.
Trace inputsIn(const Packet& request);
Packet replyWith(const Trace& outputs);
/// A reply without times has those of the request, and an output that is one number holds throughout. What is no
/// number becomes NaN.
Trace outputsIn(const Packet& reply, const std::vector<double>& requestTimes);

} // namespace assay
