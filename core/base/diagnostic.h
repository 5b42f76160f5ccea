#pragma once

#include <exception>
#include <format>
#include <string>
#include <vector>

namespace assay {

/// Lines and columns count from 1, in characters; 0 means that the place has none.
struct Location {
    std::string file;
    int line = 0;
    int column = 0;
    int length = 0;
};

/// English text with %1 to %9 in it. The text is the id that a translation is looked up by. An argument is a text, a
/// number or another message.
class Message {
public:
    using Translator = std::string (*)(const char* id);

    template <typename... Arguments>
    explicit Message(const char* id, const Arguments&... arguments) : m_id(id), m_arguments{argument(arguments)...}
    {
    }

    std::string text(Translator translate = nullptr) const;

private:
    Message() = default;

    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text);
    static Message argument(double number);
    static Message argument(std::integral auto number) { return argument(std::to_string(number)); }

    const char* m_id = nullptr; ///< Null for a plain argument, which is in `m_literal`.
    std::string m_literal;
    std::vector<Message> m_arguments;
};

enum class Severity { Note, Warning, Error };

std::string nameOf(Severity severity);

struct Diagnostic {
    Location location;
    Message message;
    Severity severity = Severity::Error;
    /// Texts that would mend it in place of the located one.
    std::vector<std::string> fixes;

    /// "file:line:column: error: message", as compilers print it.
    std::string text() const;
};

/// Thrown for anything that the user can mend.
class Error : public std::exception {
public:
    explicit Error(Diagnostic diagnostic);

    const Diagnostic& diagnostic() const { return m_diagnostic; }
    const char* what() const noexcept override { return m_text.c_str(); }

private:
    Diagnostic m_diagnostic;
    std::string m_text;
};

template <typename... Arguments>
[[noreturn]] void fail(const Location& location, const char* id, const Arguments&... arguments)
{
    throw Error({.location = location, .message = Message(id, arguments...)});
}

} // namespace assay
