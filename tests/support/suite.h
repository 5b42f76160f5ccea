#pragma once

#include "base/job.h"

#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

namespace assay {

/// Makes a QtTest class known to `assay-tests NAME`.
bool registerSuite(const char* name, std::unique_ptr<QObject> (*make)()) noexcept;

template <typename Suite> bool registerSuite() noexcept
{
    return registerSuite(Suite::staticMetaObject.className(),
                         []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
}

/// A folder that lasts as long as the object.
class Scratch {
public:
    std::filesystem::path path() const { return m_folder.path().toStdString(); }
    std::filesystem::path operator/(const std::string& name) const { return path() / name; }
    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    void append(const std::string& name, std::string_view text) const;

private:
    QTemporaryDir m_folder;
};

/// The text of the Error that `work` throws, or "no error".
std::string errorOf(const std::function<void()>& work);
/// Replaces the first `from` in a file, which must have one.
void edit(const std::filesystem::path& file, const std::string& from, const std::string& to);
/// The folder that ASSAY_DATA names; empty without it.
std::filesystem::path referenceData();

} // namespace assay

#define ASSAY_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const std::string& whole(text);                                                                                \
        QVERIFY2(whole.contains(part), whole.substr(0, 2000).c_str());                                                 \
    } while (false)

#define ASSAY_NEEDS_DATA()                                                                                             \
    if (referenceData().empty())                                                                                       \
    QSKIP("ASSAY_DATA does not name the reference data")
