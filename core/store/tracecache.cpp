#include "store/tracecache.h"

#include "base/text.h"
#include "data/files.h"
#include "store/database.h"

#include <zstd.h>

#include <ranges>
#include <utility>

namespace assay {
namespace {

constexpr Schema schema{.version = 1,
                        .tables = "CREATE TABLE IF NOT EXISTS traces (subject TEXT, scenario TEXT, seconds REAL, "
                                  "samples INTEGER, numbers BLOB, PRIMARY KEY (subject, scenario))"};

/// The times, then each signal, as doubles.
std::string packed(const Trace& trace)
{
    std::vector<double> numbers = trace.time;
    for (const Signal& signal : trace.columns)
        numbers.append_range(signal.values);
    const std::span bytes = std::as_bytes(std::span(numbers));
    std::string blob(ZSTD_compressBound(bytes.size()), '\0');
    blob.resize(ZSTD_compress(blob.data(), blob.size(), bytes.data(), bytes.size(), 1));
    return blob;
}

std::optional<Trace> unpacked(const std::string& blob, std::size_t samples, const std::vector<Output>& outputs)
{
    const std::size_t size = samples * (outputs.size() + 1) * sizeof(double);
    if (samples == 0 || ZSTD_getFrameContentSize(blob.data(), blob.size()) != size)
        return std::nullopt;
    std::vector<double> numbers(size / sizeof(double));
    if (ZSTD_decompress(numbers.data(), size, blob.data(), blob.size()) != size)
        return std::nullopt;
    const auto columns = numbers | std::views::chunk(samples);
    Trace trace{.time = {std::from_range, columns.front()}};
    for (const auto& [output, column] : std::views::zip(outputs, columns | std::views::drop(1)))
        trace.columns.push_back({.name = output.name, .values = {std::from_range, column}});
    return trace;
}

} // namespace

TraceCache::TraceCache(const std::filesystem::path& projectFolder, const std::string& subject, const System& system)
    : m_file(projectFolder / "runs" / "traces.sqlite"),
      m_subject(sha256(subject + "\n" + join(system.outputs | std::views::transform(&Output::name), "\n"))),
      m_outputs(system.outputs)
{
}

TraceCache::~TraceCache() = default;

void TraceCache::use(bool writes, const std::function<void(SQLite::Database&)>& work) const
{
    const std::scoped_lock lock(m_mutex);
    guarded(m_file, [&] {
        if (writes && !m_writing)
            m_database = openJournalled(m_file, schema);
        else if (!m_database)
            m_database = openDatabase(m_file, schema);
        m_writing = m_writing || writes;
        work(*m_database);
    });
}

std::optional<TraceCache::Entry> TraceCache::find(const std::string& scenario) const
{
    if (!exists(m_file))
        return std::nullopt;
    double seconds = 0;
    std::size_t samples = 0;
    std::string blob;
    use(false, [&](const SQLite::Database& database) {
        SQLite::Statement query(database,
                                "SELECT seconds, samples, numbers FROM traces WHERE subject = ? AND scenario = ?");
        query.bind(1, m_subject);
        query.bind(2, scenario);
        if (query.executeStep())
            std::tie(seconds, samples, blob) = std::tuple(query.getColumn(0).getDouble(), query.getColumn(1).getUInt(),
                                                          query.getColumn(2).getString());
    });
    return unpacked(blob, samples, m_outputs).transform([seconds](Trace trace) {
        return Entry{.outputs = std::move(trace), .seconds = seconds};
    });
}

void TraceCache::add(const std::string& scenario, const Entry& entry)
{
    const std::string blob = packed(entry.outputs);
    use(true, [&](const SQLite::Database& database) {
        SQLite::Statement insert(database, "INSERT OR REPLACE INTO traces VALUES (?, ?, ?, ?, ?)");
        insert.bind(1, m_subject);
        insert.bind(2, scenario);
        insert.bind(3, entry.seconds);
        insert.bind(4, static_cast<std::int64_t>(entry.outputs.time.size()));
        insert.bindNoCopy(5, static_cast<const void*>(blob.data()), static_cast<int>(blob.size()));
        insert.exec();
    });
}

std::string layoutOf(const Space& space)
{
    std::string text = std::format("{} {}", space.horizon, space.step);
    for (const Input& input : space.inputs)
        text += std::format("\n{} {} {} {} {} {}", input.name, std::to_underlying(input.kind),
                            std::to_underlying(input.shape), input.points, input.until, input.categories);
    return text;
}

std::string scenarioHash(const Space& space, const Point& point)
{
    return sha256(layoutOf(space).append(reinterpret_cast<const char*>(point.data()), point.size() * sizeof(double)));
}

Trace withInputs(Trace outputs, const Space& space, const Point& point)
{
    // The simulator saw a piece start at a step, which may be a little after its exact time.
    std::vector<double> steps = outputs.time;
    for (double& time : steps)
        time = space.step > 0 ? std::floor((time / space.step) + 1e-6) * space.step : 0;
    for (Signal& input : space.traceOf(point, std::move(steps)).columns)
        if (outputs.find(input.name) == nullptr)
            outputs.columns.push_back(std::move(input));
    return outputs;
}

} // namespace assay
