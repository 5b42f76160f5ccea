#include "analysis/coverage/coveringarray.h"
#include "analysis/coverage/planner.h"
#include "support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace assay {
namespace {

using Row = std::vector<std::string>;

int between(int low, int high)
{
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

std::vector<int> someSizes()
{
    std::vector<int> sizes(between(1, 5));
    std::ranges::generate(sizes, [] { return between(1, 4); });
    return sizes;
}

Cells cellsFor(const std::vector<int>& sizes, int k)
{
    return {sizes, subsetsOf({std::from_range, std::views::iota(0, static_cast<int>(sizes.size()))}, k)};
}

std::vector<Values> allRows(const std::vector<int>& sizes)
{
    std::vector<Values> rows(1);
    for (const int size : sizes)
        for (const Values& start : std::exchange(rows, {}))
            for (int value = 0; value < size; ++value)
                rows.emplace_back(start).push_back(static_cast<Value>(value));
    return rows;
}

std::uint32_t rowsIn(const Values& cell, const std::vector<Values>& rows)
{
    return std::ranges::count_if(rows, [&cell](const Values& row) {
        return std::ranges::equal(cell, row, [](Value wanted, Value has) { return wanted < 0 || wanted == has; });
    });
}

/// A few pairs of values that may not meet.
Condition someBans(const std::vector<int>& sizes)
{
    const auto avoided = [&sizes] {
        const int feature = between(0, static_cast<int>(sizes.size()) - 1);
        ValueSet allowed(sizes[feature] + 1, true);
        allowed[between(0, sizes[feature] - 1)] = false;
        return isOneOf(feature, allowed);
    };
    std::vector<Condition> bans(between(0, 6));
    std::ranges::generate(bans, [&] { return anyOf({avoided(), avoided()}); });
    return allOf(bans);
}

std::vector<Row> cover(const std::string& model, int k = 2)
{
    return coverModel(parsePictModel(model, "m.txt"), k, 0.02, 0, {}).rows;
}

std::size_t pairsIn(const std::vector<Row>& rows)
{
    std::set<std::string> pairs;
    for (const Row& row : rows)
        for (std::size_t first = 0; first < row.size(); ++first)
            for (std::size_t second = 0; second < first; ++second)
                pairs.insert(std::format("{} {} {} {}", first, row[first], second, row[second]));
    return pairs.size();
}

class CoverageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void denominatorIsThePapers()
    {
        QCOMPARE(cellsFor({6, 6, 6, 6}, 2).size(), 216U);
        QCOMPARE(cellsFor({6, 6, 6, 6}, 3).size(), 864U);
        QCOMPARE(cellsFor({6, 6, 6, 6}, 4).size(), 1296U);
        ASSAY_CONTAINS(errorOf([] { cellsFor(std::vector(200, 10), 6); }), "limit");
    }

    static void countsAreThoseOfBruteForce()
    {
        QVERIFY(rc::check([] {
            const std::vector<int> sizes = someSizes();
            const Cells cells = cellsFor(sizes, between(1, 4));
            std::vector<Values> rows(between(0, 1) == 0 ? between(0, 70) : 2500);
            Columns columns(sizes.size());
            Random random(between(0, 1000), "rows");
            for (Values& row : rows)
                for (auto [size, column] : std::views::zip(sizes, columns))
                    column.push_back(row.emplace_back(static_cast<int>(random.below(size + 2)) - 1));
            Counts counts(cells.size());
            cells.count(columns, 0, rows.size() / 3, counts, 1);
            cells.count(columns, rows.size() / 3, rows.size(), counts, 2);
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                RC_ASSERT(counts[cell] == rowsIn(cells.valuesOf(cell), rows));
        }));
    }

    static void plansAreAllowedAndFillEveryFeasibleCell()
    {
        QVERIFY(rc::check([] {
            const std::vector<int> sizes = someSizes();
            const Cells cells = cellsFor(sizes, between(1, 3));
            const Condition bans = someBans(sizes);
            std::vector<Values> allowed = allRows(sizes);
            std::erase_if(allowed, [&bans](const Values& row) { return evaluate(bans, {row}) != Truth::True; });
            Constraints constraints(sizes, bans);
            const std::vector<bool> feasible = constraints.feasible(cells, {});
            Counts needs(cells.size());
            Random random(between(0, 1000), "needs");
            for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                RC_ASSERT(feasible[cell] == (rowsIn(cells.valuesOf(cell), allowed) > 0));
                needs[cell] = feasible[cell] ? random.below(3) : 0;
            }
            const std::vector<Values> plan = planRows(cells, needs, constraints, 0.001, 1, {});
            for (const Values& row : plan)
                RC_ASSERT(rowsIn(row, allowed) > 0U);
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                RC_ASSERT(rowsIn(cells.valuesOf(cell), plan) >= needs[cell]);
        }));
    }

    static void arraysHaveTheKnownLeastSizes_data()
    {
        QTest::addColumn<int>("values");
        QTest::addColumn<int>("parameters");
        QTest::addColumn<int>("least");
        QTest::newRow("3^4") << 3 << 4 << 9;
        QTest::newRow("7^8") << 7 << 8 << 49;
        QTest::newRow("2^10") << 2 << 10 << 6;
        QTest::newRow("2^100") << 2 << 100 << 10;
    }

    static void arraysHaveTheKnownLeastSizes()
    {
        QFETCH(int, values);
        QFETCH(int, parameters);
        QFETCH(int, least);
        std::string model = "P0: 0" + std::string(", 1, 2, 3, 4, 5, 6").substr(0, 3 * (values - 1UZ)) + "\n";
        for (int number = 1; number < parameters; ++number)
            model += std::format("P{}: <P0>\n", number);
        const std::vector<Row> rows = cover(model);
        QCOMPARE(std::ssize(rows), least);
        QCOMPARE(static_cast<int>(pairsIn(rows)), values * values * parameters * (parameters - 1) / 2);
    }

    static void constraintsMeanWhatPictSays_data()
    {
        QTest::addColumn<QString>("constraint");
        QTest::addColumn<QString>("allowed");
        QTest::newRow("else") << R"(IF [Kind] = "fat" THEN [Size] <= 20 ELSE [Size] > 20;)"
                              << "FAT 20|FAT 5|FAT32 100|NTFS 100";
        QTest::newRow("like") << R"([Kind] LIKE "FAT*" AND NOT [Size] IN {5, 20};)" << "FAT 100|FAT32 100";
        QTest::newRow("precedence") << "# A comment\n[Kind] = \"NTFS\" AND [Size] = 5\n OR [Size] = 100;"
                                    << "FAT 100|FAT32 100|NTFS 100|NTFS 5";
        QTest::newRow("two") << R"([Size] <> 5; if [Size] >= 20 then [Kind] = "NTFS";)" << "NTFS 100|NTFS 20";
    }

    static void constraintsMeanWhatPictSays()
    {
        QFETCH(QString, constraint);
        QFETCH(QString, allowed);
        QStringList found;
        for (const Row& row : cover("Kind: FAT, FAT32, NTFS\r\nSize: 5, 20, 100\r\n\r\n" + constraint.toStdString()))
            found += QString::fromStdString(row[0] + " " + row[1]);
        found.sort();
        QCOMPARE(found.join('|'), allowed);
    }

    static void invalidValuesNeverMeet()
    {
        const std::vector<Row> rows = cover("A: ~-1, 0, 1\nB: ~-1, 0, 1\nC: x, y\n");
        QVERIFY(std::ranges::none_of(rows, [](const Row& row) { return std::ranges::count(row, "~-1") > 1; }));
        QCOMPARE(pairsIn(rows), 20U);
    }

    static void submodelsHaveTheirOwnOrder()
    {
        QCOMPARE(cover("A: 0, 1\nB: 0, 1\nC: 0, 1\nD: 0, 1\n{A, B, C} @ 3\n").size(), 8U);
    }

    static void faultsAreNamed()
    {
        const auto errorIn = [](const std::string& rest) {
            return errorOf([&] { cover("A: 1, 2\nB: x, y\n" + rest); });
        };
        ASSAY_CONTAINS(errorIn("[C] = 1;"), "no parameter 'C'");
        ASSAY_CONTAINS(errorIn("a: 3"), "defined twice");
        ASSAY_CONTAINS(errorIn("[A] = 1; [A] = 2;"), "constraints");
        ASSAY_CONTAINS(errorIn("IF [A] = 1 [B] = \"x\";"), "THEN");
    }
};

const bool registered = registerSuite<CoverageTest>();

} // namespace
} // namespace assay

#include "coveragetest.moc"
