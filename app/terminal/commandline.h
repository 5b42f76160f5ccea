#pragma once

#include "report/json.h"

#include <memory>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace assay {

/// The program's exit status.
enum class Exit { Fine = 0, Violated = 1, Trouble = 2, Inconclusive = 3 };

/// What a verb prints on standard output: one or the other.
struct Reply {
    std::string text;
    Json json;
    Exit exit = Exit::Fine;
};

/// A verb's arguments, each bound to a variable. It keeps CLI11, which is slow to compile, in one file.
class Arguments {
public:
    explicit Arguments(CLI::App& verb) : m_verb(verb) {}

    /// A name without dashes is positional.
    void required(const std::string& name, std::string& value, const std::string& help);
    void required(const std::string& name, std::filesystem::path& value, const std::string& help);
    void required(const std::string& name, int& value, const std::string& help);
    void option(const std::string& name, std::string& value, const std::string& help);
    void option(const std::string& name, std::filesystem::path& value, const std::string& help);
    /// Separated by commas.
    void option(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// One value each time that it is given.
    void repeated(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void option(const std::string& name, std::optional<int>& value, int lowest, int highest, const std::string& help);
    void option(const std::string& name, std::optional<double>& value, double lowest, double highest,
                const std::string& help);
    /// `take` gets the position of the chosen word.
    void choice(const std::string& name, const std::vector<std::string>& words, const std::function<void(int)>& take,
                const std::string& help);
    void duration(const std::string& name, double& seconds, const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);

    // Those that several verbs share.
    void project(std::filesystem::path& folder);
    void run(std::optional<int>& id);
    void seed(std::optional<std::uint64_t>& value);
    void model(std::filesystem::path& file);
    void jobs(int& threads);
    void machine(Machine& value);
    /// Comes before `machine`, so that --jobs can lower what it sets.
    void slurm(Machine& value);

private:
    CLI::App& m_verb;
};

class Verb {
public:
    virtual ~Verb() = default;
    virtual void declare(Arguments arguments) = 0;
    virtual Reply execute(const Job& job) = 0;
    /// An endpoint or a download needs Qt's events.
    virtual bool usesNetwork() const { return false; }
};

struct VerbEntry {
    std::string name;
    std::string help;
    std::unique_ptr<Verb> verb;
};

/// Parses the command line, executes its verb and prints the reply.
Exit dispatch(const std::vector<VerbEntry>& verbs, int count, char** words);

} // namespace assay
