#pragma once

#include <string>
#include <string_view>

namespace assay {

/// Puts the bytes to a parser, and uses what it makes of them as Assay would. Refusing them throws an Error. The
/// parsers are snl, stl, pict, idx, numpy, safetensors and reply.
void parseAs(const std::string& parser, std::string_view bytes);

} // namespace assay
