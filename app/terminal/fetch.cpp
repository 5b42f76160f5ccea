#include "runtime/fetch.h"
#include "terminal/verbs.h"

namespace assay {
namespace {

class FetchVerb : public Verb {
public:
    void declare(Arguments arguments) override { arguments.project(m_project); }

    bool usesNetwork() const override { return true; }

    Reply execute(const Job& job) override
    {
        Reply reply{.json = {{"downloaded", Json::array()}}};
        for (const DataFile& file : openProject(m_project).missingDownloads()) {
            fetch(file, job);
            reply.text += std::format("Downloaded {}.\n", file.url);
            reply.json["downloaded"].push_back(file.url);
        }
        reply.text += "All of the project's public data is on this machine.\n";
        return reply;
    }

private:
    std::filesystem::path m_project;
};

} // namespace

VerbEntry fetchVerb()
{
    return {.name = "fetch",
            .help = "Download the public data that the project names",
            .verb = std::make_unique<FetchVerb>()};
}

} // namespace assay
