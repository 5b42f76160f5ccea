#pragma once

#include <QWidget>

namespace assay {

/// Shows a picture that the engine draws at this widget's size. Its context menu saves it as PNG or PDF.
class SvgView : public QWidget {
public:
    explicit SvgView(const QString& accessibleName);

protected:
    /// Empty while there is nothing to show.
    virtual std::string svg() const = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    void draw(QPaintDevice& device) const;
    bool save(const QString& file, bool pdf) const;
};

} // namespace assay
