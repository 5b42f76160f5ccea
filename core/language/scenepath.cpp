#include "language/scenepath.h"

#include "base/limits.h"
#include "base/text.h"

#include <algorithm>
#include <ranges>

namespace assay {

namespace {

class PathParser {
public:
    PathParser(std::string_view text, const Location& origin) : m_text(text), m_rest(trimmed(text)), m_origin(origin) {}

    ScenePath parse()
    {
        ScenePath path{.stops = {stop()}};
        while (!m_rest.empty()) {
            path.steps.push_back(step());
            path.stops.push_back(stop());
        }
        if (path.steps.size() > limits::pathSteps)
            fail(m_origin, "the path '%1' has more than the limit of %2 edges", m_text, limits::pathSteps);
        return path;
    }

private:
    [[noreturn]] void refuse() const
    {
        fail(m_origin, "'%1' is not a path, such as 'ego -isIn-> * <-isIn- vehicle'; arrows need spaces around them",
             m_text);
    }

    std::vector<std::string> alternatives(std::string_view text) const
    {
        std::vector<std::string> names;
        for (const auto name : std::views::split(text, '|'))
            names.emplace_back(trimmed(std::string_view(name)));
        if (names.empty() || std::ranges::contains(names, "") || text.find_first_of("<>{}") != std::string_view::npos)
            refuse();
        return names;
    }

    ScenePath::Stop stop()
    {
        std::string_view text = m_rest.substr(0, std::min(m_rest.find(" -"), m_rest.find(" <-")));
        m_rest = trimmed(m_rest.substr(text.size()));
        text = trimmed(text);
        ScenePath::Stop found;
        if (const std::size_t brace = text.find('{'); brace != std::string_view::npos) {
            const std::size_t sign = text.find('=', brace);
            if (sign == std::string_view::npos || !text.ends_with('}'))
                refuse();
            found.attribute = trimmed(text.substr(brace + 1, sign - brace - 1));
            found.value = trimmed(text.substr(sign + 1, text.size() - sign - 2));
            text = trimmed(text.substr(0, brace));
        }
        if (text != "*")
            found.names = alternatives(text);
        return found;
    }

    ScenePath::Step step()
    {
        const bool forward = m_rest.starts_with('-');
        const std::string_view head = forward ? "-> " : "- ";
        m_rest.remove_prefix(forward ? 1 : 2);
        const std::size_t end = m_rest.find(head);
        if (end == std::string_view::npos)
            refuse();
        const std::string_view labels = m_rest.substr(0, end);
        m_rest = trimmed(m_rest.substr(end + head.size()));
        return {.labels = alternatives(labels), .forward = forward};
    }

    std::string_view m_text;
    std::string_view m_rest;
    const Location& m_origin;
};

} // namespace

ScenePath parsePath(std::string_view text, const Location& origin)
{
    return PathParser(text, origin).parse();
}

} // namespace assay
