#include "support/fmuwriter.h"

#include "data/files.h"

#include <zip.h>

namespace assay {

ZipMembers lagFmu(int version)
{
    const std::string library = readFile(programFolder() / "libassay-test-fmu.so");
    if (version == 2)
        return {{"binaries/linux64/lag.so", library}, {"modelDescription.xml", R"(<?xml version="1.0"?>
<fmiModelDescription fmiVersion="2.0" modelName="lag" guid="lag">
<CoSimulation modelIdentifier="lag"/>
<UnitDefinitions><Unit name="V"/><Unit name="s"/></UnitDefinitions>
<DefaultExperiment stopTime="2" stepSize="0.01"/>
<ModelVariables>
<ScalarVariable name="u" valueReference="0" causality="input"><Real start="0" min="-1" max="1" unit="V"/></ScalarVariable>
<ScalarVariable name="gain" valueReference="1" causality="parameter" variability="fixed"><Integer start="1"/></ScalarVariable>
<ScalarVariable name="lag" valueReference="2" causality="parameter" variability="fixed"><Real start="0.5" unit="s"/></ScalarVariable>
<ScalarVariable name="y" valueReference="3" causality="output"><Real unit="V"/></ScalarVariable>
</ModelVariables>
<ModelStructure><Outputs><Unknown index="4"/></Outputs></ModelStructure>
</fmiModelDescription>)"}};
    return {{"binaries/x86_64-linux/lag.so", library}, {"modelDescription.xml", R"(<?xml version="1.0"?>
<fmiModelDescription fmiVersion="3.0" modelName="lag" instantiationToken="lag">
<CoSimulation modelIdentifier="lag"/>
<UnitDefinitions><Unit name="V"/><Unit name="s"/></UnitDefinitions>
<DefaultExperiment stopTime="2" stepSize="0.01"/>
<ModelVariables>
<Float64 name="u" valueReference="0" causality="input" start="0" min="-1" max="1" unit="V"/>
<Int32 name="gain" valueReference="1" causality="parameter" variability="fixed" start="1"/>
<Float64 name="lag" valueReference="2" causality="parameter" variability="fixed" start="0.5" unit="s"/>
<Float64 name="y" valueReference="3" causality="output" unit="V"/>
</ModelVariables>
<ModelStructure><Output valueReference="3"/></ModelStructure>
</fmiModelDescription>)"}};
}

std::filesystem::path writeZip(const std::filesystem::path& file, const ZipMembers& members)
{
    zip_t* archive = zip_open(file.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return file;
}

} // namespace assay
