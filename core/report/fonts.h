#pragma once

#include "data/files.h"

#include <QFontDatabase>

namespace assay {

/// A server may have no font at all, so an installed Assay brings one.
inline void addOwnFont()
{
    if (const std::filesystem::path font = programFolder().parent_path() / "fonts" / "DejaVuSans.ttf"; exists(font))
        QFontDatabase::addApplicationFont(QString::fromStdString(font));
}

} // namespace assay
