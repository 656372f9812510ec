#include "gui/lessons/StepListController.h"

#include "gui/common/InputGuards.h"
#include "gui/common/ThemedIcon.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "ui_LessonEditor.h"

#include <numeric>

namespace impetus {

namespace {

bool sharesScene(const std::vector<LessonStep>& steps, std::size_t index)
{
    return index > 0 && !steps[index].scene;
}

} // namespace

StepListController::StepListController(Session& session, Ui::LessonEditor& ui, QWidget* editor)
    : QObject(editor), session_(session), ui_(ui), editor_(*editor)
{
    ui_.addStep->setIcon(createThemedIcon("add"));
    ui_.deleteStep->setIcon(createThemedIcon("delete"));
    ui_.moveStepUp->setIcon(createThemedIcon("up"));
    ui_.moveStepDown->setIcon(createThemedIcon("less"));
    connect(ui_.steps, &QListWidget::currentRowChanged, this, [this](int row) {
        commitPendingInput(editor_);
        session_.getLessonController().goToStep(row);
    });
    connect(ui_.addStep, &QToolButton::clicked, this, &StepListController::addStep);
    connect(ui_.deleteStep, &QToolButton::clicked, this, [this] {
        const auto eraseStep = [](std::vector<std::size_t>& order, std::size_t currentIndex) {
            std::erase(order, currentIndex);
            return std::max<std::size_t>(currentIndex, 1) - 1;
        };
        reorderSteps(eraseStep, Text::tr("Delete this step"));
    });
    for (const int offset : {-1, 1}) {
        const auto swapSteps = [offset](std::vector<std::size_t>& order, std::size_t currentIndex) {
            std::swap(order[currentIndex], order[currentIndex + offset]);
            return currentIndex + offset;
        };
        connect(offset < 0 ? ui_.moveStepUp : ui_.moveStepDown, &QToolButton::clicked, this,
                [this, swapSteps] { reorderSteps(swapSteps, Text::tr("Order of the steps")); });
    }
    connect(&session.getDocument(), &Document::changed, this, &StepListController::updateWidgets);
    updateWidgets();
}

/// `reorder` takes the step indices, which it modifies, and the current index. It returns the new current index.
void StepListController::reorderSteps(const std::function<std::size_t(std::vector<std::size_t>&, std::size_t)>& reorder,
                                      const Text& description)
{
    commitPendingInput(editor_);
    ExperimentDocument lesson = session_.getDocument().getContent();
    std::vector<std::size_t> order(lesson.steps.size());
    std::ranges::iota(order, 0);
    const std::size_t stepIndex = reorder(order, session_.getDocument().getStepIndex());
    StepIndices affectedSteps = lesson.reorderSteps(order);
    session_.getDocument().editLesson(std::move(lesson), stepIndex, description, false, std::move(affectedSteps));
}

void StepListController::addStep()
{
    commitPendingInput(editor_);
    ExperimentDocument lesson = session_.getDocument().getContent();
    const std::size_t stepIndex = session_.getDocument().getStepIndex() + 1;
    const LessonStep& previousStep = lesson.steps[stepIndex - 1];
    lesson.steps.insert(lesson.steps.begin() + stepIndex,
                        LessonStep{.visibleControls = previousStep.visibleControls, .layers = previousStep.layers});
    session_.getDocument().editLesson(std::move(lesson), stepIndex, Text::tr("Add a step"));
    ui_.stepText->setFocus();
}

void StepListController::updateWidgets()
{
    const Document& document = session_.getDocument();
    if (!document.isAuthoring())
        return;
    const std::vector<LessonStep>& steps = document.getContent().steps;
    const QSignalBlocker signalBlocker(ui_.steps);
    while (ui_.steps->count() > std::ssize(steps))
        delete ui_.steps->takeItem(0);
    for (int i = 0; i < std::ssize(steps); ++i) {
        (i < ui_.steps->count() ? ui_.steps->item(i) : new QListWidgetItem(ui_.steps))
            ->setText((sharesScene(steps, i) ? "↳ " : "") + QString::number(i + 1) + ". " +
                      expandPlaceholders(steps[i].text, steps[i], document.getContent().getStepScene(i), 0)
                          .simplified()
                          .left(120));
    }
    ui_.steps->setCurrentRow(static_cast<int>(document.getStepIndex()));
    ui_.addStep->setEnabled(steps.size() < maxLessonStepCount);
    ui_.moveStepUp->setEnabled(document.getStepIndex() > 0);
    ui_.moveStepDown->setEnabled(document.getStepIndex() + 1 < steps.size());
    showSceneSharing();
}

QString StepListController::describeStepStart(std::size_t index) const
{
    const ExperimentDocument& lesson = session_.getDocument().getContent();
    if (!sharesScene(lesson.steps, index))
        return tr("Step %1 runs its own scene from the start.").arg(index + 1);
    if (lesson.getStepStartTime(index) == 0)
        return tr("Step %1 runs the scene of step %2 from the start.").arg(index + 1).arg(index);
    return tr("Step %1 continues the run of step %2 from %3.")
        .arg(index + 1)
        .arg(index)
        .arg(toQString(formatQuantity(lesson.getStepStartTime(index), Quantity::Time)));
}

void StepListController::showSceneSharing()
{
    const Document& document = session_.getDocument();
    ui_.hasOwnScene->setEnabled(document.getStepIndex() > 0);
    ui_.hasOwnScene->setChecked(!sharesScene(document.getContent().steps, document.getStepIndex()));
    QStringList lines;
    for (const std::size_t index : document.getAffectedSteps())
        lines << describeStepStart(index);
    ui_.affectedSteps->setText("⚠ " + tr("Changed by this edit: %1").arg(lines.join(u' ')));
    ui_.affectedSteps->setVisible(!lines.isEmpty());
    ui_.stepStart->setText(describeStepStart(document.getStepIndex()));
    ui_.stepStart->setVisible(!document.getAffectedSteps().contains(document.getStepIndex()));
}

} // namespace impetus
