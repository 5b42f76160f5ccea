#include "store/storedthings.h"

#include "store/optionaljson.h"

namespace assay {

// These names are the stored format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Box, left, top, right, bottom)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Facts::Instance, entity, values, present, numbers, name, box)

std::vector<std::uint8_t> packThings(const Labels& labels)
{
    if (!labels.facts.listed)
        return {};
    return nlohmann::json::to_cbor({{"things", labels.facts.instances},
                                    {"confirmed", labels.confirmedInstances},
                                    {"scene", labels.scene},
                                    {"target", labels.target}});
}

void unpackThings(const std::vector<std::uint8_t>& bytes, Labels& labels)
{
    labels.facts.listed = !bytes.empty();
    if (bytes.empty())
        return;
    const nlohmann::json stored = nlohmann::json::from_cbor(bytes);
    stored.at("things").get_to(labels.facts.instances);
    stored.at("confirmed").get_to(labels.confirmedInstances);
    stored.at("scene").get_to(labels.scene);
    stored.at("target").get_to(labels.target);
}

} // namespace assay
