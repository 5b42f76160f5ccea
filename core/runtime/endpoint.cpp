#include "runtime/endpoint.h"

#include "base/limits.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "data/files.h"
#include "data/json.h"

#include <QDateTime>
#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <ranges>

namespace assay {
namespace {

using nlohmann::json;
using namespace std::chrono_literals;

QByteArray keyFor(const QUrl& url)
{
    if (url.host().compare(qEnvironmentVariable("ASSAY_API_HOST"), Qt::CaseInsensitive) != 0)
        return {};
    const QByteArray key = qgetenv("ASSAY_API_KEY").trimmed();
    if (!key.isEmpty() && url.scheme() != "https" && url.host() != "localhost"
        && !QHostAddress(url.host()).isLoopback())
        fail({url.toString().toStdString()}, "a key goes to another machine only over https");
    return key;
}

/// Until `over` holds, which is asked again when the reply ends, if there is one.
void waitUntil(const std::function<bool()>& over, const QNetworkReply* reply, const Job& job)
{
    while (!over()) {
        job.throwIfCancelled();
        QEventLoop loop;
        if (reply != nullptr)
            QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(25ms, &loop, &QEventLoop::quit);
        loop.exec();
    }
}

std::optional<std::string> textAt(const json& value, const char* path)
{
    const json::json_pointer pointer(path);
    return value.is_object() && value.contains(pointer) && value[pointer].is_string()
               ? std::optional(value[pointer].get<std::string>())
               : std::nullopt;
}

/// A refusal, a filtered reply and one that spent its tokens on reasoning have a message without content.
std::optional<std::string> contentOf(const json& answer)
{
    for (const char* path : {"/choices/0/message/content", "/choices/0/message/refusal"})
        if (std::optional<std::string> text = textAt(answer, path))
            return text;
    return textAt(answer, "/choices/0/finish_reason").transform([](const std::string&) { return std::string(); });
}

/// Such a model refuses both of these, and its limit has to leave room for its reasoning.
std::string forReasoningModel(const std::string& body)
{
    constexpr int mostTokens = 4000;
    json request = json::parse(body);
    request.erase("max_tokens");
    request.erase("temperature");
    request["max_completion_tokens"] = mostTokens;
    return request.dump();
}

double secondsToWait(const QNetworkReply& reply)
{
    const QByteArray after = reply.rawHeader("Retry-After");
    const QDateTime date = QDateTime::fromString(QString(after).replace("GMT", "+0000"), Qt::RFC2822Date);
    const double seconds =
        date.isValid() ? static_cast<double>(QDateTime::currentDateTime().secsTo(date)) : after.toDouble();
    return std::clamp(std::max(seconds, reply.rawHeader("retry-after-ms").toDouble() / 1000), 0.0, 60.0);
}

} // namespace

Endpoint::Endpoint(EndpointSettings settings, std::filesystem::path cache)
    : m_settings(std::move(settings)), m_cache(std::move(cache))
{
    // Azure has its version in a query.
    std::string path = m_settings.url.substr(0, m_settings.url.find('?'));
    const std::string query = m_settings.url.substr(path.size());
    path.erase(path.find_last_not_of('/') + 1);
    m_settings.url = path + (path.ends_with("/chat/completions") ? "" : "/chat/completions") + query;
}

Endpoint::Reply Endpoint::send(const std::string& body, const Job& job)
{
    QNetworkRequest request(QUrl(QString::fromStdString(m_settings.url)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    // A redirect could lead to a host that the user never named.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    const QByteArray key = keyFor(request.url());
    if (!key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + key);
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.post(request, QByteArray::fromStdString(body)));
    const Stopwatch watch;
    const auto isHuge = [&reply] { return std::cmp_greater(reply->bytesAvailable(), limits::endpointReplyBytes); };
    waitUntil([&] { return reply->isFinished() || isHuge() || watch.seconds() > m_settings.timeoutSeconds; },
              reply.get(), job);
    if (isHuge())
        return {.problem = Message("its reply is larger than the limit of %1 bytes", limits::endpointReplyBytes),
                .waitSeconds = -1};
    if (!reply->isFinished())
        return {.problem = Message("it did not answer within %1", durationText(m_settings.timeoutSeconds))};
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return {.problem = Message("it cannot be reached: %1", reply->errorString().toStdString())};
    QByteArray bytes = reply->readAll();
    if (!key.isEmpty())
        bytes.replace(key, "[key]");
    const json answer = jsonOrNull(bytes.toStdString());
    if (status == 200)
        return {.text = contentOf(answer), .problem = Message("its reply is no chat completion")};
    if (const auto field = textAt(answer, "/error/param");
        status == 400 && (field == "max_tokens" || field == "temperature") && json::parse(body).contains(*field)) {
        m_reasons = true;
        return {.problem = Message("it answers with status %1: %2", status, *field)};
    }
    const std::string said = printable(
        QString::fromStdString(textAt(answer, "/error/message").value_or(bytes.toStdString())).left(200).toStdString());
    if (status == 401 || status == 403)
        return {.problem = Message("it refuses the request (%1); set ASSAY_API_KEY, and ASSAY_API_HOST to %2", said,
                                   request.url().host().toStdString()),
                .waitSeconds = -1};
    const bool passing = (status == 408 || status == 409 || status == 429 || status >= 500)
                         && textAt(answer, "/error/code") != "insufficient_quota";
    return {.problem = status == 429 ? Message("it limits the rate of requests: %1", said)
                                     : Message("it answers with status %1: %2", status, said),
            .waitSeconds = passing ? secondsToWait(*reply) : -1};
}

std::optional<std::string> Endpoint::complete(const std::vector<std::string>& messages, std::uint32_t seed,
                                              const Job& job)
{
    constexpr int mostTokens = 60;
    json request{{"model", m_settings.model}, {"max_tokens", mostTokens}, {"temperature", 0.8}, {"seed", seed}};
    for (const auto& [turn, message] : std::views::enumerate(messages))
        request["messages"].push_back({{"role", turn % 2 == 0 ? "user" : "assistant"}, {"content", message}});
    return replyTo(request.dump(-1, ' ', false, json::error_handler_t::replace), job);
}

std::optional<std::string> Endpoint::ask(const std::string& question, const std::string& png, const Job& job)
{
    constexpr int mostTokens = 8;
    const std::string url = "data:image/png;base64," + QByteArray::fromStdString(png).toBase64().toStdString();
    const json content =
        json::array({{{"type", "image_url"}, {"image_url", {{"url", url}}}}, {{"type", "text"}, {"text", question}}});
    const json request{{"model", m_settings.model},
                       {"max_tokens", mostTokens},
                       {"temperature", 0},
                       {"messages", json::array({{{"role", "user"}, {"content", content}}})}};
    return replyTo(request.dump(-1, ' ', false, json::error_handler_t::replace), job);
}

std::optional<std::string> Endpoint::replyTo(const std::string& body, const Job& job)
{
    const std::filesystem::path kept = m_cache / sha256(m_settings.url + "\n" + body);
    if (exists(kept))
        return readFile(kept);
    for (int tries = 1; m_sent < m_settings.requests; ++tries) {
        ++m_sent;
        const Reply reply = send(m_reasons ? forReasoningModel(body) : body, job);
        if (reply.text) {
            writeFile(kept, *reply.text);
            return reply.text;
        }
        if (reply.waitSeconds < 0 || tries > m_settings.retries || m_sent >= m_settings.requests)
            fail({}, "the endpoint %1 failed, as %2", m_settings.url, reply.problem);
        waitUntil(
            [watch = Stopwatch(), seconds = std::max(reply.waitSeconds, std::min(std::ldexp(0.125, tries), 30.0))] {
                return watch.seconds() >= seconds;
            },
            nullptr, job);
    }
    return std::nullopt;
}

} // namespace assay
