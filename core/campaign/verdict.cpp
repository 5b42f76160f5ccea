#include "campaign/verdict.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace assay {
namespace {

constexpr int fewestValid = 30;

std::string rateText(double rate)
{
    return std::format("{:g}%", 100 * rate);
}

std::optional<Message> violation(const Tally& tally, const RunRequirement& requirement,
                                 const std::optional<Interval>& interval)
{
    if (!requirement.rate && tally.failed > tally.accepted)
        return Message("%1 of %2 valid tests failed", tally.failed, tally.valid);
    if (requirement.rate && interval && interval->high < *requirement.rate)
        return Message("%1 of %2 valid tests failed, so the pass rate is below %3", tally.failed, tally.valid,
                       rateText(*requirement.rate));
    return std::nullopt;
}

Message scarcity(const Tally& tally)
{
    if (tally.proposed == 0)
        return Message("no input meets the precondition");
    if (tally.invalid <= tally.valid)
        return Message("only %1 valid tests; a verdict needs %2", tally.valid, fewestValid);
    const auto commonest = static_cast<Flaw>(std::ranges::max_element(tally.flaws) - tally.flaws.begin());
    return Message("only %1 of %2 inputs were valid; most often, %3", tally.valid, tally.proposed, describe(commonest));
}

std::optional<Message> doubt(const Tally& tally, const RunRequirement& requirement, const Run& run,
                             const std::optional<Interval>& interval)
{
    if (requirement.draft)
        return Message("the requirement is still a draft");
    if (tally.errors > 0)
        return run.system ? Message("%1 tests gave no whole trace, as after a crash, a hang or NaN", tally.errors)
                          : Message("the subject crashed, hung or gave NaN on %1 tests", tally.errors);
    if (requirement.stoppedAtFailure && tally.failed == tally.accepted && !requirement.rate)
        return Message("the search stopped at a failure that review has since set aside; run it again");
    if (!requirement.finished && (!run.outOfTime || tally.proposed == 0))
        return Message("the run stopped after %1 valid tests", tally.valid);
    if (tally.valid < (requirement.basis == Basis::Search ? 1 : fewestValid))
        return scarcity(tally);
    if (tally.idle == tally.valid)
        return Message("its trigger never held in %1 valid tests", tally.valid);
    if (!requirement.rate)
        return std::nullopt;
    if (tally.exported == tally.valid)
        return Message("no test is left for the rate");
    if (!interval)
        return Message("a search cannot measure a rate; it found %1 counterexamples", tally.failed);
    if (requirement.basis == Basis::Data && interval->low < *requirement.rate)
        return Message("%1 of %2 valid tests failed; the pass rate may be on either side of %3", tally.failed,
                       tally.valid, rateText(*requirement.rate));
    return std::nullopt;
}

Message support(const Tally& tally, const RunRequirement& requirement)
{
    if (requirement.basis == Basis::Data && !requirement.fieldData)
        return Message("%1 of %2 valid tests failed, on data whose role is not 'test'", tally.failed, tally.valid);
    if (requirement.rate)
        return requirement.basis == Basis::Data
                   ? Message("%1 of %2 valid tests failed, so the pass rate is at least %3", tally.failed, tally.valid,
                             rateText(*requirement.rate))
                   : Message("%1 of %2 valid tests failed, which does not put the pass rate below %3", tally.failed,
                             tally.valid, rateText(*requirement.rate));
    if (tally.accepted > 0)
        return Message("%1 of %2 valid tests failed, and review accepted them", tally.failed, tally.valid);
    if (requirement.moreData)
        return Message("all %1 valid tests passed; the data has more, which a higher number of tests would reach",
                       tally.valid);
    return Message("all %1 valid tests passed", tally.valid);
}

void addToRate(Tally& tally, const Test& test, bool fails)
{
    if (test.exported) {
        ++tally.exported;
        tally.exportedFailed += fails ? 1 : 0;
    } else if (test.item && !test.item->group.empty()) {
        tally.dependentPairs += tally.groups[std::hash<std::string>()(test.item->group)]++;
    }
    if (fails && test.isChanged()
        && (!tally.mildest || ChangeRecipe::of(test.point).severity() < tally.mildest->severity()))
        tally.mildest = ChangeRecipe::of(test.point);
}

Message withAsides(Message reason, const Tally& tally, const RunRequirement& requirement)
{
    if (tally.mildest)
        reason = Message("%1; the mildest failing change is %2", reason, tally.mildest->text());
    if (requirement.rate && tally.dependentPairs > 0)
        reason =
            Message("%1; in groups, they are worth %2 independent ones", reason, std::lround(tally.effectiveCount()));
    if (tally.exported > 0)
        reason = Message("%1; %2 were exported for retraining and count in no rate", reason, tally.exported);
    return reason;
}

} // namespace

double Tally::effectiveCount() const
{
    const double count = valid - exported;
    return count > 0 ? count * count / (count + (2 * dependentPairs)) : 0;
}

void Tally::add(const Test& test, const Decision* decision)
{
    const std::optional kind = decision != nullptr ? std::optional(decision->kind) : std::nullopt;
    ++proposed;
    calls += test.borrowed ? 0 : 1;
    if (test.status == Status::Invalid) {
        ++invalid;
        ++flaws.at(std::to_underlying(test.flaw));
        invalidJudged += test.margin ? 1 : 0;
        invalidFailed += test.breaks ? 1 : 0;
    } else if (kind == Decision::Kind::NotValid) {
        ++removed;
    } else if (test.status == Status::Error) {
        ++errors;
        firstError = firstError.empty() ? test.error : firstError;
    } else if (test.status == Status::Disputed && !kind) {
        ++disputed;
    } else {
        ++valid;
        idle += test.idle ? 1 : 0;
        // Review settles a disputed test: it is a fault, or the output is fine.
        const bool fails =
            test.status == Status::Failed || (test.status == Status::Disputed && kind == Decision::Kind::Fault);
        addToRate(*this, test, fails);
        if (fails) {
            ++failed;
            accepted += static_cast<int>(kind == Decision::Kind::Accepted);
            firstFailure = firstFailure.value_or(calls);
        }
    }
}

Ruling rule(const Tally& tally, const RunRequirement& requirement, const Run& run)
{
    std::optional<Interval> interval;
    if (const double count = tally.valid - tally.exported;
        count > 0 && requirement.basis != Basis::Search && !requirement.stoppedAtFailure)
        interval = effectiveInterval(1 - ((tally.failed - tally.exportedFailed) / count), tally.effectiveCount());
    if (std::optional<Message> reason = violation(tally, requirement, interval))
        return {.verdict = Verdict::Violated,
                .reason = withAsides(std::move(*reason), tally, requirement),
                .interval = interval};
    if (std::optional<Message> reason = doubt(tally, requirement, run, interval))
        return {.verdict = Verdict::Inconclusive,
                .reason = withAsides(std::move(*reason), tally, requirement),
                .interval = interval};
    const bool holds = requirement.basis == Basis::Data && requirement.fieldData;
    return {.verdict = holds ? Verdict::Holds : Verdict::NotFalsified,
            .reason = withAsides(support(tally, requirement), tally, requirement),
            .interval = interval};
}

std::string nameOf(Verdict verdict)
{
    return std::array{"holds", "not-falsified", "inconclusive", "violated"}.at(std::to_underlying(verdict));
}

} // namespace assay
