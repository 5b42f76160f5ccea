#include "base/random.h"
#include "data/files.h"
#include "data/safetensors.h"
#include "store/projectsubject.h"
#include "subject/recurrent/tappedmodel.h"
#include "support/drifts.h"
#include "support/onnxwriter.h"
#include "support/suite.h"

#include <hwy/targets.h>
#include <onnx/defs/parser.h>

namespace assay {
namespace {

constexpr int columns = 3;
constexpr int classes = 2;

FloatArray noise(std::vector<std::int64_t> shape, std::uint64_t seed)
{
    Random random(seed, "noise");
    FloatArray array{.values = std::vector<float>(std::ranges::fold_left(shape, 1L, std::multiplies()))};
    std::ranges::generate(array.values, [&random] { return static_cast<float>(0.4 * random.normal()); });
    array.shape = std::move(shape);
    return array;
}

/// Of several lengths, and more than one batch of them.
std::vector<Stimulus> someSeries()
{
    std::vector<Stimulus> all(31);
    for (auto [number, series] : std::views::enumerate(all))
        series = Series{.width = columns, .values = noise({1 + (number * 5 % 9), columns}, number).values};
    return all;
}

/// One recurrent node and a dense layer on its final states, in ONNX's own text form.
struct Graph {
    std::string type;
    std::string attributes;
    std::int64_t directions = 1;
    std::int64_t units = 19;
    std::string before = "t = Transpose <perm = [1, 0, 2]> (x)";
    std::string lengths;

    Weights weights() const
    {
        const std::int64_t gates = units * std::map<std::string, int>{{"RNN", 1}, {"GRU", 3}, {"LSTM", 4}}.at(type);
        return {{"W", noise({directions, gates, columns}, 1)},
                {"R", noise({directions, gates, units}, 2)},
                {"B", noise({directions, 2 * gates}, 3)},
                {"D", noise({directions * units, classes}, 4)}};
    }

    std::string bytes() const
    {
        std::string constants = "int32[1] two = {2}";
        for (const auto& [name, array] : weights())
            constants += std::format(", float{} {} = {{{:n:.9f}}}", array.shape, name, array.values);
        const std::string text = std::format(
            R"(<ir_version: 8, opset_import: ["" : 14]> g (float[{0}, T, {1}] x) => (float[{0}, {2}] scores) <{3}> {{
                {4}
                y, h = {5} <hidden_size = {6}{7}> (t, W, R, B{8})
                byInput = Transpose <perm = [1, 0, 2]> (h)
                flat = Flatten (byInput)
                scores = MatMul (flat, D)
            }})",
            lengths.empty() ? "N" : "1", columns, classes, constants, before, type, units, attributes, lengths);
        onnx::ModelProto model;
        if (const auto status = onnx::OnnxParser::Parse(model, text.c_str()); !status.IsOK())
            throw std::invalid_argument(status.ErrorMessage());
        return model.SerializeAsString();
    }
};

struct Response {
    std::vector<float> states;
    std::vector<float> scores;
    std::string description;
};

Response responseOf(const SubjectSettings& settings, const std::vector<Stimulus>& inputs, std::size_t width = SIZE_MAX)
{
    const RecurrentModel model(settings, std::span(inputs).first(4));
    Response response{.description = model.description().text()};
    model.unroll(
        inputs.size(), [&inputs](std::size_t at) { return inputs[at]; },
        [&](std::size_t, ConstRows states, std::span<const float> scores) {
            for (std::size_t step = 0; step < states.count; ++step)
                response.states.append_range(std::span(states[step], std::min(width, model.width())));
            response.scores.append_range(scores);
        });
    return response;
}

std::vector<float> ownScoresOf(const SubjectSettings& settings, const std::vector<Stimulus>& inputs)
{
    std::vector<float> scores;
    for (const Answer& answer : openSubject(settings, shapeOf(inputs[1]), "cpu")->answer(inputs, {}))
        scores.append_range(answer.output);
    return scores;
}

class RecurrentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allFormatsGivePyTorchsStates_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("extension");
        for (const char* cell : {"rnn", "gru", "lstm"})
            for (const char* extension : {".onnx", ".pt", ".safetensors"})
                QTest::addRow("%s%s", cell, extension) << cell << extension;
    }

    void allFormatsGivePyTorchsStates()
    {
        ASSAY_NEEDS_DATA();
        QFETCH(QString, cell);
        QFETCH(QString, extension);
        const std::string stem = referenceData() / "models/recurrent" / cell.toStdString();
        const DataSource digits{.role = Role::Test,
                                .inputs = {referenceData() / "mnist/t10k-images-idx3-ubyte.gz"},
                                .labels = DataFile{referenceData() / "mnist/t10k-labels-idx1-ubyte.gz"}};
        Project project = parseProject(m_scratch.path(), "[subject]\nclasses = 10", "");
        project.subject.model = stem + extension.toStdString();
        project.data = {digits};
        const Response response =
            responseOf(settledSubject(project), DataPool({digits}, {}, {}).inputs(Items{0, 1, 2, 3, 4, 5, 6, 7}), 64);
        const Weights expected = readSafetensors(stem + ".expected.safetensors");
        for (const auto& [ours, name] : {std::pair(response.states, "top_layer_h"), {response.scores, "scores"}})
            QVERIFY2(std::ranges::equal(ours, expected.at(name).values,
                                        [](float one, float other) { return std::abs(one - other) < 1e-4; }),
                     name);
    }

    void cellsAgreeWithOnnxRuntimeOnEveryProcessor()
    {
        const std::vector<Graph> graphs{
            {.type = "RNN"},
            {.type = "RNN", .attributes = R"(, activations = ["Relu"])", .units = 5},
            {.type = "GRU", .units = 33},
            {.type = "GRU", .attributes = R"(, linear_before_reset = 1, direction = "reverse")"},
            {.type = "GRU", .attributes = R"(, direction = "bidirectional")", .directions = 2, .units = 16},
            {.type = "LSTM", .attributes = R"(, direction = "bidirectional")", .directions = 2},
            {.type = "LSTM", .units = 1}};
        const auto restore = qScopeGuard([] { hwy::DisableTargets(0); });
        for (const std::int64_t below : {HWY_AVX3, HWY_AVX2, HWY_SSE2}) {
            hwy::DisableTargets(below - 1);
            for (const Graph& graph : graphs) {
                const Response response = responseOf(settingsOf(graph), someSeries());
                QVERIFY2(!response.description.contains("runtime"), (graph.type + graph.attributes).c_str());
                QCOMPARE_LT(differenceBetween(response.scores, ownScoresOf(settingsOf(graph), someSeries())), 1e-4);
            }
        }
    }

    void layersInFrontAreLeftToTheRuntime()
    {
        // Ordinary inputs pass this clamp as they are.
        const Graph clamped{.type = "GRU",
                            .before = R"(low = Constant <value_float = -1.6> () high = Constant <value_float = 1.6> ()
                                                       c = Clip (x, low, high) t = Transpose <perm = [1, 0, 2]> (c))"};
        std::vector<Stimulus> inputs = someSeries();
        inputs.front() = Series{.width = columns, .values = noise({40, columns}, 9).values};
        std::vector<Stimulus> tamed = inputs;
        std::get<Series>(inputs.back()).values.front() = 50;
        std::get<Series>(tamed.back()).values.front() = 1.6F;
        const Response response = responseOf(settingsOf(clamped), inputs);
        ASSAY_CONTAINS(response.description, "runtime");
        QCOMPARE_LT(differenceBetween(response.states, responseOf(settingsOf({.type = "GRU"}), tamed).states), 1e-5);
    }

    void kerasLayoutGivesWhatOnnxGives()
    {
        // The two order a GRU's gates alike.
        for (const bool resetAfter : {true, false}) {
            const Graph graph{.type = "GRU", .attributes = std::format(", linear_before_reset = {:d}", resetAfter)};
            Weights onnx = graph.weights();
            for (const char* name : {"W", "R"})
                onnx[name].shape.erase(onnx[name].shape.begin());
            FloatArray bias{.shape = {2, 3 * graph.units}, .values = onnx["B"].values};
            if (!resetAfter)
                bias = FloatArray::listOf(
                    {std::from_range, std::views::zip_transform(std::plus(), bias.row(0), bias.row(1))});
            SubjectSettings keras = bareSettingsOf({{"gru/kernel:0", permuted(onnx["W"], {1, 0})},
                                                    {"gru/recurrent_kernel:0", permuted(onnx["R"], {1, 0})},
                                                    {"gru/bias:0", bias},
                                                    {"dense/kernel:0", onnx["D"]}});
            ASSAY_CONTAINS(errorOf([&] { responseOf(keras, someSeries()); }), R"(the usual is pooling = "last")");
            keras.reading.pooling = Pooling::Last;
            QCOMPARE_LT(
                differenceBetween(responseOf(keras, someSeries()).scores, ownScoresOf(settingsOf(graph), someSeries())),
                1e-4);
        }
    }

    void labelledDataSettlesWhatBareWeightsLeaveOpen()
    {
        Project project = drifts::writeProject(m_scratch / "drifts");
        const WeightReading truth = std::exchange(project.subject.reading, {});
        QCOMPARE(settledSubject(project).reading.text(), truth.text());
    }

    void whatCannotBeFollowedIsRefused()
    {
        const auto problemOf = [](const SubjectSettings& settings) {
            return errorOf([&] { responseOf(settings, someSeries()); });
        };
        ASSAY_CONTAINS(
            problemOf(settingsOf({.type = "GRU", .attributes = R"(, activations = ["HardSigmoid", "Tanh"])"})),
            "hardsigmoid");
        ASSAY_CONTAINS(problemOf(settingsOf({.type = "LSTM", .attributes = ", clip = 1.0"})), "clipping");
        const std::vector<Stimulus> nine(4, someSeries()[7]);
        ASSAY_CONTAINS(errorOf([&] { responseOf(settingsOf({.type = "GRU", .lengths = ", two"}), nine); }),
                       "import check failed");
        SubjectSettings linear = settingsOf({.type = "RNN"});
        m_scratch.write("model.onnx", linearOnnx({-1, 9, columns}, std::vector<float>(54), {0, 0}));
        ASSAY_CONTAINS(errorOf([&] { responseOf(linear, nine); }), "no recurrent layer");

        Weights bare{{"head.weight", noise({classes, 4}, 0)}};
        ASSAY_CONTAINS(problemOf(bareSettingsOf(bare)), "no recurrent layer");
        bare.insert({{"rnn.weight_ih_l0", noise({8, columns}, 0)}, {"rnn.weight_hh_l0", noise({8, 4}, 0)}});
        ASSAY_CONTAINS(problemOf(bareSettingsOf(bare)), "8 x 4 are those of no plain");
        bare["rnn.weight_ih_l0"] = noise({4, columns}, 0);
        bare["rnn.weight_hh_l0"] = noise({4, 4}, 0);
        bare["norm.weight"] = noise({4}, 0);
        ASSAY_CONTAINS(problemOf(bareSettingsOf(bare)), "'norm.weight'");
    }

    void programReturnsItsOwnStates()
    {
        m_scratch.write("sums.py", R"(
import itertools, json, sys
for line in sys.stdin:
    request = json.loads(line)
    rows, values = request["shape"][0], request["values"]
    size = len(values) // rows
    states = [[[total] for total in itertools.accumulate(values[at * size:(at + 1) * size:3])] for at in range(rows)]
    reply = {"values": [[each[-1][0], 0] for each in states]}
    print(json.dumps(reply | ({"states": states} if request.get("states") and sys.argv[1:] else {})), flush=True)
)");
        SubjectSettings settings = bareSettingsOf({{"x", noise({1}, 0)}});
        settings.model.clear();
        settings.command = {"python3", "sums.py"};
        const std::vector<Stimulus> inputs(4, Series{.width = columns, .values = {1, 0, 0, 2, 0, 0}});
        ASSAY_CONTAINS(errorOf([&] { responseOf(settings, inputs); }), "returned no 'states'");
        settings.command.emplace_back("with states");
        QCOMPARE(responseOf(settings, inputs).states, (std::vector<float>{1, 3, 1, 3, 1, 3, 1, 3}));
    }

private:
    SubjectSettings settingsFor(const std::filesystem::path& model) const
    {
        return {.model = model,
                .folder = m_scratch.path(),
                .outputs = {.classes = {"a", "b"}},
                .medium = Medium::Series,
                .divide = 1};
    }

    SubjectSettings settingsOf(const Graph& graph) const
    {
        return settingsFor(m_scratch.write("model.onnx", graph.bytes()));
    }

    SubjectSettings bareSettingsOf(const Weights& weights) const
    {
        writeSafetensors(m_scratch / "model.safetensors", weights);
        return settingsFor(m_scratch / "model.safetensors");
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<RecurrentTest>();

} // namespace
} // namespace assay

#include "recurrenttest.moc"
