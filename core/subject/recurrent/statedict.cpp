#include "subject/recurrent/statedict.h"

#include "base/diagnostic.h"
#include "data/safetensors.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace assay {
namespace {

/// Orders "layer2" before "layer10", and "lstm" before "lstm_1".
std::string sortKey(const std::string& name)
{
    static const QRegularExpression part(R"((\d+)|[^\W\d_]+)");
    std::string key;
    for (const QRegularExpressionMatch& match : part.globalMatch(QString::fromStdString(name)))
        key += (match.hasCaptured(1) ? match.captured().rightJustified(9, u'0') : match.captured()).toStdString() + " ";
    return key;
}

/// A file's tensors, which are taken out as they are placed.
class Shelf {
public:
    explicit Shelf(const std::filesystem::path& file) : m_file{file}, m_tensors(readSafetensors(file)) {}

    const Location& file() const { return m_file; }

    std::vector<QRegularExpressionMatch> matching(const QRegularExpression& pattern) const
    {
        std::vector<QRegularExpressionMatch> found;
        for (const std::string& name : m_tensors | std::views::keys)
            if (const QRegularExpressionMatch match = pattern.match(QString::fromStdString(name)); match.hasMatch())
                found.push_back(match);
        return found;
    }

    /// Empty if there is none.
    FloatArray take(const QString& name)
    {
        const auto entry = m_tensors.extract(name.toStdString());
        return entry ? std::move(entry.mapped()) : FloatArray();
    }

    FloatArray takeMatrix(const QString& name, bool transposed)
    {
        FloatArray matrix = take(name);
        if (matrix.shape.size() != 2 || matrix.values.empty())
            refuse(name.toStdString());
        return transposed ? permuted(std::move(matrix), {1, 0}) : matrix;
    }

    void requireEmpty() const
    {
        if (!m_tensors.empty())
            refuse(m_tensors.begin()->first);
    }

    [[noreturn]] void refuse(const std::string& name) const
    {
        fail(m_file,
             "'%1' is missing, or is no part of a plain RNN, GRU, LSTM or dense layer; bare weights do not say "
             "how it is used, so export the model as ONNX or TorchScript",
             name);
    }

private:
    Location m_file;
    Weights m_tensors;
};

/// By the layers' sort keys.
using Layers = std::map<std::string, RecurrentLayer>;

Cell cellOf(const Pass& pass, const Shelf& shelf)
{
    for (const Cell cell : {Cell::Tanh, Cell::Gru, Cell::Lstm})
        if (pass.fromState.outputs() == gateCount(cell) * pass.fromState.inputs())
            return cell;
    fail(shelf.file(), "recurrent weights of %1 x %2 are those of no plain RNN, GRU or LSTM", pass.fromState.outputs(),
         pass.fromState.inputs());
}

void add(Layers& layers, const QString& name, Cell cell, Pass pass)
{
    RecurrentLayer& layer = layers[sortKey(name.toStdString())];
    layer.cell = cell;
    const auto place = pass.reverse ? layer.passes.end() : layer.passes.begin();
    layer.passes.insert(place, std::move(pass));
}

void takePyTorchLayers(Shelf& shelf, Layers& layers)
{
    static const QRegularExpression pattern(R"(^(.*)weight_hh(_l\d+)?(_reverse)?$)");
    for (const QRegularExpressionMatch& match : shelf.matching(pattern)) {
        const auto name = [&match](const QString& part) {
            return match.captured(1) + part + match.captured(2) + match.captured(3);
        };
        Pass pass{.reverse = match.hasCaptured(3),
                  .fromInput = {shelf.takeMatrix(name("weight_ih"), false), shelf.take(name("bias_ih"))},
                  .fromState = {shelf.takeMatrix(name("weight_hh"), false), shelf.take(name("bias_hh"))}};
        const Cell cell = cellOf(pass, shelf);
        add(layers, match.captured(1) + match.captured(2), cell, std::move(pass));
    }
}

/// Keras has z r n, and a second row of biases if its GRU resets afterwards.
Cell adoptKerasGru(Pass& pass)
{
    const FloatArray biases = pass.fromInput.bias;
    const bool twoRows = biases.shape.size() == 2 && biases.shape.front() == 2;
    if (twoRows) {
        pass.fromInput.bias = FloatArray::listOf({std::from_range, biases.row(0)});
        pass.fromState.bias = FloatArray::listOf({std::from_range, biases.row(1)});
    }
    for (Dense* dense : {&pass.fromInput, &pass.fromState})
        *dense = {.weights = reordered(dense->weights, {1, 0, 2}), .bias = reordered(dense->bias, {1, 0, 2})};
    return twoRows || biases.values.empty() ? Cell::Gru : Cell::GruResetFirst;
}

void takeKerasLayers(Shelf& shelf, Layers& layers)
{
    static const QRegularExpression pattern(R"(^(.*)recurrent_kernel(:0)?$)");
    static const QRegularExpression direction("(forward|backward).*");
    for (const QRegularExpressionMatch& match : shelf.matching(pattern)) {
        const auto name = [&match](const QString& part) { return match.captured(1) + part + match.captured(2); };
        Pass pass{.reverse = match.captured(1).contains("backward"),
                  .fromInput = {shelf.takeMatrix(name("kernel"), true), shelf.take(name("bias"))},
                  .fromState = {.weights = shelf.takeMatrix(name("recurrent_kernel"), true)}};
        Cell cell = cellOf(pass, shelf);
        if (cell == Cell::Gru && pass.fromInput.outputs() == pass.fromState.outputs())
            cell = adoptKerasGru(pass);
        add(layers, match.captured(1).remove(direction), cell, std::move(pass));
    }
}

std::vector<Dense> takeDenseLayers(Shelf& shelf)
{
    static const QRegularExpression pattern(R"(^(.*?)(weight|kernel)(:0)?$)");
    std::map<std::string, Dense> layers;
    for (const QRegularExpressionMatch& match : shelf.matching(pattern))
        layers[sortKey(match.captured(1).toStdString()) + match.captured().toStdString().insert(0, " ")] = {
            .weights = shelf.takeMatrix(match.captured(), match.captured(2) == "kernel"),
            .bias = shelf.take(match.captured(1) + "bias" + match.captured(3))};
    return {std::from_range, layers | std::views::values};
}

/// Names need not tell the order, so the first order in which the shapes follow each other is taken.
template <typename Layer> bool sortIntoChain(std::vector<Layer>& layers, int (*inputsOf)(const Layer&))
{
    constexpr std::size_t mostToPermute = 7;
    std::vector order(std::from_range, std::views::iota(0UZ, layers.size()));
    const auto isGap = [&](std::size_t at, std::size_t next) { return layers[at].outputs() != inputsOf(layers[next]); };
    while (std::ranges::adjacent_find(order, isGap) != order.end())
        if (layers.size() > mostToPermute || !std::ranges::next_permutation(order).found)
            return false;
    layers = std::vector(std::from_range, order | std::views::transform([&](std::size_t at) { return layers[at]; }));
    return true;
}

} // namespace

BareModel readBareModel(const std::filesystem::path& file)
{
    Shelf shelf(file);
    Layers layers;
    takePyTorchLayers(shelf, layers);
    takeKerasLayers(shelf, layers);
    if (layers.empty())
        fail({file}, "these weights have no recurrent layer, and Assay runs no other model from bare weights");
    BareModel model{.layers = {std::from_range, layers | std::views::values}, .head = takeDenseLayers(shelf)};
    shelf.requireEmpty();
    if (!sortIntoChain<RecurrentLayer>(
            model.layers, [](const RecurrentLayer& layer) { return layer.passes.front().fromInput.inputs(); })
        || !sortIntoChain<Dense>(model.head, [](const Dense& layer) { return layer.inputs(); }) || model.head.empty())
        fail({file},
             "these weights are not recurrent layers and then dense layers, each reading the one before; export "
             "the model as ONNX or TorchScript");
    return model;
}

} // namespace assay
