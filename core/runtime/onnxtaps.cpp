#include "runtime/onnxtaps.h"

#include "base/diagnostic.h"
#include "base/text.h"
#include "data/files.h"

#include <onnx/onnx_pb.h>

#include <algorithm>
#include <fstream>

namespace assay {
namespace {

bool isRecurrent(const onnx::NodeProto& node)
{
    return node.op_type() == "RNN" || node.op_type() == "GRU" || node.op_type() == "LSTM";
}

const onnx::AttributeProto& attributeOf(const onnx::NodeProto& node, std::string_view name)
{
    const auto found = std::ranges::find(node.attribute(), name, &onnx::AttributeProto::name);
    return found == node.attribute().end() ? onnx::AttributeProto::default_instance() : *found;
}

std::string inputOf(const onnx::NodeProto& node, int position)
{
    return position < node.input_size() ? node.input(position) : "";
}

Cell cellOf(const onnx::NodeProto& node, const Location& file)
{
    std::string activations = lowered(join(attributeOf(node, "activations").strings(), ", "));
    const auto are = [&activations](const std::string& usual) {
        return activations.empty() || activations == usual || activations == usual + ", " + usual;
    };
    if (attributeOf(node, "clip").has_f() || attributeOf(node, "input_forget").i() != 0 || !inputOf(node, 7).empty())
        fail(file, "the %1 has peepholes, clipping or coupled gates, which Assay does not support", node.op_type());
    if (node.op_type() == "LSTM" && are("sigmoid, tanh, tanh"))
        return Cell::Lstm;
    if (node.op_type() == "GRU" && are("sigmoid, tanh"))
        return attributeOf(node, "linear_before_reset").i() != 0 ? Cell::Gru : Cell::GruResetFirst;
    if (node.op_type() == "RNN" && (are("tanh") || are("relu")))
        return are("tanh") ? Cell::Tanh : Cell::Relu;
    fail(file, "the %1 has the activations %2, which Assay does not support", node.op_type(), activations);
}

/// Makes values into outputs of the graph, as floats.
class Tapper {
public:
    explicit Tapper(onnx::GraphProto& graph) : m_graph(graph) {}

    std::string operator()(const std::string& value) const
    {
        if (value.empty())
            return "";
        const std::string name = std::format("assay tap {}", m_graph.output_size());
        onnx::NodeProto& cast = *m_graph.add_node();
        cast.set_op_type("Cast");
        cast.add_input(value);
        cast.add_output(name);
        onnx::AttributeProto& type = *cast.add_attribute();
        type.set_name("to");
        type.set_type(onnx::AttributeProto::INT);
        type.set_i(onnx::TensorProto::FLOAT);
        onnx::ValueInfoProto& output = *m_graph.add_output();
        output.set_name(name);
        output.mutable_type()->mutable_tensor_type()->set_elem_type(onnx::TensorProto::FLOAT);
        return name;
    }

private:
    onnx::GraphProto& m_graph;
};

std::string biasOf(const onnx::NodeProto& product, const onnx::GraphProto& graph)
{
    if (product.op_type() == "Gemm")
        return inputOf(product, 2);
    for (const onnx::NodeProto& node : graph.node())
        if (node.op_type() == "Add" && std::ranges::contains(node.input(), product.output(0)))
            return inputOf(node, node.input(0) == product.output(0) ? 1 : 0);
    return "";
}

/// The values of one index of the first axis.
FloatArray sliceOf(const FloatArray& array, std::size_t index)
{
    if (array.values.empty())
        return {};
    return {.shape = {array.shape.begin() + 1, array.shape.end()}, .values = {std::from_range, array.row(index)}};
}

RecurrentLayer layerOf(const OnnxTaps::RecurrentNode& node, const Weights& values)
{
    // ONNX has i o f g, and z r n.
    static const std::map<int, std::vector<int>> orders{{1, {0}}, {3, {1, 0, 2}}, {4, {0, 2, 3, 1}}};
    const std::vector<int>& order = orders.at(gateCount(node.cell));
    RecurrentLayer layer{.cell = node.cell};
    for (std::int64_t direction = 0; direction < values.at(node.inputWeights).shape.at(0); ++direction) {
        const auto part = [&](const std::string& name) {
            return name.empty() ? FloatArray() : sliceOf(values.at(name), direction);
        };
        FloatArray biases = part(node.biases);
        biases.shape = {2, std::ssize(biases.values) / 2};
        layer.passes.push_back(
            {.reverse = direction == 1 || node.direction == "reverse",
             .fromInput = {reordered(part(node.inputWeights), order), reordered(sliceOf(biases, 0), order)},
             .fromState = {reordered(part(node.stateWeights), order), reordered(sliceOf(biases, 1), order)},
             .firstHidden = sliceOf(part(node.firstHidden), 0),
             .firstMemory = sliceOf(part(node.firstMemory), 0)});
    }
    return layer;
}

} // namespace

OnnxTaps::OnnxTaps(const std::filesystem::path& file)
{
    onnx::ModelProto model;
    if (!model.ParseFromString(readFile(file)))
        fail({file}, "this is not an ONNX model, or it is damaged");
    onnx::GraphProto& graph = *model.mutable_graph();
    const Tapper tap(graph);
    for (int at = 0, count = graph.node_size(); at < count; ++at) {
        onnx::NodeProto& node = *graph.mutable_node(at);
        if (node.op_type() == "Loop" || node.op_type() == "Scan")
            fail({file},
                 "the model steps through time in a %1 node, and Assay follows only RNN, GRU and LSTM nodes; a "
                 "program can return the states of any model",
                 node.op_type());
        if (isRecurrent(node)) {
            if (node.output_size() == 0)
                node.add_output();
            if (node.output(0).empty())
                node.set_output(0, std::format("assay output {}", at));
            if (attributeOf(node, "layout").i() != 0)
                fail({file}, "the %1 has the batch first, which ONNX Runtime does not run; export it with layout 0",
                     node.op_type());
            m_head.clear();
            m_recurrent.push_back({.cell = cellOf(node, {file}),
                                   .direction = attributeOf(node, "direction").s(),
                                   .input = tap(inputOf(node, 0)),
                                   .output = tap(node.output(0)),
                                   .inputWeights = tap(inputOf(node, 1)),
                                   .stateWeights = tap(inputOf(node, 2)),
                                   .biases = tap(inputOf(node, 3)),
                                   .firstHidden = tap(inputOf(node, 5)),
                                   .firstMemory = tap(inputOf(node, 6))});
        } else if (!m_recurrent.empty() && (node.op_type() == "Gemm" || node.op_type() == "MatMul")) {
            m_head.push_back({.weights = tap(inputOf(node, 1)),
                              .bias = tap(biasOf(node, graph)),
                              .outputsFirst = attributeOf(node, "transB").i() != 0});
        }
    }
    m_model = model.SerializeAsString();
}

std::vector<std::string> OnnxTaps::names(bool withWeights) const
{
    std::vector<std::string> all;
    for (const RecurrentNode& node : m_recurrent) {
        all.append_range(std::array{node.input, node.output});
        if (withWeights)
            all.append_range(
                std::array{node.inputWeights, node.stateWeights, node.biases, node.firstHidden, node.firstMemory});
    }
    for (const DenseNode& node : m_head)
        if (withWeights)
            all.append_range(std::array{node.weights, node.bias});
    std::erase(all, "");
    return all;
}

Insight OnnxTaps::insightFrom(const Weights& values) const
{
    Insight insight;
    for (const RecurrentNode& node : m_recurrent) {
        // ONNX has steps x inputs x columns, and steps x directions x inputs x units.
        RecurrentCall call{.input = permuted(values.at(node.input), {1, 0, 2}),
                           .output = permuted(values.at(node.output), {2, 0, 1, 3})};
        if (values.contains(node.inputWeights))
            call.layers.push_back(layerOf(node, values));
        insight.calls.push_back(std::move(call));
    }
    for (const DenseNode& node : m_head)
        if (values.contains(node.weights) && values.at(node.weights).shape.size() == 2)
            insight.head.push_back(
                {.weights = node.outputsFirst ? values.at(node.weights) : permuted(values.at(node.weights), {1, 0}),
                 .bias = node.bias.empty() ? FloatArray() : values.at(node.bias)});
    return insight;
}

std::set<std::string> externalFilesIn(const std::string& model)
{
    onnx::ModelProto parsed;
    std::set<std::string> files;
    if (model.contains("location") && parsed.ParseFromString(model))
        for (const onnx::TensorProto& tensor : parsed.graph().initializer())
            for (const onnx::StringStringEntryProto& entry : tensor.external_data())
                if (entry.key() == "location")
                    files.insert(entry.value());
    return files;
}

bool hasRecurrentNode(const std::filesystem::path& file)
{
    onnx::ModelProto model;
    std::ifstream stream(file, std::ios::binary);
    return model.ParseFromIstream(&stream) && std::ranges::any_of(model.graph().node(), isRecurrent);
}

} // namespace assay
