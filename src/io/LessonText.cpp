#include "io/LessonText.h"

#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "model/PropertyPath.h"

#include <QRegularExpression>

namespace impetus {

namespace {

const QRegularExpression& getPlaceholderPattern()
{
    static const QRegularExpression pattern(R"(\{([\w.]{1,40})\})");
    return pattern;
}

std::optional<QString> formatPlaceholderValue(const QString& key, const Experiment& scene)
{
    try {
        const PropertyPath property = findPropertyPath(scene, key.toStdString());
        return property.existsIn(scene) ? std::optional(toQString(property.formatValue(scene))) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

QString expandPlaceholders(const std::string& text, const LessonStep& step, const Experiment& scene, double time,
                           const QString& answer)
{

    Experiment sceneAtTime = scene;
    sceneAtTime.scene.parameters = scene.getParametersAt(time);
    const QString pattern = toQString(Text::fromContentString(text));
    QString expanded;
    qsizetype offset = 0;
    for (const QRegularExpressionMatch& match : getPlaceholderPattern().globalMatch(pattern)) {
        const QString name = match.captured(1);
        std::optional<QString> value = name == u"answer" ? (answer.isEmpty() ? "?" : answer)
                                       : name == u"until"
                                           ? toQString(formatQuantity(step.endTime.value_or(time), Quantity::Time))
                                           : formatPlaceholderValue(name, sceneAtTime);
        if (value)
            value->replace(u' ', QChar::Nbsp);
        expanded += pattern.mid(offset, match.capturedStart() - offset) + value.value_or(match.captured());
        offset = match.capturedEnd();
    }
    return expanded + pattern.mid(offset);
}

Text formatChoiceWithLetter(std::size_t choice, const QString& text)
{
    return Text("%1) %2").withArguments(std::string(1, static_cast<char>('a' + choice)), toText(text));
}

Text GradingResult::formatHeadline() const
{
    if (isWritten)
        return explanation.isEmpty() ? Text::tr("Your answer is recorded.")
                                     : Text::tr("Compare your answer with this one:");
    if (expectedAnswer.isEmpty())
        return Text::tr("The run has given no value for this, so the answer cannot be judged.");
    if (submittedAnswer.isEmpty())
        return Text::tr("The answer is: %1").withArguments(toText(expectedAnswer));
    if (isCorrect)
        return Text("✓ %1").withArguments(Text::tr("Right."));
    return Text("✗ %1").withArguments(Text::tr("Not quite. The answer is: %1").withArguments(toText(expectedAnswer)));
}

GradingResult gradeResponse(const LessonStep& step, const StepResponse& response, double startTime)
{
    const Experiment& scene = *response.scene;
    const std::optional<double> answer = response.answer;
    GradingResult result{.question = expandPlaceholders(step.text, step, scene, startTime)};
    if (const auto* choice = std::get_if<ChoiceQuestion>(&step.question)) {
        result.expectedAnswer = expandPlaceholders(choice->choices[choice->correctIndex].text, step, scene, startTime);
        if (answer) {
            const ChoiceQuestion::Choice& selectedChoice = choice->choices[static_cast<std::size_t>(*answer)];
            result.submittedAnswer = expandPlaceholders(selectedChoice.text, step, scene, startTime);
            result.feedback = expandPlaceholders(selectedChoice.feedback, step, scene, startTime);
            result.isCorrect = *answer == choice->correctIndex;
        }
    } else if (std::holds_alternative<WrittenQuestion>(step.question)) {
        result.isWritten = true;
        result.submittedAnswer = toQString(response.writtenAnswer).trimmed();
    } else if (const auto* number = std::get_if<NumberQuestion>(&step.question)) {
        const Observable observable = findObservable(scene, number->observableId);
        const Unit unit = selectAnswerUnit(observable.spec->quantity, scene);
        const std::optional<double> expectedValue = response.expectedValue;
        // Enough digits that the displayed value is itself within the tolerance.
        const int digitCount = number->tolerance >= 0.005 ? 3 : 7;
        result.expectedAnswer =
            expectedValue
                ? toQString(formatQuantity(
                      number->isWithinTolerance(0, *expectedValue) && number->tolerance < 1 ? 0 : *expectedValue, unit,
                      digitCount))
                : QString();
        result.submittedAnswer = answer ? toQString(formatQuantity(*answer, unit, 7)) : QString();
        result.isCorrect = answer && expectedValue && number->isWithinTolerance(*answer, *expectedValue);
        if (answer && expectedValue && !result.isCorrect && number->isWithinTolerance(-*answer, *expectedValue))
            result.feedback = toQString(
                observable.spec->isMagnitude
                    ? Text::tr("Only the sign differs. The question asks for a magnitude, which is never negative.")
                    : Text::tr("Only the sign differs. Check which direction counts as positive."));
    }
    result.explanation = expandPlaceholders(step.explanation, step, scene, startTime, result.expectedAnswer);
    return result;
}

Text findStepWarning(const LessonStep& step, const Experiment& scene)
{
    std::vector<std::string> templates{step.text, step.explanation};
    if (const auto* question = std::get_if<ChoiceQuestion>(&step.question)) {
        for (const ChoiceQuestion::Choice& choice : question->choices) {
            if (QString::fromStdString(choice.text).trimmed().isEmpty())
                return Text::tr("One of the choices has no words yet.");
            templates.insert(templates.end(), {choice.text, choice.feedback});
        }
    }
    for (const std::string& templateText : templates) {
        if (const QRegularExpressionMatch unknownPlaceholder =
                getPlaceholderPattern().match(expandPlaceholders(templateText, step, scene, 0));
            unknownPlaceholder.hasMatch())
            return Text::tr("%1 stands for no value, so pupils will see it as it is.")
                .withArguments(toText(unknownPlaceholder.captured()));
    }
    return {};
}

} // namespace impetus
