#include "gui/lessons/LessonPanel.h"

#include "gui/common/InputGuards.h"
#include "gui/common/ThemeManager.h"
#include "gui/common/ThemedIcon.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/Error.h"
#include "ui_LessonPanel.h"

#include <QKeyEvent>
#include <QRadioButton>

namespace impetus {

using Phase = LessonController::Phase;

LessonPanel::LessonPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::LessonPanel>())
{
    ui_->setupUi(this);

    ui_->closeLesson->setIcon(createThemedIcon("close"));
    ui_->previousStep->setIcon(createThemedIcon("back"));
    ui_->nextStep->setIcon(createThemedIcon("more"));
    ui_->feedback->setBackgroundRole(QPalette::Base);
    // A radio button cannot wrap its own text.
    for (int i = 0; std::cmp_less(i, maxChoiceCount); ++i) {
        auto* row = new QWidget;
        auto* rowLayout = new QHBoxLayout(row);
        auto* button = new QRadioButton;
        QLabel* label = choiceLabels_.emplace_back(new QLabel);
        button->setObjectName(QString("choice%1").arg(i));
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setSizePolicy(ui_->question->sizePolicy());
        label->installEventFilter(this);
        rowLayout->setContentsMargins({});
        rowLayout->setSpacing(4);
        rowLayout->addWidget(button, 0, Qt::AlignTop);
        rowLayout->addWidget(label, 1);
        ui_->choiceRows->addWidget(row);
        choiceGroup_.addButton(button, i);
    }

    connect(ui_->closeLesson, &QToolButton::clicked, this, &LessonPanel::exitRequested);
    connect(ui_->previousStep, &QToolButton::clicked, this, [this] { goToAdjacentStep(-1); });
    connect(ui_->nextStep, &QToolButton::clicked, this, [this] { goToAdjacentStep(1); });
    connect(ui_->primaryButton, &QPushButton::clicked, this, [this] { triggerPrimaryAction(); });

    connect(ui_->writtenAnswer, &QPlainTextEdit::textChanged, this, [this] {
        session_.getLessonController().setWrittenAnswer(
            ui_->writtenAnswer->toPlainText().left(maxTextLength).toStdString());
    });
    connect(&session.getLessonController(), &LessonController::changed, this, &LessonPanel::updateWidgets);
    connect(&session, &Session::experimentOpened, this, [this] {
        ui_->answer->clear();
        choiceGroup_.setExclusive(false);
        for (QAbstractButton* button : choiceGroup_.buttons())
            button->setChecked(false);
        choiceGroup_.setExclusive(true);
        updateWidgets();
    });
    updateWidgets();
}

LessonPanel::~LessonPanel() = default;

bool LessonPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        auto* button = watched->parent()->findChild<QRadioButton*>();
        button->setFocus();
        button->click();
    }
    return false;
}

bool LessonPanel::isLastStep() const
{
    return session_.getDocument().getStepIndex() + 1 == session_.getDocument().getContent().steps.size();
}

Unit LessonPanel::getInputUnit() const
{
    const auto& question = std::get<NumberQuestion>(session_.getLessonController().getStep()->question);
    return selectAnswerUnit(findObservable(session_.getExperiment(), question.observableId).spec->quantity,
                            session_.getExperiment());
}

void LessonPanel::goToAdjacentStep(int direction)
{
    if (direction > 0 ? isLastStep() : session_.getDocument().getStepIndex() == 0)
        return;
    commitPendingInput(*this);
    session_.getLessonController().goToStep(session_.getDocument().getStepIndex() + direction);
    focusDefaultWidget();
    Q_EMIT scrollRequested(ui_->title);
}

void LessonPanel::focusDefaultWidget()
{
    if (session_.getLessonController().getPhase() == Phase::Asking && !ui_->number->isHidden())
        ui_->answer->setFocus();
    else if (session_.getLessonController().getPhase() == Phase::Asking && !ui_->choices->isHidden())
        choiceGroup_.button(0)->setFocus();
    else if (!ui_->writtenAnswer->isHidden() && !ThemeManager::isProjectorMode())
        ui_->writtenAnswer->setFocus();
    else
        ui_->primaryButton->setFocus();
}

void LessonPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        triggerPrimaryAction();
    else
        event->ignore();
}

void LessonPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && session_.getLessonController().getStep())
        showGradingResult();
}

LessonPanel::PrimaryAction LessonPanel::getPrimaryAction() const
{
    const LessonStep& step = *session_.getLessonController().getStep();
    const Phase phase = session_.getLessonController().getPhase();
    if (phase == Phase::Running)
        return PrimaryAction::Skip;
    if (phase == Phase::Asking && (step.hasQuestion() || step.endTime || !step.explanation.empty()))
        return step.hasQuestion() ? PrimaryAction::Check : step.endTime ? PrimaryAction::Run : PrimaryAction::Explain;
    return isLastStep() ? PrimaryAction::Finish : PrimaryAction::Next;
}

void LessonPanel::triggerPrimaryAction(bool fromRemote)
{
    switch (getPrimaryAction()) {
    case PrimaryAction::Check:
    case PrimaryAction::Run:
    case PrimaryAction::Explain:
        session_.runAndReportErrors([&] { submitAnswer(fromRemote); });
        break;
    case PrimaryAction::Skip:
        session_.getLessonController().skipToEndTime();
        break;
    case PrimaryAction::Next:
        goToAdjacentStep(1);
        break;
    case PrimaryAction::Finish:
        if (!fromRemote)
            Q_EMIT finished();
        break;
    }
}

void LessonPanel::submitAnswer(bool allowEmptyAnswer)
{
    const LessonStep& step = *session_.getLessonController().getStep();
    std::optional<double> answer;
    if (const auto* question = std::get_if<ChoiceQuestion>(&step.question)) {
        if (choiceGroup_.checkedId() >= 0 && choiceGroup_.checkedId() < std::ssize(question->choices))
            answer = choiceGroup_.checkedId();
    } else if (const auto* numberQuestion = std::get_if<NumberQuestion>(&step.question);
               numberQuestion && !ui_->answer->text().trimmed().isEmpty()) {
        answer = parseQuantity(ui_->answer->text(),
                               findObservable(session_.getExperiment(), numberQuestion->observableId).spec->quantity,
                               getInputUnit());
    }
    if (std::holds_alternative<WrittenQuestion>(step.question)) {
        if (ui_->writtenAnswer->toPlainText().trimmed().isEmpty() && !allowEmptyAnswer)
            throw InputError(Text::tr("Write your answer first."));
    } else if (step.hasQuestion() && !answer && !allowEmptyAnswer)
        throw InputError(Text::tr("Make your prediction first."));
    ui_->primaryButton->setFocus();
    session_.getLessonController().runStep(answer);
}

void LessonPanel::updateWidgets()
{
    const LessonStep* step = session_.getLessonController().getStep();
    if (!step || parentWidget()) // without a parent, showing it would open a top-level window
        setHidden(!step);
    if (!step)
        return;
    const Document& document = session_.getDocument();
    ui_->title->setText(toQString(Text::fromContentString(session_.getExperiment().title)));
    ui_->stepNumber->setText(
        tr("Step %1 of %2").arg(document.getStepIndex() + 1).arg(document.getContent().steps.size()));
    ui_->previousStep->setEnabled(document.getStepIndex() > 0);
    ui_->nextStep->setEnabled(!isLastStep());
    showQuestion(*step);
    showGradingResult();

    const std::array labels{ui_->writtenAnswer->isHidden() ? tr("Check my prediction") : tr("Hand in my answer"),
                            tr("Run"),
                            tr("Explain"),
                            tr("Skip ahead"),
                            tr("Next step"),
                            tr("Save my answers…")};
    ui_->primaryButton->setText(labels[static_cast<std::size_t>(getPrimaryAction())]);
}

void LessonPanel::showQuestion(const LessonStep& step)
{
    const LessonController& lessonController = session_.getLessonController();
    const bool acceptsAnswer = lessonController.getPhase() == Phase::Asking;
    ui_->question->setText(lessonController.expandStepText(step.text));
    for (QWidget* childWidget : QList<QWidget*>{ui_->answer, ui_->writtenAnswer, ui_->primaryButton})
        childWidget->setAccessibleDescription(ui_->question->text());

    const auto* question = std::get_if<ChoiceQuestion>(&step.question);
    ui_->choices->setVisible(question);
    for (int i = 0; question && i < std::ssize(choiceLabels_); ++i) {
        QAbstractButton* button = choiceGroup_.button(i);
        const bool exists = i < std::ssize(question->choices);
        button->parentWidget()->setVisible(exists && (acceptsAnswer || lessonController.getAnswer() == i));
        choiceLabels_[i]->setText(
            exists ? toQString(formatChoiceWithLetter(i, lessonController.expandStepText(question->choices[i].text)))
                   : QString());
        button->setAccessibleName(choiceLabels_[i]->text());
        if (lessonController.getAnswer() == i)
            button->setChecked(true);
    }

    ui_->writtenAnswer->setVisible(std::holds_alternative<WrittenQuestion>(step.question));
    if (const QString text = QString::fromStdString(lessonController.getWrittenAnswer());
        text != ui_->writtenAnswer->toPlainText()) {
        const QSignalBlocker blocker(ui_->writtenAnswer);
        ui_->writtenAnswer->setPlainText(text);
    }

    const bool numeric = std::holds_alternative<NumberQuestion>(step.question);
    ui_->number->setVisible(numeric);
    ui_->answer->setReadOnly(!acceptsAnswer);
    if (numeric)
        ui_->unit->setText(toQString(getInputUnit().symbol));
    if (const std::optional<double> answer = lessonController.getAnswer(); numeric && answer)
        ui_->answer->setText(formatNumber(*answer / getInputUnit().siFactor, 7));
}

void LessonPanel::showGradingResult()
{
    const LessonController& lessonController = session_.getLessonController();
    const bool hasQuestion = lessonController.getStep()->hasQuestion();
    const std::optional<GradingResult> gradingResult = lessonController.getRevealedGradingResult();
    const bool wasHidden = ui_->feedback->isHidden();
    ui_->feedback->setVisible(gradingResult && (hasQuestion || !gradingResult->explanation.isEmpty()));
    if (!gradingResult)
        return;
    QPalette resultPalette;
    resultPalette.setColor(QPalette::Text, gradingResult->isWritten ? ThemeManager::getTheme().foreground
                                           : gradingResult->isCorrect || gradingResult->submittedAnswer.isEmpty()
                                               ? ThemeManager::getTheme().success
                                               : ThemeManager::getTheme().error);
    ui_->gradingResult->setPalette(resultPalette);
    QStringList feedbackTexts;
    for (const auto& [label, text] :
         {std::pair(ui_->gradingResult, hasQuestion ? toQString(gradingResult->formatHeadline()) : QString()),
          std::pair(ui_->reply, gradingResult->feedback), std::pair(ui_->reason, gradingResult->explanation)}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
        feedbackTexts << text;
    }
    ui_->primaryButton->setAccessibleDescription(feedbackTexts.join(u' '));
    if (wasHidden)
        Q_EMIT scrollRequested(ui_->primaryButton);
}

} // namespace impetus
