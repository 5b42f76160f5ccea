#pragma once

#include "base/recurrent.h"
#include "runtime/protocol.h"

namespace assay {

/// For Assay's own workers: the fields hold the structure, and the packet's array all the values.
Packet packetOf(Insight insight);
Insight insightIn(const Packet& packet);

} // namespace assay
