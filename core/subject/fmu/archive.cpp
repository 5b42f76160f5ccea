#include "subject/fmu/archive.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/archives.h"
#include "data/files.h"

#include <QTemporaryDir>

#include <ranges>
#include <set>

namespace assay {

namespace fs = std::filesystem;

bool isFmu(const fs::path& file)
{
    return endingOf(file) == ".fmu";
}

UnpackedFmu::UnpackedFmu(fs::path file, const fs::path& place) : m_file(std::move(file))
{
    const fs::path parent = absolute(place.empty() ? fs::temp_directory_path() : place);
    makeFolder(parent);
    m_folder = std::make_unique<QTemporaryDir>(QString::fromStdString(parent / "fmu-XXXXXX"));
    if (!m_folder->isValid())
        fail({m_file}, "cannot write the file: %1", m_folder->errorString().toStdString());
    unpackArchive(m_file, folder());
    if (!exists(folder() / "modelDescription.xml"))
        fail({m_file}, "the archive has no '%1'", "modelDescription.xml");
    try {
        m_description = openFmu(folder())->description();
    } catch (const Error& error) {
        throw Error({.location = {m_file}, .message = error.diagnostic().message});
    }
    if (exists(folder() / m_description.binary))
        return;
    std::set<std::string> platforms;
    if (is_directory(folder() / "binaries"))
        for (const fs::directory_entry& entry : fs::directory_iterator(folder() / "binaries"))
            platforms.insert(entry.path().filename());
    fail({m_file}, "the FMU has no Linux binary (%1); it has binaries for: %2. Export it again for 64-bit Linux",
         m_description.binary, platforms.empty() ? Message("none") : Message("%1", join(platforms, ", ")));
}

UnpackedFmu::~UnpackedFmu() = default;

fs::path UnpackedFmu::folder() const
{
    return m_folder->path().toStdString();
}

void UnpackedFmu::requireFit(const System& system) const
{
    for (const std::string& name : system.names())
        if (m_description.find(name) == nullptr)
            fail(
                {m_file}, "the FMU has no scalar number '%1'; it has %2", name,
                join(m_description.variables | std::views::transform(&FmuVariable::name) | std::views::take(20), ", "));
    for (const Input& input : system.spaces.front().inputs) {
        if (input.kind == Input::Kind::Signal && m_description.find(input.name)->role != FmuVariable::Role::Input)
            fail({m_file}, "'%1' is no input of the FMU, so it cannot be a signal; list it under 'parameters'",
                 input.name);
        if (!m_description.find(input.name)->settable)
            fail({m_file}, "the FMU works '%1' out itself, so it cannot be set", input.name);
        if (!std::ranges::all_of(input.categories, [](const std::string& name) { return toNumber(name).has_value(); }))
            fail({m_file}, "an FMU takes numbers, so the 'values' of '%1' must be numbers", input.name);
    }
}

} // namespace assay
