#include "subject/subject.h"
#include "data/dataset.h"
#include "runtime/worker.h"
#include "support/onnxwriter.h"
#include "support/suite.h"

namespace assay {
namespace {

using Extents = std::vector<std::int64_t>;

Image ramp()
{
    Image image{.shape = {.width = 4, .height = 2, .channels = 3}};
    while (image.pixels.size() < image.shape.size())
        image.pixels.push_back(image.pixels.size());
    return image;
}

class SubjectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void arrangesPixelsAsTheFileSays_data()
    {
        QTest::addColumn<Extents>("extents");
        QTest::addColumn<int>("level");
        QTest::newRow("NCHW") << Extents{-1, 3, 2, 4} << 3;
        QTest::newRow("NHWC") << Extents{-1, 2, 4, 3} << 1;
        QTest::newRow("flat") << Extents{-1, 24} << 3;
        QTest::newRow("batch of one") << Extents{1, 3, 2, 4} << 3;
        QTest::newRow("batch of four") << Extents{4, 3, 2, 4} << 3;
    }

    void arrangesPixelsAsTheFileSays()
    {
        QFETCH(Extents, extents);
        QFETCH(int, level);
        const std::vector<Answer> answers = open(extents, 0)->answer(std::vector<Stimulus>(5, ramp()), {});
        QCOMPARE(answers.size(), 5U);
        QCOMPARE(answers.back().output, std::vector{((static_cast<float>(level) / 2) - 1) / 4});
    }

    void wrongShapeIsRefused()
    {
        ASSAY_CONTAINS(errorOf([this] { open({-1, 1, 4, 6}, 0); }),
                       "the model takes [?, 1, 4, 6], and the project has 4x2 colour images");
    }

    void nanIsAnErrorAndNoOutput()
    {
        const Answer answer = open({-1, 24}, NAN)->answer(std::vector<Stimulus>(1, ramp()), {}).front();
        QVERIFY(answer.output.empty());
        ASSAY_CONTAINS(answer.error, "NaN");
    }

    void stoppedJobIsNoErrorOfTheModel()
    {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, open({-1, 24}, 0)->answer(std::vector<Stimulus>(1, ramp()), {.stop = stop.get_token()}));
    }

    void damagedFilesAreNamed()
    {
        for (const char* name : {"bad.onnx", "bad.pt"})
            ASSAY_CONTAINS(
                errorOf([&] { openSubject({.model = m_scratch.write(name, "no model")}, ramp().shape, "cpu"); }),
                "damaged");
    }

    void torchScriptAgreesWithOnnx()
    {
        ASSAY_NEEDS_DATA();
        const std::vector digits{
            openDataset({.inputs = {referenceData() / "mnist/t10k-images-idx3-ubyte.gz"}})->input(0)};
        const auto scores = [&digits](const char* file) {
            const SubjectSettings settings{.model = referenceData() / "models/digits" / file,
                                           .outputs = {.classes = std::vector<std::string>(10)}};
            return openSubject(settings, shapeOf(digits.front()), "cpu")->answer(digits, {}).front().output;
        };
        QCOMPARE(predictedLabel(scores("cnn-healthy.pt")), 7);
        QVERIFY(std::ranges::equal(scores("cnn-healthy.pt"), scores("cnn-healthy.onnx"),
                                   [](float one, float other) { return std::abs(one - other) < 1e-3; }));
    }

    void workerThatCrashesOrHangsIsAnError()
    {
        const auto call = [](const std::string& script) {
            return errorOf([&] {
                WorkerPool({.command = {"sh", "-c", script}, .timeoutSeconds = 0.2})
                    .call({.array = FloatArray::listOf({1})});
            });
        };
        QCOMPARE(call("echo starting; exec cat"), std::string("no error"));
        ASSAY_CONTAINS(call("read request; echo no licence >&2; exit 7"), "crashed (exit status 7)\nno licence");
        ASSAY_CONTAINS(call("sleep 60"), "did not answer in time");
    }

private:
    /// A model that gives the second number of its input, plus the bias.
    std::unique_ptr<Subject> open(const Extents& extents, float bias) const
    {
        std::vector<float> weights(24);
        weights[1] = 1;
        return openSubject({.model = m_scratch.write("model.onnx", linearOnnx(extents, weights, {bias})),
                            .outputs = {.numbers = {"x"}},
                            .divide = 2,
                            .mean = {1},
                            .deviation = {4}},
                           ramp().shape, "cpu");
    }

    Scratch m_scratch;
};

const bool registered = registerSuite<SubjectTest>();

} // namespace
} // namespace assay

#include "subjecttest.moc"
