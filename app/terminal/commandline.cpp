#include "terminal/commandline.h"

#include "base/parallel.h"
#include "runtime/slurm.h"
#include "terminal/console.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <climits>
#include <iostream>

namespace assay {
namespace {

Reply troubleReply(const Diagnostic& diagnostic)
{
    std::cerr << diagnostic.text() << '\n';
    return {.json = {{"error", diagnosticJson(diagnostic)}}, .exit = Exit::Trouble};
}

Reply replyOf(Verb& verb)
{
    Outcome<Reply> outcome = attempt([&verb] {
        Console console;
        int noArguments = 0;
        std::optional<QCoreApplication> application;
        if (verb.usesNetwork())
            application.emplace(noArguments, nullptr);
        return verb.execute(console.job());
    });
    if (std::holds_alternative<Reply>(outcome))
        return std::get<Reply>(std::move(outcome));
    return troubleReply(std::holds_alternative<Diagnostic>(outcome)
                            ? std::get<Diagnostic>(outcome)
                            : Diagnostic{.location = {}, .message = Message("cancelled")});
}

} // namespace

void Arguments::required(const std::string& name, std::string& value, const std::string& help)
{
    m_verb.add_option(name, value, help)->required();
}

void Arguments::required(const std::string& name, std::filesystem::path& value, const std::string& help)
{
    m_verb.add_option(name, value, help)->type_name("PATH")->required();
}

void Arguments::required(const std::string& name, int& value, const std::string& help)
{
    m_verb.add_option(name, value, help)->required();
}

void Arguments::option(const std::string& name, std::string& value, const std::string& help)
{
    m_verb.add_option(name, value, help);
}

void Arguments::option(const std::string& name, std::filesystem::path& value, const std::string& help)
{
    m_verb.add_option(name, value, help)->type_name("PATH");
}

void Arguments::option(const std::string& name, std::vector<std::string>& values, const std::string& help)
{
    m_verb.add_option(name, values, help)->delimiter(',')->allow_extra_args(false)->type_name("A,B");
}

void Arguments::option(const std::string& name, std::optional<int>& value, int lowest, int highest,
                       const std::string& help)
{
    m_verb.add_option(name, value, help)->check(CLI::Range(lowest, highest).description(""));
}

void Arguments::option(const std::string& name, std::optional<double>& value, double lowest, double highest,
                       const std::string& help)
{
    m_verb.add_option(name, value, help)->check(CLI::Range(lowest, highest).description(""));
}

void Arguments::repeated(const std::string& name, std::vector<std::string>& values, const std::string& help)
{
    m_verb.add_option(name, values, help)->allow_extra_args(false);
}

void Arguments::choice(const std::string& name, const std::vector<std::string>& words,
                       const std::function<void(int)>& take, const std::string& help)
{
    const auto chosen = [=](const std::string& word) {
        take(static_cast<int>(std::ranges::find(words, word) - words.begin()));
    };
    m_verb.add_option_function<std::string>(name, chosen, help)->check(CLI::IsMember(words));
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help)
{
    m_verb.add_flag(name, value, help);
}

void Arguments::project(std::filesystem::path& folder)
{
    required("project", folder, "The project's folder");
}

void Arguments::run(std::optional<int>& id)
{
    option("--run", id, 1, INT_MAX, "The run's id (default: the newest)");
}

void Arguments::seed(std::optional<std::uint64_t>& value)
{
    m_verb.add_option("--seed", value, "Decides the tests (default: 0)")
        ->check(CLI::Range(std::int64_t{0}, INT64_MAX).description(""));
}

void Arguments::duration(const std::string& name, double& seconds, const std::string& help)
{
    m_verb.add_option(name, seconds, help)
        ->transform(
            CLI::AsNumberWithUnit(std::map<std::string, double>{
                                      {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86'400}})
                .description(""))
        ->check(CLI::PositiveNumber.description(""))
        ->type_name("TIME");
}

void Arguments::model(std::filesystem::path& file)
{
    option("--model", file, "Another model than the project's");
}

void Arguments::jobs(int& threads)
{
    threads = availableCores();
    m_verb.add_option("--jobs", threads, "Worker threads (default: one a core)")
        ->check(CLI::Range(1, 1024).description(""));
}

void Arguments::machine(Machine& value)
{
    jobs(value.threads);
    m_verb.add_option("--device", value.device, "For the model, and for Assay's own networks")
        ->check(CLI::IsMember({"cpu", "cuda"}));
}

void Arguments::slurm(Machine& value)
{
    const auto chosen = [&value] { value = {.threads = std::max(slurmTasks(), 1), .slurm = true}; };
    m_verb.add_flag_callback("--slurm", chosen, "Run the subject in the tasks of this Slurm allocation");
}

Exit dispatch(const std::vector<VerbEntry>& verbs, int count, char** words)
{
    CLI::App program("Tests learned components against requirements in structured English.", "assay");
    program.set_version_flag("--version", "assay " ASSAY_VERSION);
    program.footer(
        "Exit status: 2 the command could not do its job, 1 a requirement is violated, 3 one is inconclusive, else 0.");
    for (const VerbEntry& entry : verbs) {
        CLI::App* command = program.add_subcommand(entry.name, entry.help);
        entry.verb->declare(Arguments(*command));
        command->add_flag("--json", "Print one JSON object");
    }
    program.require_subcommand(0, 1);
    Reply reply;
    try {
        program.parse(count, words);
        const auto chosen = std::ranges::find_if(
            verbs, [&program](const VerbEntry& entry) { return program.got_subcommand(entry.name); });
        reply = chosen != verbs.end() ? replyOf(*chosen->verb) : Reply{.text = program.help(), .exit = Exit::Trouble};
    } catch (const CLI::Success& request) {
        program.exit(request);
        return Exit::Fine;
    } catch (const CLI::ParseError& error) {
        reply = troubleReply({.location = {}, .message = Message("%1; see 'assay --help'", error.what())});
    }
    const bool json = std::ranges::contains(std::span(words, count), std::string_view("--json"));
    std::cout << (json ? jsonText(reply.json) : reply.text) << std::flush;
    return std::cout ? reply.exit : Exit::Trouble;
}

} // namespace assay
