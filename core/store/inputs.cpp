#include "store/inputs.h"

#include <algorithm>

namespace assay {

StoredInputs::Source& StoredInputs::sourceCalled(const std::string& name)
{
    Source& source = m_sources[name];
    if (source.data)
        return source;
    const auto described = std::ranges::find(m_project.data, name, &DataSource::name);
    if (described == m_project.data.end())
        fail({m_project.settingsFile()}, "the run used the data set '%1', which the project no longer has", name);
    source.data = std::make_unique<LabelledData>(*described, m_project.glossary, m_project.shape);
    return source;
}

Image StoredInputs::image(const Test& test)
{
    if (!test.item)
        return decodeImage(m_store.input(test.hash));
    auto& [data, itemsByName] = sourceCalled(test.item->source);
    std::size_t item = test.item->index;
    // Adding a file to a folder moves the items after it.
    if (item >= data->size() || data->name(item) != test.item->name) {
        for (std::size_t other = itemsByName.size(); other < data->size(); ++other)
            itemsByName[data->name(other)] = other;
        item = itemsByName.contains(test.item->name) ? itemsByName[test.item->name] : 0;
    }
    Image found = data->image(item);
    if (contentHash(found) != test.hash)
        fail({data->source().images.path}, "the item '%1' is gone or has changed since the run", test.item->name);
    return found;
}

std::string StoredInputs::png(const Test& test)
{
    return test.item ? encodePng(image(test)) : m_store.input(test.hash);
}

} // namespace assay
