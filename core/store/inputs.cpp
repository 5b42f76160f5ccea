#include "store/inputs.h"
#include "labeling/changes/changes.h"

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

Stimulus StoredInputs::input(const Test& test)
{
    return test.isChanged() ? ChangeRecipe::of(test.point).applyTo(original(test)) : original(test);
}

Stimulus StoredInputs::original(const Test& test)
{
    // A frozen suite brings its data items along.
    if (!test.item || m_store.hasInput(test.originalHash()))
        return decodeStimulus(m_store.input(test.originalHash()), m_project.subject.medium);
    auto& [data, itemsByName] = sourceCalled(test.item->source);
    if (test.flaw == Flaw::Unreadable)
        return data->standIn();
    std::size_t item = test.item->index;
    // Adding a file to a folder moves the items after it.
    if (item >= data->size() || data->name(item) != test.item->name) {
        for (std::size_t other = itemsByName.size(); other < data->size(); ++other)
            itemsByName[data->name(other)] = other;
        item = itemsByName.contains(test.item->name) ? itemsByName[test.item->name] : 0;
    }
    Stimulus found = data->input(item);
    if (contentHash(found) != test.originalHash())
        fail({data->source().inputs.path}, "the item '%1' is gone or has changed since the run", test.item->name);
    return found;
}

std::string StoredInputs::file(const Test& test)
{
    return test.item ? encodeStimulus(input(test)) : m_store.input(test.hash);
}

} // namespace assay
