#include "store/review.h"

#include "data/files.h"
#include "language/tomltable.h"
#include "store/ledger.h"
#include "store/runsfolder.h"

#include <QDateTime>
#include <pwd.h>
#include <unistd.h>

#include <array>

namespace assay {
namespace {

std::filesystem::path fileIn(const std::filesystem::path& projectFolder)
{
    return projectFolder / "review.toml";
}

} // namespace

std::string nameOf(Decision::Kind kind)
{
    return std::array{"fault", "not-valid", "accepted"}.at(std::to_underlying(kind));
}

std::string userName()
{
    const passwd* account = getpwuid(getuid()); // NOLINT(concurrency-mt-unsafe): one thread decides.
    return account == nullptr ? std::to_string(getuid()) : account->pw_name;
}

std::string timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

Review::Review(const std::filesystem::path& projectFolder)
{
    const std::filesystem::path file = fileIn(projectFolder);
    if (!exists(file))
        return;
    const TomlTable document = TomlTable::parse(readText(file), file);
    document.allowOnly({"decision"});
    for (const TomlTable& table : document.tables("decision")) {
        table.allowOnly({"requirement", "meaning", "input", "decision", "output", "who", "when", "why"});
        table.requiredText("decision");
        const auto text = [&table](std::string_view key) { return table.text(key).value_or(""); };
        const Decision decision{.kind = static_cast<Decision::Kind>(
                                    table.choice("decision", {"fault", "not-valid", "accepted"}).value_or(0)),
                                .requirement = text("requirement"),
                                .output = text("output"),
                                .who = text("who"),
                                .when = text("when"),
                                .why = text("why")};
        if (!m_decisions
                 .emplace(Key{.input = table.requiredText("input"), .meaning = table.requiredText("meaning")}, decision)
                 .second)
            fail(table.location(), "this test was decided twice, perhaps in a merge; keep one decision");
    }
}

std::string Review::text() const
{
    std::string text =
        "# Decisions on tests, by input and by the requirement's meaning. Assay writes this file anew.\n";
    for (const auto& [key, decision] : m_decisions)
        text += std::format("\n[[decision]]\nrequirement = {}\nmeaning = {}\ninput = {}\ndecision = {}\noutput = "
                            "{}\nwho = {}\nwhen = {}\nwhy = {}\n",
                            tomlText(decision.requirement), tomlText(key.meaning), tomlText(key.input),
                            tomlText(nameOf(decision.kind)), tomlText(decision.output), tomlText(decision.who),
                            tomlText(decision.when), tomlText(decision.why));
    return text;
}

Decision Review::decide(Decision::Kind kind, const Run& run, const Test& test, std::string why)
{
    return {.kind = kind,
            .requirement = run.requirements[test.requirement].id,
            .output = run.outputOf(test),
            .who = userName(),
            .when = timestamp(),
            .why = std::move(why)};
}

Review::Changes Review::change(const std::filesystem::path& projectFolder, const Changes& changes)
{
    const Claim claim(projectFolder);
    Review review(projectFolder);
    Changes undo = applyChanges(changes, review.m_decisions);
    writeFile(fileIn(projectFolder), review.text());
    return undo;
}

const Decision* Review::decisionOn(const Run& run, const Test& test) const
{
    const auto found = m_decisions.empty() ? m_decisions.end() : m_decisions.find(keyOf(run, test));
    if (found == m_decisions.end())
        return nullptr;
    const Decision& decision = found->second;
    return decision.kind == Decision::Kind::NotValid || decision.output == run.outputOf(test) ? &decision : nullptr;
}

bool Review::counts(const Run& run, const Test& test) const
{
    const Decision* decision = decisionOn(run, test);
    return (test.status == Status::Passed || test.status == Status::Failed)
           && (decision == nullptr || decision->kind != Decision::Kind::NotValid);
}

} // namespace assay
