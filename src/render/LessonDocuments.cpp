#include "render/LessonDocuments.h"

#include "io/MessageFormatter.h"

#include <QAbstractTextDocumentLayout>
#include <QDate>
#include <QGuiApplication>
#include <QTextDocument>
#include <QTextFrame>

namespace impetus {

namespace {

constexpr QSize lessonImageSize{900, 630};

/// Qt would otherwise insert a page break between a question and its image.
void preventTablePageBreaks(QTextDocument& document)
{
    const double height = document.pageSize().height();
    for (QTextFrame* table : document.rootFrame()->childFrames()) {
        const QRectF box = document.documentLayout()->frameBoundingRect(table);
        if (std::floor(box.top() / height) == std::floor(box.bottom() / height))
            continue;
        QTextFrameFormat format = table->frameFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        table->setFrameFormat(format);
    }
}

class LessonDocumentBuilder {
public:
    LessonDocumentBuilder(const ExperimentDocument& lesson, const Text& documentKind)
        : title_(toQString(lesson.experiment.getDisplayTitle()))
    {
        html_ = "<h1>" + escapeHtml(title_) + "</h1>";
        addParagraph(Text("%1 – %2").withArguments(lesson.experiment.lab->title, documentKind), "faint");
    }

    void addParagraph(const QString& text, const QString& style = {})
    {
        if (!text.isEmpty())
            html_ += "<p class='" + style + "'>" + escapeHtml(text) + "</p>";
    }

    void addParagraph(const Text& text, const QString& style = {}) { addParagraph(toQString(text), style); }

    /// Each step is an HTML table, with columns for its number, its text and an optional image.
    void addStep(std::size_t stepIndex, const QString& question, const std::function<void()>& addAnswers,
                 PaintFunction paintImage = {})
    {
        html_ +=
            QString("<table width='100%' cellpadding='3'><tr><td width='26'><b>%1.</b></td><td>").arg(stepIndex + 1);
        addParagraph(question);
        addAnswers();
        if (paintImage) {
            html_ += QString("</td><td width='256'><img src='scene:%1' width='250' height='175'>")
                         .arg(imagePainters_.size());
            imagePainters_.emplace_back([paintImage = std::move(paintImage)](QPainter& painter, QSizeF size) {
                constexpr double scaleFactor = 1.5; // paint functions use font sizes for a full slide
                painter.scale(scaleFactor, scaleFactor);
                paintImage(painter, size / scaleFactor);
            });
        }
        html_ += "</td></tr></table>";
    }

    PrintableDocument buildDocument() const
    {
        return {title_, [*this](QPagedPaintDevice& device) { printDocument(device); }};
    }

private:
    static QString escapeHtml(const QString& text) { return text.toHtmlEscaped().replace(u'\n', "<br>"); }

    void printDocument(QPagedPaintDevice& device) const
    {
        QTextDocument document;
        QFont font = QGuiApplication::font();
        font.setPixelSize(13);
        document.setDefaultFont(font);
        document.setDefaultStyleSheet("h1 { font-size: 22px; margin-bottom: 2px } body { color: black } table { "
                                      "margin-top: 14px } p { margin-top: 0; margin-bottom: 6px } .faint { color: #444 "
                                      "} .bold { font-weight: bold } .blank { margin-top: 16px }");
        document.setHtml("<body>" + html_ + "</body>");
        for (std::size_t i = 0; i < imagePainters_.size(); ++i)
            document.addResource(QTextDocument::ImageResource, QUrl(QString("scene:%1").arg(i)),
                                 renderImage(imagePainters_[i], lessonImageSize));
        document.setPageSize(QSizeF(device.width(), device.height()));
        preventTablePageBreaks(document);
        document.print(&device);
    }

    QString title_;
    QString html_;
    std::vector<PaintFunction> imagePainters_;
};

Text createBlankField(int length)
{
    return std::string(length, '_');
}

/// Returns a callback that reports `stepIndex` to `progress`, regardless of the progress within the step.
ProgressCallback createStepProgressCallback(std::size_t stepIndex, const ProgressCallback& progress)
{
    ProgressCallback callback = [stepIndex, &progress](double) {
        if (progress)
            progress(stepIndex);
    };
    callback(0);
    return callback;
}

PaintFunction createStepScenePainter(const LessonStep& step, const Experiment& scene, const ProgressCallback& progress)
{
    SceneViewState view = createInitialViewState(scene);
    view.style = {.layers = step.layers.value_or(view.style.layers), .isOnPaper = true};
    view.style.layers.erase(OverlayLayer::EnergyBars);
    return createScenePainter(computeHistory(std::make_shared<const Experiment>(scene), 0, progress), std::move(view));
}

} // namespace

PrintableDocument createWorksheet(const ExperimentDocument& lesson, const ProgressCallback& progress)
{
    LessonDocumentBuilder builder(lesson, Text::tr("Worksheet"));
    builder.addParagraph(Text::tr("Name: %1   Date: %2").withArguments(createBlankField(40), createBlankField(18)),
                         "blank");
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        const Experiment scene = lesson.getStepScene(i);
        const auto expandTemplate = [&](const std::string& stored) {
            return expandPlaceholders(stored, step, scene, lesson.getStepStartTime(i));
        };
        const auto addAnswerFields = [&] {
            if (const auto* question = std::get_if<ChoiceQuestion>(&step.question)) {
                for (std::size_t choice = 0; choice < question->choices.size(); ++choice)
                    builder.addParagraph(Text("☐ %1").withArguments(
                        formatChoiceWithLetter(choice, expandTemplate(question->choices[choice].text))));
            }
            if (const auto* question = std::get_if<NumberQuestion>(&step.question))
                builder.addParagraph(
                    Text::tr("My prediction: %1")
                        .withArguments(Text("%1 %2").withArguments(
                            createBlankField(16),
                            selectAnswerUnit(findObservable(scene, question->observableId).spec->quantity, scene)
                                .symbol)),
                    "blank");
            const bool isWritten = std::holds_alternative<WrittenQuestion>(step.question);
            if (!isWritten)
                builder.addParagraph(step.hasQuestion()
                                         ? Text::tr("Because: %1").withArguments(createBlankField(40))
                                         : Text::tr("What I saw: %1").withArguments(createBlankField(38)),
                                     "blank");
            for (int line = 0; line < (isWritten ? 5 : 1); ++line)
                builder.addParagraph(createBlankField(50), "blank");
        };
        builder.addStep(i, expandTemplate(step.text), addAnswerFields,
                        i == 0 || step.scene || step.layers != lesson.steps[i - 1].layers
                            ? createStepScenePainter(step, scene, createStepProgressCallback(i, progress))
                            : PaintFunction());
    }
    return builder.buildDocument();
}

PrintableDocument createAnswerKey(const ExperimentDocument& lesson, const ProgressCallback& progress)
{
    LessonDocumentBuilder builder(lesson, Text::tr("Answer key"));
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        const LessonStep& step = lesson.steps[i];
        const double start = lesson.getStepStartTime(i);
        const auto* number = std::get_if<NumberQuestion>(&step.question);
        SimulationRunner runner(std::make_shared<const Experiment>(lesson.getStepScene(i)));
        runToCompletion(runner, number ? step.endTime.value_or(start) : 0, createStepProgressCallback(i, progress));
        const GradingResult result = gradeResponse(
            step, {runner.getExperiment(), std::nullopt, step.computeExpectedValue(runner.createSnapshot())}, start);
        builder.addStep(i, result.question, [&] {
            const auto* question = std::get_if<ChoiceQuestion>(&step.question);
            if (question)
                builder.addParagraph(formatChoiceWithLetter(question->correctIndex, result.expectedAnswer), "bold");
            if (number)
                builder.addParagraph(result.expectedAnswer.isEmpty()
                                         ? result.formatHeadline()
                                         : Text::tr("%1, to within %2%")
                                               .withArguments(toText(result.expectedAnswer), 100 * number->tolerance),
                                     "bold");
            builder.addParagraph(result.explanation);
            for (int choice = 0; question && choice < std::ssize(question->choices); ++choice) {
                if (const GradingResult choiceResult = gradeResponse(step, {runner.getExperiment(), choice}, start);
                    !choiceResult.isCorrect && !choiceResult.feedback.isEmpty())
                    builder.addParagraph(formatChoiceWithLetter(choice, toQString(Text("%1 → %2").withArguments(
                                                                            toText(choiceResult.submittedAnswer),
                                                                            toText(choiceResult.feedback)))),
                                         "faint");
            }
        });
    }
    return builder.buildDocument();
}

PrintableDocument createResponseReport(const ExperimentDocument& lesson,
                                       const std::vector<std::optional<GradingResult>>& results,
                                       const QString& pupilName)
{
    std::ptrdiff_t ungradedCount = 0;
    for (std::size_t i = 0; i < results.size(); ++i)
        ungradedCount += std::holds_alternative<WrittenQuestion>(lesson.steps[i].question) ||
                         (lesson.steps[i].hasQuestion() && results[i] && results[i]->expectedAnswer.isEmpty());
    LessonDocumentBuilder builder(lesson, Text::tr("My answers"));
    builder.addParagraph(Text::tr("Name: %1   Date: %2")
                             .withArguments(Text("%1  –").withArguments(toText(pupilName)),
                                            toText(QLocale().toString(QDate::currentDate()))));
    builder.addParagraph(
        Text::tr("Right: %1 of %2")
            .withArguments(
                std::ranges::count_if(results, [](const auto& result) { return result && result->isCorrect; }),
                std::ranges::count_if(lesson.steps, &LessonStep::hasQuestion) - ungradedCount),
        "bold");
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        if (!lesson.steps[i].hasQuestion())
            continue;
        const std::optional<GradingResult>& result = results[i];
        builder.addStep(i,
                        result ? result->question
                               : expandPlaceholders(lesson.steps[i].text, lesson.steps[i], lesson.getStepScene(i),
                                                    lesson.getStepStartTime(i)),
                        [&] {
                            if (!result || result->submittedAnswer.isEmpty())
                                return builder.addParagraph(Text::tr("Not answered"), "bold");
                            if (result->isWritten)
                                return builder.addParagraph(result->submittedAnswer, "bold");
                            builder.addParagraph(
                                Text::tr("My prediction: %1").withArguments(toText(result->submittedAnswer)), "bold");
                            builder.addParagraph(result->formatHeadline());
                            builder.addParagraph(result->feedback, "faint");
                            builder.addParagraph(result->explanation, "faint");
                        });
    }
    return builder.buildDocument();
}

} // namespace impetus
