#include "support/drifts.h"

#include "data/files.h"
#include "data/safetensors.h"

#include <fstream>

namespace assay::drifts {
namespace {

FloatArray identityTimes(float factor)
{
    return {.shape = {3, 3}, .values = {factor, 0, 0, 0, factor, 0, 0, 0, factor}};
}

void writeSeries(const std::filesystem::path& folder)
{
    const std::array names{"x", "y", "z"};
    for (int number = 0; number < 600; ++number) {
        Random random(1, folder.filename().string(), number);
        Series series{.width = 3, .values = std::vector<float>(3 * (10 + random.below(15)))};
        for (int at = 0; float& value : series.values)
            value = static_cast<float>(random.normal() + (at++ % 3 == number % 3 ? 0.5 : 0));
        makeFolder(folder / names.at(number % 3));
        std::ofstream(folder / names.at(number % 3) / std::format("{}.npy", number), std::ios::binary)
            << encodeNpy(series);
    }
}

} // namespace

Project writeProject(const std::filesystem::path& folder)
{
    writeSeries(folder / "train");
    writeSeries(folder / "test");
    writeSafetensors(folder / "model.safetensors", {{"rnn.weight_ih_l0", identityTimes(0.03F)},
                                                    {"rnn.weight_hh_l0", identityTimes(1)},
                                                    {"head.weight", identityTimes(16)}});
    writeFile(folder / "assay.toml",
              "[subject]\nmodel = 'model.safetensors'\nclasses = ['x', 'y', 'z']\npooling = 'last'\n"
              "cell_activation = 'tanh'\n[[data]]\nrole = 'train'\nseries = 'train'\n"
              "[[data]]\nrole = 'test'\nseries = 'test'\n[transformations]\nnoise = [0, 1]\n");
    writeFile(folder / "glossary.toml",
              "[[entity]]\nname = 'series'\n[[feature]]\nname = 'drift'\nclass = true\nphrases = ['drifts in {}']\n");
    writeFile(folder / "requirements.snl", "X: If the series drifts in x, then the model shall label it as x.\n");
    return openProject(folder);
}

} // namespace assay::drifts
