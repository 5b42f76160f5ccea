#include "labeling/measures.h"
#include "labeling/appearance.h"
#include "labeling/datapool.h"
#include "support/examples.h"
#include "support/suite.h"

#include <opencv2/imgproc.hpp>

namespace assay {
namespace {

/// Four pixels wide and twenty high, moving right by `shear` for each row upwards.
Image stroke(double shear)
{
    Image image{.shape = {.width = 28, .height = 28, .channels = 1}};
    for (int row = 0; row < 28; ++row)
        for (int column = 0; column < 28; ++column)
            image.pixels.push_back(row >= 4 && row < 24 && std::abs(column - 13.5 - (shear * (13.5 - row))) < 2 ? 255
                                                                                                                : 0);
    return image;
}

class MeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchMorphoMnist()
    {
        ASSAY_NEEDS_DATA();
        const Table reference =
            parseTable(readText(referenceData() / "mnist/t10k-first5000-measures.csv"), "", {"index"});
        const DataPool pool(m_project.testingData(), m_project.glossary, std::nullopt);
        const Items items = pool.all();
        const std::vector<Labels> labels =
            pool.label(std::span(items).first(reference.rows.size()), measureLabelers(m_project.glossary), 2, {});
        for (const auto& [feature, tolerance] : {std::pair(1, 0.06), {2, 0.003}, {3, 0.05}}) {
            const std::size_t column = reference.column(m_project.glossary.features[feature].name).value();
            double error = 0;
            for (std::size_t row = 0; row < labels.size(); ++row)
                error += std::abs(labels[row].numbers[feature] - reference.number(row, column).value());
            QCOMPARE_LT(error / static_cast<double>(labels.size()), tolerance);
        }
    }

    void drawnStrokeHasItsGeometry()
    {
        const Labels upright = measure(stroke(0));
        // The medial axis also runs into the corners, which lowers its mean.
        QVERIFY(upright.numbers[1] > 3 && upright.numbers[1] <= 4);
        QCOMPARE_LT(std::abs(upright.numbers[2]), 0.01);
        QCOMPARE_LT(std::abs(upright.numbers[3] - 20), 0.5);
        QCOMPARE_LT(std::abs(measure(stroke(0.5)).numbers[2] - std::atan(0.5)), 0.02);
    }

    void variantsChangeThickness()
    {
        QCOMPARE_LT(measure(makeVariant(stroke(0), "thinned")).numbers[1], 2.5);
        QCOMPARE_GT(measure(makeVariant(stroke(0), "thickened")).numbers[1], 6);
    }

    void darkSquareOnWhiteHasItsPlaceAndSize()
    {
        cv::Mat image(40, 80, CV_8UC3, cv::Scalar::all(255));
        image(cv::Rect(50, 0, 20, 20)).setTo(cv::Scalar::all(0));
        const Appearance appearance = measureAppearance(image);
        QCOMPARE(appearance.brightness, 0.875);
        QCOMPARE(appearance.contrast, std::sqrt(0.875 * 0.125));
        QCOMPARE(std::tuple(appearance.objectSize, appearance.objectX, appearance.objectY),
                 std::tuple(0.125, 0.75, 0.25));
        cv::blur(image, image, {5, 5});
        QCOMPARE_LT(measureAppearance(image).sharpness, appearance.sharpness / 2);
    }

    void blankImageHasNoTerms()
    {
        Image blank = stroke(0);
        std::ranges::fill(blank.pixels, 0);
        QCOMPARE(measure(blank).facts.values, Values(4, unknownValue));
    }

private:
    Labels measure(const Image& image) const
    {
        Labels labels(m_project.glossary.features.size());
        applyLabelers(measureLabelers(m_project.glossary), std::vector<Stimulus>{image}, {&labels, 1});
        return labels;
    }

    Project m_project = exampleProject("digits");
};

const bool registered = registerSuite<MeasuresTest>();

} // namespace
} // namespace assay

#include "measurestest.moc"
