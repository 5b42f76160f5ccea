#include "gui/review/detailpanel.h"

#include "base/text.h"
#include "data/files.h"
#include "data/scenes/scenejson.h"
#include "gui/review/correctiondialog.h"
#include "gui/review/factrows.h"
#include "gui/shell/consent.h"
#include "gui/shell/theme.h"
#include "gui/shell/translation.h"
#include "language/phrasing.h"
#include "strategy/states/statesearch.h"

#include <QDesktopServices>
#include <QPainter>

#include <ranges>

namespace assay {
namespace {

/// Orange where hiding a part helps the model, blue where it hurts.
QImage overlaid(const QImage& input, const FloatArray& map)
{
    constexpr int side = 240;
    const float strongest = std::max(
        std::ranges::max(map.values | std::views::transform([](float value) { return std::abs(value); })), 0.01F);
    QImage heat(static_cast<int>(map.shape[1]), static_cast<int>(map.shape[0]), QImage::Format_ARGB32);
    for (int at = 0; const float value : map.values) {
        QColor colour = QColor::fromString(value > 0 ? "#ff7a1a" : "#2a9df4");
        colour.setAlphaF(0.75F * std::abs(value) / strongest);
        heat.setPixelColor(at % heat.width(), at / heat.width(), colour);
        ++at;
    }
    QImage result = input.scaled(side, side, Qt::KeepAspectRatio);
    QPainter painter(&result);
    painter.fillRect(result.rect(), QColor(0, 0, 0, 70));
    painter.drawImage(0, 0, heat.scaled(result.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.end();
    return result;
}

/// Those that come near the glossary's confidence, with their captions.
std::vector<std::pair<Box, QString>> detectionsOf(const Test& test, const Glossary& glossary)
{
    std::vector<std::pair<Box, QString>> boxes;
    for (const auto& [label, confidence, box] :
         glossary.outputs.detected.empty() ? std::vector<Detection>() : detectionsIn(test.output))
        if (confidence >= glossary.leastConfidence / 2)
            boxes.emplace_back(box,
                               qs(glossary.outputs.detected[label]) + " " + QLocale().toString(confidence, 'f', 2));
    return boxes;
}

QLayout* captioned(ImageStrip* picture, const QString& explanation = {})
{
    QLabel* caption = quietLabel(picture->accessibleName());
    caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption->setToolTip(explanation);
    picture->setToolTip(explanation);
    QBoxLayout* layout = column({picture, caption});
    layout->setSpacing(2);
    return layout;
}

} // namespace

DetailPanel::DetailPanel(Workspace& workspace, QWidget* triage)
    : m_workspace(workspace), m_hint(quietLabel(ui("Select a test to see it up close."))),
      m_title(button(
          {}, [this] { Q_EMIT m_workspace.requirementWanted(m_requirementId); }, "requirements")),
      m_input(new ImageStrip(ui("Input"), 1, 1)), m_occlusion(new ImageStrip(ui("Occlusion"), 1, 1)),
      m_nearest(new ImageStrip(ui("Nearest real"), 1, 1)), m_original(new ImageStrip(ui("Original"), 1, 1))
{
    m_title->setFlat(true);
    m_status->setTextFormat(Qt::RichText);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_facts->setTextFormat(Qt::RichText);
    m_text->setTextFormat(Qt::RichText);
    m_text->setAccessibleName(ui("Text"));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const QString legend =
        toolTipOf(ui("Hiding an orange part moves the model towards passing, and hiding a blue part towards failing."));
    QBoxLayout* top = row({m_title, m_status});
    top->setStretch(1, 1);
    QWidget* occlusion = widgetWith(captioned(m_occlusion, legend));
    QPushButton* player = button(ui("Listen"), [this] { listen(); }, "run");
    m_pictures = widgetWith(row({widgetWith(captioned(m_original)), widgetWith(captioned(m_input)), occlusion,
                                 widgetWith(captioned(m_nearest)), player}));
    occlusion->setHidden(workspace.project()->subject.medium != Medium::Images);
    player->setHidden(workspace.project()->subject.medium != Medium::Clips);
    m_content = widgetWith(column({top, m_pictures, m_text, triage, m_scene, m_facts, m_notes}));
    setLayout(column({m_hint, m_content, nullptr}));
    layout()->setContentsMargins(8, 0, 8, 0);
    for (const auto& [worker, picture] : {std::pair(&m_occluder, m_occlusion), {&m_seeker, m_nearest}})
        connect(worker, &Worker::failed, this, [this, picture](const Diagnostic& diagnostic) {
            m_notes->setText(m_notes->text() + picture->accessibleName() + ": " + translated(diagnostic.message)
                             + "\n");
        });
    for (const auto signal : {&Workspace::runOpened, &Workspace::projectChanged})
        connect(&workspace, signal, this, &DetailPanel::putToolsAway);
    present(std::nullopt);
}

void DetailPanel::putToolsAway()
{
    m_forOcclusion.reset();
    m_forNearest.reset();
    m_texts.reset();
    m_position.reset();
}

void DetailPanel::present(std::optional<int> position)
{
    m_hint->setVisible(!position);
    m_content->setVisible(position.has_value());
    const bool another = std::exchange(m_position, position) != position;
    if (!position)
        return;
    const Test& test = (*m_workspace.run()->tests)[*position];
    showFacts(test);
    const bool isTrace = m_workspace.run()->run().system.has_value();
    const bool isText = m_workspace.project()->subject.medium == Medium::Texts;
    m_pictures->setHidden(isTrace || isText || (test.labels.target && !test.isChanged()));
    m_original->parentWidget()->setVisible(test.isChanged());
    m_nearest->parentWidget()->setHidden(test.isChanged());
    m_text->setVisible(isText);
    m_scene->setHidden(test.labels.scene.empty());
    if (isTrace && m_trace == nullptr)
        static_cast<QBoxLayout*>(m_content->layout())
            ->insertWidget(4, m_trace = new TracePanel(QBoxLayout::BottomToTop));
    if (another && isTrace)
        m_trace->present(m_workspace.project(), m_workspace.run(), *position);
    else if (another && isText)
        showText(test);
    else if (another)
        showPictures(test);
}

/// The desktop's player does it.
void DetailPanel::listen()
{
    m_workspace.tryTo([this] {
        const std::filesystem::path file = cacheFolder() / "clip.wav";
        writeFile(
            file,
            encodeStimulus(
                InputReader(m_workspace.project()).input((*m_workspace.run()->tests).at(m_position.value_or(0)))));
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(qs(file))))
            fail({file}, "this desktop has no program that plays WAV files");
    });
}

void DetailPanel::showFacts(const Test& test)
{
    const OpenRun& open = *m_workspace.run();
    const RunRequirement& requirement = open.run().requirements[test.requirement];
    m_requirementId = requirement.id;
    m_title->setText(ui("%1, test %2", qs(requirement.id).left(24).replace("&", "&&"), test.index));
    m_title->setToolTip(toolTipOf(qs(requirement.sentence)));
    const QString status =
        QString("<b style='color: %1'>%2</b>").arg(colourOf(test.status).name(), titleOf(test.status));
    m_status->setText(
        test.margin ? ui("%1, margin %2", status,
                         QLocale().toString(*test.margin, open.run().system ? 'g' : 'f', open.run().system ? 4 : 2))
                    : status);
    QString rows = test.flaw == Flaw::None ? "" : htmlRow(ui("why"), translated(describe(test.flaw)).toHtmlEscaped());
    rows += test.error.empty() ? "" : htmlRow(ui("error"), qs(test.error).toHtmlEscaped().replace('\n', "<br>"));
    if (open.run().system)
        for (const auto& [name, value] : figuresOf(test, open.run()))
            rows += htmlRow(qs(name), qs(value).toHtmlEscaped());
    else
        rows += scoreRows(test, open.run().outputs) + termRows(test.labels, open.glossary)
                + thingRows(test.labels, open.glossary);
    if (test.isChanged())
        rows +=
            htmlRow(ui("for the original"), qs(outputText(test.originalOutput, open.run().outputs)).toHtmlEscaped());
    if (const std::optional<int> vote = test.labels.votedLabel) {
        const QString name = qs(open.run().outputs.classes[*vote]).toHtmlEscaped();
        rows += htmlRow(ui("vote"), test.labels.splitVote ? ui("%1, disputed", name) : name);
    }
    rows += test.item ? htmlRow(ui("item"), qs(test.item->source + ": " + test.item->name).toHtmlEscaped()) : "";
    if (const QStringList corrections = test.item ? correctionsOf(*test.item, *m_workspace.project()) : QStringList();
        !corrections.empty())
        rows += htmlRow(ui("corrected"), corrections.join(", ").toHtmlEscaped());
    if (const std::optional<Message> origin =
            originOfTransformed(open.run(), test, m_workspace.project()->subject.medium))
        rows += htmlRow(ui("made from"), translated(*origin).toHtmlEscaped());
    if (const Decision* decision = open.review.decisionOn(open.run(), test))
        rows += htmlRow(
            ui("review"),
            (titleOf(decision->kind) + ", " + qs(decision->who) + ", " + qs(decision->when).left(10)).toHtmlEscaped());
    m_facts->setText("<table>" + rows + "</table>");
}

void DetailPanel::showText(const Test& test)
{
    if (!m_texts)
        m_texts = std::make_shared<TextReader>(m_workspace.project(), m_workspace.run()->run());
    m_notes->clear();
    m_occluder.start(
        [test, texts = m_texts](const Job&) {
            Test original = test;
            original.point.clear();
            return (test.isChanged() ? "<p>" + texts->coloured(original) + "</p><p>↓</p>" : "") + "<p><big>"
                   + texts->coloured(test) + "</big></p><p><small>" + texts->legend() + "</small></p>";
        },
        [this](const QString& html) { m_text->setText(html); });
}

void DetailPanel::showPictures(const Test& test)
{
    for (std::shared_ptr<Tools>* tools : {&m_forOcclusion, &m_forNearest})
        if (!*tools)
            *tools = std::make_shared<Tools>(InputReader(m_workspace.project()),
                                             Inspector(*m_workspace.project(), m_workspace.run()->run()));
    m_occlusion->setImage({});
    m_nearest->setImage({});
    m_nearest->setToolTip({});
    m_notes->clear();
    const auto occlude = [this, test, tools = m_forOcclusion, subject = m_workspace.runSubject(),
                          boxes = detectionsOf(test, m_workspace.run()->glossary)](const Image& image) {
        m_input->setImages({image});
        if (!test.labels.scene.empty())
            m_scene->present(toQImage(image), sceneFromJson(test.labels.scene), boxes,
                             test.labels.target ? test.labels.target->name : "");
        if (subject.medium != Medium::Images || test.labels.target)
            return;
        m_occluder.start(
            [=](const Job& job) {
                if (!mayRun(subject))
                    fail({}, "it needs the model, which has not been trusted to run");
                return overlaid(toQImage(image), tools->inspector.occlusionMap(test, image, job));
            },
            [this](const QImage& picture) { m_occlusion->setImage(picture); });
    };
    m_input->setImage({});
    m_occluder.start([test, tools = m_forOcclusion](const Job&) { return tools->reader.image(test); }, occlude);
    m_original->setImage({});
    if (test.isChanged())
        m_seeker.start([test, tools = m_forNearest](const Job&) { return pictureOf(tools->reader.original(test)); },
                       [this](const Image& image) { m_original->setImages({image}); });
    if (test.isChanged() || test.labels.target)
        return;
    m_seeker.start(
        [test, tools = m_forNearest](const Job& job) {
            return tools->inspector.nearestReal(test, tools->reader.image(test), Workspace::machine().threads, job);
        },
        [this](const Neighbour& neighbour) {
            m_nearest->setImages({neighbour.image});
            m_nearest->setToolTip(toolTipOf(
                ui("%1, at a distance of %2", neighbour.name, QLocale().toString(neighbour.distance, 'f', 2))));
        });
}

} // namespace assay
