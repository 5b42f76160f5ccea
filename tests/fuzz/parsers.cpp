#include "fuzz/parsers.h"

#include "analysis/coverage/pictmodel.h"
#include "data/array.h"
#include "data/files.h"
#include "data/safetensors.h"
#include "language/checks.h"
#include "language/glossaryreader.h"
#include "language/logic.h"
#include "language/temporal/finding.h"
#include "language/temporal/stlparser.h"
#include "subject/tracepackets.h"

#include <map>

namespace assay {
namespace {

Glossary glossaryOf(const std::string& example, OutputNames outputs)
{
    return readGlossary(readText(resourceFolder() / "examples" / example / "glossary.toml"), example,
                        std::move(outputs), {"thickness", "slant", "height"});
}

void snl(std::string_view text)
{
    static const System car{
        .outputs = {{"speed", "mph"}, {"rpm", "rpm"}, {"gear"}, {"level", "m"}},
        .spaces = {
            {.horizon = 50,
             .step = 0.5,
             .inputs = {{.name = "throttle", .kind = Input::Kind::Signal, .high = 100, .points = 5, .until = 50},
                        {.name = "mass", .low = 1, .high = 2},
                        {.name = "road", .kind = Input::Kind::Category, .high = 1, .categories = {"dry", "wet"}}}}}};
    static const std::vector glossaries{
        glossaryOf("digits", {.classes = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}}),
        glossaryOf("driving", {.numbers = {"steering", "acceleration"}}), readGlossary("", "car", {}, {}, car)};
    for (const Glossary& glossary : glossaries)
        for (const Requirement& requirement : checkRequirements(text, "f.snl", glossary).requirements)
            logicOf(requirement, glossary);
}

void stl(std::string_view text)
{
    const Formula formula = parseStl(text, {.line = 1, .column = 1}, {"speed", "rpm", "gear"});
    for (const std::vector<double>& times : {std::vector{0.0, 1.0, 2.0, 3.0}, {0, 0.3, 0.3, 70}}) {
        const Trace trace{.time = times,
                          .columns = {{"speed", {0, 1.5, -2, 130}}, {"rpm", {1e3, 0, 5e3, 1}}, {"gear", {1, 1, 2, 3}}}};
        if (examine(formula, trace).violated)
            violationsOf(formula, trace);
    }
}

void array(std::string bytes)
{
    const Array parsed = parseArray(std::move(bytes), "f");
    std::vector<float> values(parsed.size());
    parsed.copyFloats(0, values);
}

void reply(std::string_view bytes)
{
    const auto read = [&bytes](std::span<char> buffer) {
        const std::size_t count = bytes.copy(buffer.data(), std::min(buffer.size(), 100UZ));
        bytes.remove_prefix(count);
        return count;
    };
    std::string chatter;
    for (PacketReader reader; const std::optional<Packet> packet = reader.next(read, chatter);)
        if (packet->fields.contains("outputs"))
            outputsIn(*packet, {0, 1, 2});
}

} // namespace

void parseAs(const std::string& parser, std::string_view bytes)
{
    static const std::map<std::string, void (*)(std::string_view)> parsers{
        {"snl", snl},
        {"stl", stl},
        {"pict", [](std::string_view text) { parsePictModel(text, "f.txt"); }},
        {"idx", [](std::string_view rest) { array(std::string(2, '\0').append(rest)); }},
        {"numpy", [](std::string_view rest) { array(std::string("\x93NUMPY").append(rest)); }},
        {"safetensors", [](std::string_view file) { parseSafetensors(file, "f"); }},
        {"reply", reply}};
    parsers.at(parser)(bytes);
}

} // namespace assay
