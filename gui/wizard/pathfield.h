#pragma once

#include <QLineEdit>

#include <filesystem>

namespace assay {

/// A path that can be typed or browsed for.
class PathField : public QWidget {
public:
    enum class Takes { File, Folder, Either };

    PathField(const QString& accessibleName, Takes takes, const QString& filter = {});

    QLineEdit* edit() const { return m_edit; }
    /// Absolute, or empty.
    std::filesystem::path path() const;

private:
    void take(const QString& chosen);

    QLineEdit* m_edit = new QLineEdit;
};

} // namespace assay
