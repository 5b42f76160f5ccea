#pragma once

#include "data/files.h"

#include <QProcess>

#include <format>

namespace assay {

/// chatserver.py, for as long as the object lasts.
class ChatServer {
public:
    ChatServer()
    {
        m_process.start("python3", {(resourceFolder() / "../tests/support/chatserver.py").c_str()});
        if (!m_process.waitForReadyRead())
            throw std::runtime_error("the chat server did not start");
        m_port = m_process.readLine().trimmed().toInt();
    }

    ~ChatServer() { stop(); }

    void stop()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    std::string url(const std::string& mood) const { return std::format("http://127.0.0.1:{}/{}/v1", m_port, mood); }

private:
    QProcess m_process;
    int m_port = 0;
};

} // namespace assay
