#include "campaign/results.h"
#include "campaign/runner.h"
#include "setup/simulatorproject.h"
#include "store/recordings.h"
#include "subject/fmu/python.h"
#include "subject/simulator.h"
#include "support/fmuwriter.h"
#include "support/suite.h"

#include <dlfcn.h>

namespace assay {
namespace {

class FmuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("version");
        QTest::newRow("FMI 2") << 2;
        QTest::newRow("FMI 3") << 3;
    }

    void init()
    {
        QFETCH_GLOBAL(int, version);
        m_scratch.emplace();
        m_members = lagFmu(version);
    }

    void draftHasVariablesAndUnits()
    {
        const SimulatorDraft made = draft();
        QCOMPARE(made.fixedInputs(), (std::vector<std::string>{"gain", "lag"}));
        const System system = made.create(made.requirementsText()).glossary.system.value();
        QCOMPARE(std::tuple(system.unitOf("y"), system.unitOf("lag"), system.spaces[0].horizon),
                 std::tuple("V", "s", 2));
        QCOMPARE(std::pair(system.spaces[0].find("u")->low, system.spaces[0].find("gain")->whole),
                 std::pair(-1.0, true));
    }

    void followsTheExactSolution()
    {
        const Trace trace = simulate("time,u,gain\n0,1,3\n1,0,3\n2,0,3\n");
        QCOMPARE(trace.time.size(), 201U);
        QCOMPARE(trace.find("y")->values[100], 3 * (1 - std::exp(-2)));
        QCOMPARE(trace.find("y")->values[200], 3 * (1 - std::exp(-2)) * std::exp(-2));
    }

    void crashAndRefusalAreErrors()
    {
        ASSAY_CONTAINS(errorOf([&] { simulate("time,u,gain\n0,1,13\n"); }), "crashed (signal 6)");
        init();
        ASSAY_CONTAINS(errorOf([&] { simulate("time,u,gain\n0,1,14\n"); }), "DoStep");
        init();
        ASSAY_CONTAINS(errorOf([&] { simulate("time,u,gian\n0,1,2\n"); }), "the column 'gian' is no input");
    }

    void pythonIsLoadedOnlyForAnFmuThatNeedsIt()
    {
        QFETCH_GLOBAL(int, version);
        if (version != 2)
            QSKIP("PythonFMU writes FMI 2");
        loadPythonFor(*m_scratch / "other");
        QVERIFY(dlsym(RTLD_DEFAULT, "Py_Initialize") == nullptr);
        std::filesystem::create_directories(*m_scratch / "python/resources");
        m_scratch->write("python/resources/slavemodule.txt", "model");
        loadPythonFor(*m_scratch / "python");
        QVERIFY(dlsym(RTLD_DEFAULT, "Py_Initialize") != nullptr);
    }

    void searchFindsItsFailure()
    {
        SimulatorDraft made = draft();
        made.setRange("gain=1:4");
        made.setRange("lag=0.2:2");
        const Project project = made.create("R: The system shall keep y below 3.9 V.");
        const Run run = startRun(project, {.tests = 40, .goal = Goal::First, .machine = {.threads = 2}}, {});
        QCOMPARE(readResults(project, run.id).worst(), Verdict::Violated);
    }

    void calculatedVariableCannotBeSet()
    {
        SimulatorDraft made = draft();
        made.space.inputs = {{.name = "y", .high = 1}};
        made.outputs = {{.name = "u"}};
        ASSAY_CONTAINS(errorOf([&] { startRun(made.create("R: The system shall keep u below 1."), {}, {}); }),
                       "works 'y' out itself");
    }

    void missingBinaryIsNamed()
    {
        std::erase_if(m_members, [](const auto& member) { return member.first.ends_with(".so"); });
        m_members["binaries/win64/lag.dll"] = "";
        ASSAY_CONTAINS(errorOf([&] { draft(); }), "no Linux binary");
        ASSAY_CONTAINS(errorOf([&] { draft(); }), "binaries for: win64");
    }

    void archiveStaysInItsFolder()
    {
        m_members["resources/../../stray"] = "";
        ASSAY_CONTAINS(errorOf([&] { draft(); }), "lies outside");
    }

private:
    SimulatorDraft draft() const { return {*m_scratch / "project", writeZip(*m_scratch / "lag.fmu", m_members)}; }

    Trace simulate(const std::string& inputs) const
    {
        const Project project = draft().create("");
        const System& system = project.glossary.system.value();
        return openSimulator(project.subject, system)
            ->simulate(readInputs(m_scratch->write("in.csv", inputs), system, system.spaces[0]), {});
    }

    std::optional<Scratch> m_scratch;
    ZipMembers m_members;
};

const bool registered = registerSuite<FmuTest>();

} // namespace
} // namespace assay

#include "fmutest.moc"
