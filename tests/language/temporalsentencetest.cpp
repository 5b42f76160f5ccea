#include "language/bounds.h"
#include "language/checks.h"
#include "language/logic.h"
#include "language/phrasing.h"
#include "store/project.h"
#include "support/suite.h"

namespace assay {
namespace {

constexpr std::string_view settings = R"(
[subject]
outputs = [{ name = "speed", unit = "km/h" }, "gear", "gap", "body.v[1]", "T", "t2"]
[space]
horizon = 40
step = 0.1
parameters = [{ name = "car_mass", min = 1, max = 3, unit = "t" }, { name = "weather", values = ["dry", "wet", "icy"] }]
signals = [{ name = "pedal", min = 0, max = 100, points = 4 }]
)";
constexpr std::string_view glossary = R"(
[[entity]]
name = "car"
[[feature]]
name = "load"
column = "car_mass"
terms = [{ name = "light", below = 1.5 }, { name = "laden", up_to = 2.5 }, { name = "heavy" }]
)";

class TemporalSentenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void means_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("logic");
        for (const auto& [sentence, logic] : std::vector<std::pair<const char*, const char*>>{
                 {"The system shall always keep the speed below 120 km/h", "always(speed < 120)"},
                 {"The car shall keep the speed at most 120 for 20 s", "always[0,20](speed <= 120)"},
                 {"The system shall keep the speed between 10 and 20 between 500 ms and 5 s",
                  "always[0.5,5]((speed >= 10) and (speed <= 20))"},
                 {"The system shall never let the speed exceed 120 after 3 seconds", "always[3,inf](not(speed > 120))"},
                 {"The system shall never let the gap be below 2 for 3 s", "always(not(always[0,3](gap < 2)))"},
                 {"The system shall eventually reach a speed of at least 50", "eventually(speed >= 50)"},
                 {"The system shall bring the gap to 0 within 4 s for 1 s", "eventually[0,4](always[0,1](gap == 0))"},
                 {"The system shall not reach a speed of above 50 within 4 s", "not(eventually[0,4](speed > 50))"},
                 {"The system shall keep the speed below 5 until the gear is 2",
                  "((speed < 5) until (gear == 2)) or always(speed < 5)"},
                 {"The system shall keep the speed within 2 km/h of the pedal while the gear is 3",
                  "always((gear == 3) -> (abs(speed - pedal) <= 2))"},
                 {"When the pedal falls below 5, the system shall bring the speed below 9 within 2 s",
                  "always(((pedal < 5) and s_prev(not(pedal < 5))) -> eventually[0,2](speed < 9))"},
                 {"The system shall never let the speed fall while the pedal rises",
                  "always((pedal > prev(pedal)) -> not(speed < s_prev(speed)))"},
                 {"The system shall keep (speed-gap) / 2 above -1e-3 and shall reach gear 3",
                  "always((speed - gap) / 2 > -0.001) and eventually(gear == 3)"},
                 {"The system shall keep body.v[1] below T and above t2",
                  "always((body.v[1] < T) and (body.v[1] > t2))"},
                 {"The system shall satisfy\nalways[0:5s](speed ≤ 3) # as in RTAMT\n and once(gap > 1)",
                  "always[0,5](speed <= 3) and once(gap > 1)"},
                 {"If the weather is wet or icy and the car mass is above 2 t, then the system shall keep the gap "
                  "above 1",
                  "((weather == wet) or (weather == icy)) and (car_mass > 2) => always(gap > 1)"},
                 {"If the car is heavy and the pedal is at most 50 after 10 s, then the system shall keep the gap "
                  "above 1 in at least 90% of cases",
                  "(car_mass > 2.5) and always[10,inf](pedal <= 50) => always(gap > 1) [rate >= 0.9]"}})
            QTest::newRow(sentence) << sentence << logic;
    }

    void means()
    {
        QFETCH(QString, sentence);
        QFETCH(QString, logic);
        QCOMPARE(logicOf(read(sentence.toStdString() + "."), m_project.glossary), logic.toStdString());
    }

    void mistakesAreNamed()
    {
        for (const auto& [sentence, cause] : std::vector<std::pair<std::string, std::string>>{
                 {"The system shall keep the sped below 3.", "1:30: error: there is no signal 'sped'"},
                 {"The system shall keep the speed below 3 mph.", "'mph' is left over"},
                 {"The system shall keep the speed below 3 for 5.", "with its unit"},
                 {"The system shall satisfy always[0,30] eventually[0,20](gap > 1).",
                  "looks 50 s ahead, but the horizon is 40 s"},
                 {"The system shall keep the gap above 1 and the gear at 2 or the speed below 3.", "are mixed"},
                 {"When the gear rises above 2, the system shall keep the speed above 3.", "one instant"},
                 {"If the speed is above 3, then the system shall keep the gap above 1.", "'speed' is an output"},
                 {"If the weather is foggy, then the system shall keep the gap above 1.", "not one of: dry, wet, icy"},
                 {"If the pedal is above 100, then the system shall keep the gap above 1.", "contradictory"}})
            ASSAY_CONTAINS(errorOf([&] { read(sentence); }), cause);
    }

    void boxReadsBackFromItsSentence()
    {
        const Space& space = m_project.glossary.system->spaces.front();
        const Requirement original = read("If the weather is wet or icy, the system shall keep the gap above 1.");
        Bounds whole(space);
        QVERIFY(whole.narrow(original.scope.value(), space));
        Bounds box = whole;
        box.sides[0] = {.low = 1.25, .high = 2};
        box.sides[1].categories = {2};
        box.sides[3].low = 40;
        box.sides[5].high = 7.5;
        const std::string sentence = sentenceWith(phraseOf(box, whole, space), original);
        QCOMPARE(sentence, std::string("If (the weather is wet or icy) and the car mass is between 1.25 and 2 t and "
                                       "the weather is icy and the "
                                       "pedal is at least 40 from 10 to 19.9 s and the pedal is at most 7.5 after 30 "
                                       "s, then the system shall keep the gap above 1."));
        Bounds again(space);
        QVERIFY(again.narrow(read(sentence).scope.value(), space));
        for (const auto& [found, wanted] : std::views::zip(again.sides, box.sides))
            QVERIFY(wanted.categories.empty() ? found == wanted : found.categories == wanted.categories);
    }

private:
    Requirement read(const std::string& sentence) const
    {
        const RequirementFile file = checkRequirements("R: " + sentence, "file", m_project.glossary);
        if (!file.diagnostics.empty())
            throw Error(file.diagnostics.front());
        return file.requirements.at(0);
    }

    Project m_project = parseProject(".", settings, std::string(glossary));
};

const bool registered = registerSuite<TemporalSentenceTest>();

} // namespace
} // namespace assay

#include "temporalsentencetest.moc"
