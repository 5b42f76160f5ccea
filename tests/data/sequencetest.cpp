#include "data/dataset.h"
#include "data/files.h"
#include "labeling/transformations.h"
#include "support/suite.h"

#include <QProcess>
#include <sndfile.hh>

#include <numbers>

namespace assay {
namespace {

Sound tone(double hertz, int rate)
{
    Sound sound{.rate = rate, .samples = std::vector<float>(rate)};
    for (auto [at, sample] : std::views::enumerate(sound.samples))
        sample = static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(at) / rate));
    return sound;
}

/// The loudest frequency a quarter of the way through, and its magnitude.
std::pair<double, double> peakOf(const Sound& sound, const SoundSettings& settings)
{
    const Series spectrogram = spectrogramOf(sound, settings);
    const std::span row =
        std::span(spectrogram.values).subspan(spectrogram.steps() / 4L * spectrogram.width, spectrogram.width);
    const auto peak = std::ranges::max_element(row);
    return {static_cast<double>(peak - row.begin()) * settings.rate / settings.fft, *peak};
}

class SequenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spectrogramOfAToneHasItsFrequencyAndTheWindowsSum()
    {
        QCOMPARE(shapeOf(spectrogramOf(tone(1000, 16'000), {})), (ImageShape{129, 124, 1}));
        QCOMPARE(spectrogramOf({.rate = 16'000, .samples = {0}}, {.seconds = 1}).values,
                 std::vector<float>(129UZ * 124));
        for (const int rate : {16'000, 44'100}) {
            const auto [hertz, magnitude] = peakOf(tone(1000, rate), {});
            QCOMPARE(hertz, 1000.0);
            QCOMPARE_LT(std::abs(magnitude - (127.0 / 2)), 1.5);
        }
    }

    void stereoFlacIsReadAsItsMean()
    {
        SndfileHandle((m_scratch / "a.FLAC").string(), SFM_WRITE, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 2, 8000)
            .write(std::array<short, 4>{16'384, 0, -8192, -8192}.data(), 4);
        const Sound expected{.rate = 8000, .samples = {0.25, -0.25}};
        QCOMPARE(readStimulus(m_scratch / "a.FLAC", Medium::Clips), Stimulus(expected));
        QCOMPARE(decodeStimulus(encodeStimulus(expected), Medium::Clips), Stimulus(expected));
        ASSAY_CONTAINS(errorOf([this] { readStimulus(m_scratch.write("b.wav", "RIFF"), Medium::Clips); }),
                       "b.wav: error: this is not a WAV");
    }

    void pitchAndSpeedChangeApart()
    {
        const SoundSettings fine{.window = 1600, .hop = 100, .fft = 1600};
        const auto changed = [](double speed, double semitones) {
            return std::get<Sound>(transformed(tone(440, 16'000), std::array{speed, semitones, 0.0}, Random(0, "")));
        };
        const auto sounding = [](const Sound& sound) {
            return std::ranges::count_if(sound.samples, [](float each) { return each != 0; });
        };
        QCOMPARE(peakOf(changed(1, 12), fine).first, 880.0);
        QCOMPARE_GT(sounding(changed(1, 12)), 15'900);
        QCOMPARE(peakOf(changed(2, 0), fine).first, 440.0);
        QCOMPARE_LT(std::abs(sounding(changed(2, 0)) - 8000), 100);
        QCOMPARE(changed(1, 0), tone(440, 16'000));
    }

    void imageTurnsAboutItsCentre()
    {
        const Image image{.shape = {3, 3, 1}, .pixels = {0, 0, 0, 0, 7, 9, 0, 0, 0}};
        QCOMPARE(pictureOf(transformed(image, std::array{90.0, 1.0}, Random(0, ""))).pixels,
                 (std::vector<std::uint8_t>{0, 9, 0, 0, 7, 0, 0, 0, 0}));
    }

    void seriesAreTheSameHoweverTheyAreSaved()
    {
        const Stimulus expected = Series{.width = 2, .values = {1, 2.5, 3, -4}};
        for (const char* text :
             {"a,b\n1,2.5\n3,-4\n", "Time;a;b\r\n0;1;2,5\r\n1;3;-4\r\n", ",0,1\n0,1,2.5\n1,3,-4\n", "0,1\n1,2.5\n3,-4"})
            QCOMPARE(readStimulus(m_scratch.write("one.csv", text), Medium::Series), expected);
        QCOMPARE(decodeStimulus(encodeNpy({.width = 2, .values = {1, 2.5, 3, -4, NAN, NAN}}), Medium::Series),
                 expected);
        const auto table = openDataset(
            {.medium = Medium::Series,
             .inputs = {m_scratch.write("all.csv", "id,t,a,b,label\nq,0,1,2.5,up\nr,0,0,0,down\nq,1,3,-4,\n")}});
        QCOMPARE(table->input(0), expected);
        QCOMPARE(table->label(0) + table->name(1) + table->label(1), "uprdown");
    }

    void doubtfulSeriesAreRefused()
    {
        const auto problemOf = [this](const char* text) {
            return errorOf([&] { readStimulus(m_scratch.write("one.csv", text), Medium::Series); });
        };
        ASSAY_CONTAINS(problemOf("1.5,2\n3,4\n"), "must name the columns");
        ASSAY_CONTAINS(problemOf("a,b\n1,\n"), "one.csv:2: error: '' in the column 'b'");
        ASSAY_CONTAINS(problemOf("t,a\n1,1\n0,1\n"), "time goes back");
        ASSAY_CONTAINS(errorOf([] { decodeSeries(encodeNpy({.width = 1, .values = {NAN, 1}})); }), "holds NaN");
        ASSAY_CONTAINS(errorOf([this] {
                           openDataset({.medium = Medium::Series,
                                        .inputs = {m_scratch.write("all.csv", "id,a,label\nq,1,up\nq,2,down\n")}});
                       }),
                       "'label' changes within the series 'q'");
    }

    void archiveIsSplitByGroup()
    {
        for (int file = 0; file < 90; ++file)
            m_scratch.write(std::format("clips/{}/s{:02}_{}.wav", std::array{"no", "yes", "_silence_"}.at(file % 3),
                                        file / 6, file),
                            encodeWav({.rate = 8000, .samples = {1}}));
        QCOMPARE(QProcess::execute("tar", {"czf", QString::fromStdString(m_scratch / "clips.tar.gz"), "-C",
                                           QString::fromStdString(m_scratch.path()), "clips"}),
                 0);
        qputenv("XDG_CACHE_HOME", (m_scratch / "cache").c_str());
        std::set<std::string> speakers;
        std::size_t clips = 0;
        for (const auto& [from, to] : {std::pair(0.0, 0.6), {0.6, 1.0}}) {
            const auto part =
                openDataset({.medium = Medium::Clips,
                             .inputs = {m_scratch / "clips.tar.gz"},
                             .subset = {.groupPattern = "^(s\\d+)_", .from = from, .to = to, .labels = {"yes", "no"}}});
            for (std::size_t item = 0; item < part->size(); ++item)
                speakers.insert(std::format("{} {}", part->group(item), from));
            clips += part->size();
        }
        QCOMPARE(clips, 60U);
        QCOMPARE(speakers.size(), 15U);
        const std::string cut = readFile(m_scratch / "clips.tar.gz").substr(0, 300);
        ASSAY_CONTAINS(errorOf([&] { openDataset({.inputs = {m_scratch.write("cut.tgz", cut)}}); }), "truncated");
    }

    void rowOfTotalsIsNoSeries()
    {
        const auto file = m_scratch.write("totals.csv", "series,a\none,1\none,2\nTotal,3\n");
        ASSAY_CONTAINS(errorOf([&] { openDataset({.medium = Medium::Series, .inputs = {file}}); }),
                       "totals.csv:4: error: 'Total' looks like a row of totals");
    }

private:
    Scratch m_scratch;
};

const bool registered = registerSuite<SequenceTest>();

} // namespace
} // namespace assay

#include "sequencetest.moc"
