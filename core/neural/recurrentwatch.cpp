#include "neural/recurrentwatch.h"

#include "base/diagnostic.h"
#include "neural/tensors.h"

#include <ATen/record_function.h>
#include <c10/util/ScopeExit.h>

namespace assay::neural {
namespace {

struct Operation {
    std::string name;
    std::vector<c10::IValue> inputs;
    at::Tensor output;
};

const std::map<std::string, Cell, std::less<>>& cells()
{
    static const std::map<std::string, Cell, std::less<>> all{{"aten::rnn_tanh", Cell::Tanh},
                                                              {"aten::rnn_relu", Cell::Relu},
                                                              {"aten::gru", Cell::Gru},
                                                              {"aten::lstm", Cell::Lstm}};
    return all;
}

bool isForeignCell(std::string_view name)
{
    return name.ends_with("_cell") || name.starts_with("aten::quantized_lstm")
           || name.starts_with("aten::quantized_gru");
}

/// LibTorch's observers are plain functions, so they find their records here.
struct Records {
    std::vector<Operation> operations;
    bool inside = false; ///< The operators that a watched one is made of do not count.
};

Records& records()
{
    thread_local Records ofThread;
    return ofThread;
}

std::unique_ptr<at::ObserverContext> begin(const at::RecordFunction& function)
{
    const std::string_view name = function.name();
    if (records().inside || (!cells().contains(name) && name != "aten::linear" && !isForeignCell(name)))
        return nullptr;
    records().operations.push_back({.name = std::string(name), .inputs = {std::from_range, function.inputs()}});
    records().inside = true;
    struct Watched : at::ObserverContext {};
    return std::make_unique<Watched>();
}

void end(const at::RecordFunction& function, at::ObserverContext* watched)
{
    if (watched == nullptr)
        return;
    records().inside = false;
    // A copy, as the model may go on to change it in place.
    if (!function.outputs().empty())
        records().operations.back().output = function.outputs().front().toTensor().clone();
}

/// The arguments of aten::lstm and its kin, for a padded or a packed batch.
class Arguments {
public:
    explicit Arguments(const Operation& operation) : m_inputs(operation.inputs), m_packed(m_inputs.at(3).isList()) {}

    at::Tensor byInput(const at::Tensor& steps) const
    {
        if (m_packed)
            return steps.reshape({m_inputs[1].toTensor().size(0), -1, steps.size(-1)}).transpose(0, 1);
        return m_inputs.at(8).toBool() ? steps : steps.transpose(0, 1);
    }

    std::vector<RecurrentLayer> layers(Cell cell) const
    {
        const std::vector<at::Tensor> first =
            cell == Cell::Lstm ? argument(1).toTensorVector() : std::vector{argument(1).toTensor()};
        const std::vector<at::Tensor> parameters = argument(2).toTensorVector();
        const bool biased = argument(3).toBool();
        const std::int64_t directions = argument(7).toBool() ? 2 : 1;
        const std::int64_t each = biased ? 4 : 2;
        std::vector<RecurrentLayer> all(argument(4).toInt(), {.cell = cell});
        if (std::ssize(parameters) != std::ssize(all) * directions * each)
            fail({}, "the LSTM has a projection (proj_size), which Assay does not support");
        for (std::int64_t pass = 0; pass < std::ssize(all) * directions; ++pass) {
            const auto dense = [&](int part) {
                return Dense{.weights = arrayOf(parameters[(pass * each) + part]),
                             .bias = biased ? arrayOf(parameters[(pass * each) + part + 2]) : FloatArray()};
            };
            all[pass / directions].passes.push_back(
                {.reverse = pass % directions == 1,
                 .fromInput = dense(0),
                 .fromState = dense(1),
                 .firstHidden = arrayOf(first.front()[pass][0]),
                 .firstMemory = cell == Cell::Lstm ? arrayOf(first.back()[pass][0]) : FloatArray()});
        }
        return all;
    }

private:
    const c10::IValue& argument(std::size_t position) const { return m_inputs.at(position + (m_packed ? 1 : 0)); }

    const std::vector<c10::IValue>& m_inputs;
    bool m_packed;
};

} // namespace

Insight watchRecurrence(const std::function<FloatArray()>& work, bool withWeights)
{
    records() = {};
    const at::CallbackHandle handle =
        at::addThreadLocalCallback(at::RecordFunctionCallback(begin, end).needsInputs(true).needsOutputs(true));
    const auto watching = c10::make_scope_exit([handle] { at::removeCallback(handle); });
    Insight insight{.outputs = work()};
    for (const Operation& operation : std::exchange(records().operations, {})) {
        if (isForeignCell(operation.name))
            fail({},
                 "the model uses %1, and Assay follows only whole RNN, GRU and LSTM layers; a program can return the "
                 "states of any model",
                 operation.name);
        if (const auto cell = cells().find(operation.name); cell != cells().end()) {
            const Arguments arguments(operation);
            insight.head.clear();
            insight.calls.push_back(
                {.layers = withWeights ? arguments.layers(cell->second) : std::vector<RecurrentLayer>(),
                 .input = arrayOf(arguments.byInput(operation.inputs.front().toTensor())),
                 .output = arrayOf(arguments.byInput(operation.output))});
        } else if (withWeights && operation.inputs.at(1).toTensor().dim() == 2) {
            const c10::IValue& bias = operation.inputs.at(2);
            insight.head.push_back(
                {.weights = arrayOf(operation.inputs[1].toTensor()),
                 .bias = bias.isTensor() && bias.toTensor().defined() ? arrayOf(bias.toTensor()) : FloatArray()});
        }
    }
    return insight;
}

} // namespace assay::neural
