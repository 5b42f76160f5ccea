#include "store/examples.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/files.h"

#include <algorithm>

namespace assay {

namespace fs = std::filesystem;

std::vector<std::string> exampleNames()
{
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(resourceFolder() / "examples"))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

void copyExample(const std::string& name, const fs::path& folder)
{
    if (!std::ranges::contains(exampleNames(), name))
        fail({}, "there is no example '%1'; the examples are %2", name, join(exampleNames(), ", "));
    requireUnused(folder);
    // File by file, so that the copies are writable even where Assay is installed read-only.
    const fs::path source = resourceFolder() / "examples" / name;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(source, fs::directory_options::follow_directory_symlink))
        if (entry.is_regular_file())
            writeFile(folder / entry.path().lexically_relative(source), readFile(entry.path()));
}

} // namespace assay
