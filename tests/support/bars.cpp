#include "support/bars.h"

#include "base/random.h"
#include "data/files.h"
#include "support/onnxwriter.h"

#include <fstream>

namespace assay::bars {
namespace {

constexpr int side = 16;
constexpr int middle = side / 2;

Image draw(bool upright, bool dim, Random& random)
{
    Image image{.shape = {.width = side, .height = side, .channels = 1}};
    const int first = middle - static_cast<int>(random.below(3));
    const int last = middle + static_cast<int>(random.below(3));
    const std::size_t level = dim ? 50 + random.below(30) : 170 + random.below(70);
    for (int at = 0; at < side * side; ++at) {
        const int across = upright ? at % side : at / side;
        image.pixels.push_back(random.below(10) + (across >= first && across <= last ? level : 0));
    }
    return image;
}

} // namespace

std::string model(bool faulty)
{
    std::vector<float> weights;
    for (int at = 0; at < side * side; ++at)
        weights.insert(weights.end(), {at / side == middle ? 1.0F : 0.0F, at % side == middle ? 1.0F : 0.0F});
    return linearOnnx({-1, 1, side, side}, weights, {faulty ? 6.0F : 0.0F, 0});
}

void writeImages(const std::filesystem::path& folder, int count, std::uint64_t seed)
{
    Random random(seed, "bars");
    std::string table = "file,label,shade\n";
    for (int item = 0; item < count; ++item) {
        const bool upright = item % 2 == 1;
        const bool dim = item % 8 < 2;
        const std::string label = upright ? "upright" : "flat";
        const std::string file = label + "/" + std::to_string(item) + ".png";
        makeFolder(folder / label);
        std::ofstream(folder / file, std::ios::binary) << encodePng(draw(upright, dim, random));
        table += csvLine({file, label, dim ? "dim" : "bright"});
    }
    writeFile(folder / "table.csv", table);
}

Project writeProject(const std::filesystem::path& folder, int count)
{
    writeImages(folder / "images", count);
    writeFile(folder / "model.onnx", model(true));
    writeFile(folder / "healthy.onnx", model(false));
    writeFile(folder / "assay.toml", R"([subject]
model = "model.onnx"
classes = ["flat", "upright"]

[[data]]
role = "test"
images = "images/table.csv"
)");
    writeFile(folder / "glossary.toml", R"([[entity]]
name = "bar"

[[feature]]
name = "direction"
class = true

[[feature]]
name = "shade"
terms = ["dim", "bright"]
)");
    writeFile(folder / "requirements.snl", R"(Flat: If the bar is flat, then the model shall label it as flat.
Dim: If the bar is dim, then the model shall label it correctly.
Bright: If the bar is upright and bright, then the model shall label it as upright.
)");
    return openProject(folder);
}

} // namespace assay::bars
