#pragma once

#include "gui/search/tracepanel.h"
#include "gui/shell/worker.h"
#include "store/inputs.h"
#include "store/review.h"

#include <QCache>
#include <QListView>
#include <QTimer>

namespace assay {

/// Reads tests' inputs for one worker's thread, and keeps the project alive for it.
class InputReader {
public:
    explicit InputReader(std::shared_ptr<const Project> project) : m_project(std::move(project)) {}
    Stimulus input(const Test& test);
    Stimulus original(Test test);
    Image image(const Test& test) { return pictureOf(input(test)); }

private:
    std::shared_ptr<const Project> m_project;
    std::unique_ptr<StoredInputs> m_inputs;
};

/// Some of a run's tests. A picture is read, on a worker, when it is first asked for.
class GalleryModel : public QAbstractListModel {
public:
    struct Contents {
        std::shared_ptr<const std::vector<Test>> tests;
        std::vector<int> shown; ///< Positions in `tests`.
        std::function<QString(int position)> caption;
        std::function<const Decision*(int position)> decision;
        /// For traces; an image is its own picture.
        Thumbnailer thumbnailer;
    };
    enum Role { StatusRole = Qt::UserRole, DecisionRole, WidthRole };

    GalleryModel();

    void present(std::shared_ptr<const Project> project, Contents contents);
    int positionAt(int row) const { return m_contents.shown[row]; }
    /// -1 if that test is not shown.
    int rowOf(int position) const;

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_contents.shown.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QImage pictureOf(int position) const;
    void readWanted();

    Contents m_contents;
    std::shared_ptr<const Project> m_project;
    std::shared_ptr<InputReader> m_reader;
    QCache<QString, QImage> m_pictures{64 << 20};
    mutable std::vector<int> m_wanted;
    mutable QTimer m_asking;
    Worker m_worker;
};

class Gallery : public QListView {
public:
    explicit Gallery(const QString& accessibleName);
    ~Gallery() override { setModel(nullptr); }

    GalleryModel& tests() { return m_model; }
    /// Shown while there are no tests.
    void setPlaceholder(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    /// Letters are for triage, not for finding an item.
    void keyboardSearch(const QString& /*text*/) override {}

private:
    GalleryModel m_model;
    QString m_placeholder;
};

} // namespace assay
