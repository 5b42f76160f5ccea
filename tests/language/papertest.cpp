#include "base/random.h"
#include "support/examples.h"
#include "support/suite.h"

#include <algorithm>
#include <set>

namespace assay {
namespace {

/// An input or one of its vehicles, asked about by name.
struct Case {
    const Glossary& glossary;
    Facts facts;

    bool is(const std::string& feature, const std::string& term) const
    {
        const auto found = std::ranges::find(glossary.features, feature, &Feature::name);
        return found->nameOf(facts.values.at(found - glossary.features.begin())) == term;
    }
    bool has(const std::string& feature) const { return is(feature, feature); }
    bool anyVehicle(const std::function<bool(const Case&)>& holds) const
    {
        return std::ranges::any_of(facts.instances, [&](const Facts::Instance& vehicle) {
            return holds({glossary, {.values = vehicle.values}});
        });
    }
};

std::vector<Requirement> requirementsOf(const Project& project)
{
    return readRequirements(project.requirementsFile(), project.glossary);
}

QStringList lines(const std::string& file)
{
    return QString::fromStdString(readText(referenceData() / "imagenet" / file)).split('\n', Qt::SkipEmptyParts);
}

/// Compares an example's preconditions with the paper's, written out by hand, on random inputs.
void compare(const std::string& example, const std::vector<std::function<bool(const Case&)>>& meanings)
{
    const Project project = exampleProject(example);
    const std::vector<Requirement> requirements = requirementsOf(project);
    QCOMPARE(requirements.size(), meanings.size());
    Random random(1, example);
    const auto draw = [&] {
        Values values;
        for (const Feature& feature : project.glossary.features)
            values.push_back(static_cast<Value>(random.below(feature.valueCount())));
        return values;
    };
    std::set<std::size_t> met;
    for (int round = 0; round < 5000; ++round) {
        Case input{project.glossary, {.values = draw()}};
        for (std::size_t left = random.below(4); left > 0; --left)
            input.facts.instances.push_back(
                {.entity = static_cast<int>(project.glossary.entities.size()) - 1, .values = draw()});
        for (std::size_t at = 0; at < meanings.size(); ++at) {
            QVERIFY2(evaluate(requirements[at].precondition, input.facts)
                         == (meanings[at](input) ? Truth::True : Truth::False),
                     requirements[at].id.c_str());
            if (meanings[at](input))
                met.insert(at);
        }
    }
    QCOMPARE(met.size(), meanings.size());
}

class PaperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void digits()
    {
        const auto thick = [](const Case& input) { return input.is("thickness", "very thick"); };
        const auto low = [](const Case& input) { return input.is("height", "very low"); };
        compare("digits",
                {[&](const Case& input) { return input.is("digit", "2") && low(input); },
                 [&](const Case& input) { return input.is("digit", "3") && thick(input); },
                 [&](const Case& input) { return input.is("digit", "7") && thick(input); },
                 [](const Case& input) { return input.is("digit", "9") && input.is("slant", "very left leaning"); },
                 [](const Case& input) { return input.is("digit", "6") && input.is("slant", "very right leaning"); },
                 [&](const Case& input) { return input.is("digit", "0") && low(input); },
                 [&](const Case& input) {
                     return input.is("digit", "8") && (thick(input) || input.is("thickness", "very thin"));
                 }});
    }

    void faces()
    {
        const auto withGlasses = [](const std::string& feature, const std::string& term) {
            return [=](const Case& input) { return input.has("eyeglasses") && input.is(feature, term); };
        };
        compare("faces", {withGlasses("hair colour", "black"), withGlasses("hair colour", "brown"),
                          withGlasses("mustache", "mustache"), withGlasses("hair texture", "wavy"),
                          withGlasses("hair colour", "bald"), withGlasses("hat", "hat")});
    }

    void driving()
    {
        const auto within7 = [](const Case& car) {
            return car.is("distance", "nearly colliding") || car.is("distance", "super near");
        };
        const auto blocks = [&](const Case& car) {
            return (within7(car) || car.is("distance", "very near")) && car.is("direction", "in front")
                   && car.is("lane", "same");
        };
        const auto beside = [&](const std::string& lane) {
            return [=](const Case& input) {
                return input.anyVehicle([&](const Case& car) { return within7(car) && car.is("lane", lane); });
            };
        };
        compare("driving", {[&](const Case& input) { return input.anyVehicle(blocks); },
                            [](const Case& input) { return input.is("light", "red") || input.is("light", "yellow"); },
                            [&](const Case& input) { return input.is("light", "green") && !input.anyVehicle(blocks); },
                            [](const Case& input) { return input.has("rightmost") && !input.has("intersection"); },
                            [](const Case& input) { return input.has("leftmost") && !input.has("intersection"); },
                            beside("left"), beside("right")});
    }

    void animals()
    {
        const auto real = [](const Case& input, const std::string& covering, const std::string& legs) {
            return input.has("single") && input.has("real") && input.is("covering", covering) && input.is("legs", legs);
        };
        compare(
            "animals",
            {[&](const Case& input) { return real(input, "feathers", "2") && input.has("wings") && input.has("beak"); },
             [&](const Case& input) { return real(input, "fur or hair", "4") && input.has("hooves"); },
             [&](const Case& input) { return real(input, "exoskeleton", "6") && input.has("antennae"); },
             [](const Case& input) { return input.has("single") && !input.has("limbs") && !input.has("ears"); }});
    }

    void drivingPostconditionsHaveTheAuthorsTolerances()
    {
        const std::vector<Requirement> all = requirementsOf(exampleProject("driving"));
        const auto verdicts = [&all](float steering, float acceleration) {
            std::string letters;
            for (const Requirement& requirement : all)
                letters += judge(requirement.postcondition, std::array{steering, acceleration}, std::nullopt).holds
                               ? 'y'
                               : 'n';
            return letters;
        };
        QCOMPARE(verdicts(0.06F, -0.2F), std::string("nnyyyyy"));
        QCOMPARE(verdicts(-0.1F, -0.3F), std::string("yynnyyn"));
        QCOMPARE(verdicts(0.1F, 1), std::string("nnyynny"));
    }

    void labelSetsAreWordNetsHyponyms()
    {
        ASSAY_NEEDS_DATA();
        QMap<QString, QStringList> parents;
        for (const QString& line : lines("wordnet_1k_nodes.tsv"))
            parents[line.section('\t', 0, 0)] =
                line.section('\t', 1, 1).split(QRegularExpression("[ ,]"), Qt::SkipEmptyParts);
        const auto isUnder = [&parents](const QString& id, const QString& ancestor) {
            QStringList above{id};
            for (qsizetype at = 0; at < above.size(); ++at)
                above += parents[above[at]];
            return above.contains(ancestor);
        };
        const QStringList classes = lines("imagenet_synsets.txt");
        const QStringList ancestors{"n01503061", "n02370806", "n02159955", "n01726692"};
        const std::vector<Requirement> all = requirementsOf(exampleProject("animals"));
        for (int at = 0; at < ancestors.size(); ++at)
            for (int label = 0; label < classes.size(); ++label)
                QCOMPARE(all.at(at).postcondition.labels.at(label), isUnder(classes[label], ancestors[at]));
    }
};

const bool registered = registerSuite<PaperTest>();

} // namespace
} // namespace assay

#include "papertest.moc"
