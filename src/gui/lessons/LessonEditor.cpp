#include "gui/lessons/LessonEditor.h"

#include "gui/common/InputGuards.h"
#include "gui/common/ThemedIcon.h"
#include "gui/lessons/StepListController.h"
#include "io/ExperimentFile.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/Error.h"
#include "model/PropertyPath.h"
#include "ui_ChoiceRow.h"
#include "ui_LessonEditor.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace impetus {

namespace {

constexpr int maxListedBodyCount = 10;

QString translateLessonText(const std::string& text)
{
    return toQString(Text::fromContentString(text));
}

std::vector<ChoiceQuestion::Choice>& getStepChoices(LessonStep& step)
{
    return std::get<ChoiceQuestion>(step.question).choices;
}

} // namespace

LessonEditor::LessonEditor(Session& session, QWidget* parent)
    : QScrollArea(parent), session_(session), ui_(std::make_unique<Ui::LessonEditor>())
{
    auto* content = new QWidget;
    ui_->setupUi(content);
    ui_->hint->setForegroundRole(QPalette::PlaceholderText);

    requirePopupSelection(*ui_->kind);
    requirePopupSelection(*ui_->observable);
    new StepListController(session, *ui_, this);
    bindSceneCheckBox();
    bindTextFields();
    bindChoiceControls();
    bindNumericFields();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    const auto updateVisibleControls = [this] {
        editCurrentStep(Text::tr("What is shown"), [&](LessonStep& step) {
            step.visibleControls = ui_->restrictControls->isChecked()
                                       ? std::optional(ui_->visibleControlsList->getVisibleControls())
                                       : std::nullopt;
        });
    };
    connect(ui_->restrictControls, &QCheckBox::clicked, this, updateVisibleControls);
    connect(ui_->visibleControlsList, &QListWidget::itemChanged, this, updateVisibleControls);
    connect(ui_->previewLesson, &QPushButton::clicked, this, [this] {
        commitPendingInput(*this);
        session_.getLessonController().setAuthoring(false);
    });
    connect(&session.getDocument(), &Document::changed, this, &LessonEditor::updateWidgets);
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this,
            &LessonEditor::updateObservableValue);
    updateWidgets();
    updateObservableValue();
}

LessonEditor::~LessonEditor() = default;

void LessonEditor::editCurrentStep(const Text& description, const std::function<void(LessonStep&)>& modifyStep,
                                   bool typing)
{
    Document& document = session_.getDocument();
    if (!document.isAuthoring())
        return;
    typing_ = typing;
    session_.runAndReportErrors([&] {
        ExperimentDocument lesson = document.getContent();
        LessonStep step = lesson.steps[document.getStepIndex()];
        modifyStep(step);
        StepIndices affectedSteps = lesson.setStep(document.getStepIndex(), std::move(step));
        document.editLesson(std::move(lesson), document.getStepIndex(), description, typing, std::move(affectedSteps));
    });
    typing_ = false;
}

void LessonEditor::setLayers(const std::set<OverlayLayer>& layers)
{
    editCurrentStep(Text::tr("Layers"), [&](LessonStep& step) { step.layers = layers; });
}

void LessonEditor::bindSceneCheckBox()
{
    connect(ui_->hasOwnScene, &QCheckBox::clicked, this, [this](bool hasOwnScene) {
        editCurrentStep(Text::tr("Scene"), [&](LessonStep& step) {
            step.scene = hasOwnScene ? std::optional(session_.getExperiment()) : std::nullopt;
            if (hasOwnScene) { // the title, description and topic are stored once per lesson
                step.scene->title.clear();
                step.scene->description.clear();
                step.scene->topic.reset();
            }
        });
    });
}

void LessonEditor::bindTextFields()
{
    connect(ui_->lessonTitle, &QLineEdit::textEdited, this, [this](const QString& title) {
        ExperimentDocument lesson = session_.getDocument().getContent();
        lesson.experiment.title = title.toStdString();
        const QScopedValueRollback typingGuard(typing_, true);
        session_.getDocument().editLesson(std::move(lesson), session_.getDocument().getStepIndex(), Text::tr("Title"),
                                          true);
    });
    const auto bindField = [this](QPlainTextEdit* field, std::string LessonStep::* textMember,
                                  const Text& description) {
        connect(field, &QPlainTextEdit::textChanged, this, [=, this] {
            const QString text = field->toPlainText();
            editCurrentStep(
                description, [&](LessonStep& step) { step.*textMember = text.left(maxTextLength).toStdString(); },
                text.size() <= maxTextLength);
        });
        connect(field, &QPlainTextEdit::cursorPositionChanged, this, [this, field] { lastEditedField_ = field; });
    };
    bindField(ui_->stepText, &LessonStep::text, Text::tr("Question"));
    bindField(ui_->stepReason, &LessonStep::explanation, Text::tr("Reason"));

    auto* menu = new QMenu(this);
    ui_->insertValue->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { populatePlaceholderMenu(*menu); });
}

void LessonEditor::populatePlaceholderMenu(QMenu& menu)
{
    const auto addPlaceholderAction = [&](const Text& label, const std::string& key, QPlainTextEdit* field) {
        menu.addAction(toLabelString(label).replace("&", "&&"), this, [=] {
            field->insertPlainText(QString::fromStdString('{' + key + '}'));
            field->setFocus();
        });
    };
    menu.clear();
    addPlaceholderAction(Text::tr("The right answer, in the reason"), "answer", ui_->stepReason);
    QPlainTextEdit* field = lastEditedField_ == ui_->stepReason ? ui_->stepReason : ui_->stepText;
    addPlaceholderAction(Text::tr("The moment that it runs to"), "until", field);
    for (const PropertyPath& propertyPath : listEditableProperties(session_.getExperiment(), 3))
        addPlaceholderAction(propertyPath.getLabel(session_.getExperiment()),
                             propertyPath.getKey(session_.getExperiment()), field);
}

void LessonEditor::bindChoiceControls()
{
    connect(ui_->kind, &QComboBox::activated, this, [this](std::size_t kind) {
        editCurrentStep(Text::tr("Kind of answer"), [&](LessonStep& step) {
            const std::array<decltype(step.question), 4> defaultQuestions{
                std::monostate(), ChoiceQuestion{{{}, {}}},
                NumberQuestion{listObservables(session_.getExperiment(), 0).front().spec->id}, WrittenQuestion()};
            if (kind == step.question.index())
                return;
            step.question = defaultQuestions[kind];
            if (step.hasQuestion() && !step.endTime)
                step.endTime = session_.getExperiment().duration;
        });
    });
    const Text description = Text::tr("Choices");
    for (int i = 0; std::cmp_less(i, maxChoiceCount); ++i) {
        auto* rowWidget = new QWidget;
        Ui::ChoiceRow& row = *choiceRows_.emplace_back(std::make_unique<Ui::ChoiceRow>());
        row.setupUi(rowWidget);
        row.deleteChoice->setIcon(createThemedIcon("close"));
        ui_->choiceRows->insertWidget(i, rowWidget);
        correctChoiceGroup_.addButton(row.correctChoice, i);
        for (QLineEdit* field : {row.choiceText, row.choiceReply}) {
            const auto textMember =
                field == row.choiceText ? &ChoiceQuestion::Choice::text : &ChoiceQuestion::Choice::feedback;
            connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
                editCurrentStep(
                    description, [&](LessonStep& step) { getStepChoices(step)[i].*textMember = text.toStdString(); },
                    true);
            });
        }
        connect(row.deleteChoice, &QToolButton::clicked, this, [=, this] {
            editCurrentStep(description, [&](LessonStep& step) {
                int& correctIndex = std::get<ChoiceQuestion>(step.question).correctIndex;
                getStepChoices(step).erase(getStepChoices(step).begin() + i);
                correctIndex = correctIndex > i ? correctIndex - 1 : correctIndex == i ? 0 : correctIndex;
            });
        });
    }
    connect(&correctChoiceGroup_, &QButtonGroup::idClicked, this, [=, this](int choice) {
        editCurrentStep(description,
                        [&](LessonStep& step) { std::get<ChoiceQuestion>(step.question).correctIndex = choice; });
    });
    connect(ui_->addChoice, &QPushButton::clicked, this,
            [=, this] { editCurrentStep(description, [](LessonStep& step) { getStepChoices(step).emplace_back(); }); });
}

Unit LessonEditor::getTimeUnit() const
{
    return selectAnswerUnit(Quantity::Time, session_.getExperiment());
}

void LessonEditor::bindNumericFields()
{
    connect(ui_->observable, &QComboBox::activated, this, [this] {
        editCurrentStep(Text::tr("Question"), [&](LessonStep& step) {
            std::get<NumberQuestion>(step.question).observableId =
                ui_->observable->currentData().toString().toStdString();
        });
    });
    // An unmodified field holds a rounded value, which must not be written back to the lesson.
    const auto bindField = [this](QLineEdit* field, const Text& description,
                                  const std::function<void(LessonStep&)>& parseField) {
        connect(field, &QLineEdit::editingFinished, this, [=, this] {
            if (!field->isModified())
                return;
            field->setModified(false);
            editCurrentStep(description,
                            [&](LessonStep& step) { withErrorContext(description, [&] { parseField(step); }); });
        });
    };
    bindField(ui_->tolerance, getToleranceSpec().label, [this](LessonStep& step) {
        static const ParamSpec percentSpec{.validRange = {0, 100}};
        if (auto* question = std::get_if<NumberQuestion>(&step.question))
            question->tolerance = roundToDigits(
                percentSpec.validateValue(parseNumber(ui_->tolerance->text().remove(u'%'), getLocalGroupSeparator())) /
                    100,
                15);
    });
    const Text description = Text::tr("Run until");
    bindField(ui_->endTime, description, [this](LessonStep& step) {
        step.endTime =
            getDurationSpec().validateValue(parseQuantity(ui_->endTime->text(), Quantity::Time, getTimeUnit()));
    });
    connect(ui_->hasEndTime, &QCheckBox::clicked, this, [=, this](bool hasEndTime) {
        editCurrentStep(description, [&](LessonStep& step) {
            step.endTime = hasEndTime ? std::optional(session_.getExperiment().duration) : std::nullopt;
        });
    });
    connect(ui_->useCurrentTime, &QPushButton::clicked, this, [=, this] {
        editCurrentStep(description,
                        [&](LessonStep& step) { step.endTime = session_.getPlaybackController().getTime(); });
    });
}

void LessonEditor::setFieldText(QWidget* field, const QString& text) const
{
    const char* property = field->inherits("QLineEdit") ? "text" : "plainText";
    const QSignalBlocker signalBlocker(field);
    if (typing_ || field->property(property) == text)
        return;
    field->setProperty(property, text);
    if (auto* lineEdit = qobject_cast<QLineEdit*>(field))
        lineEdit->setCursorPosition(0);
}

void LessonEditor::updateWidgets()
{
    const Document& document = session_.getDocument();
    if (!document.isAuthoring())
        return;
    const LessonStep& step = document.getContent().steps[document.getStepIndex()];
    setFieldText(ui_->lessonTitle, translateLessonText(session_.getExperiment().title));
    setFieldText(ui_->stepText, translateLessonText(step.text));
    setFieldText(ui_->stepReason, translateLessonText(step.explanation));
    ui_->hasEndTime->setChecked(step.endTime.has_value());
    setFieldText(ui_->endTime, step.endTime ? formatNumber(*step.endTime / getTimeUnit().siFactor, 6) : QString());
    ui_->endTimeUnit->setText(toQString(getTimeUnit().symbol));
    ui_->restrictControls->setChecked(step.visibleControls.has_value());
    ui_->visibleControlsList->populateItems(session_.getExperiment());
    ui_->visibleControlsList->setVisible(step.visibleControls.has_value());
    ui_->visibleControlsList->setVisibleControls(
        step.visibleControls.value_or(VisibleControls{{}, {session_.getLab().charts.front().id}}));
    showQuestion(step);

    const Text validationError = findStepWarning(step, session_.getExperiment());
    ui_->validationMessage->setText("⚠ " + toQString(validationError));
    ui_->validationMessage->setVisible(!validationError.empty());
    ui_->hint->setVisible(validationError.empty());
}

/// Shows the author the current value of the question's observable, or a dash if it has none yet.
void LessonEditor::updateObservableValue()
{
    const LessonStep* step = session_.getLessonController().getStep();
    if (const auto* question = step ? std::get_if<NumberQuestion>(&step->question) : nullptr) {
        const Observable observable = findObservable(session_.getExperiment(), question->observableId);
        const std::optional<double> value = observable.evaluate(session_.getPlaybackController().getSnapshot());
        ui_->observableValue->setText(
            tr("At the time on show: %1")
                .arg(value ? toQString(formatPaddedQuantity(*value, observable.spec->quantity)) : "–"));
    }
}

void LessonEditor::showQuestion(const LessonStep& step)
{
    ui_->kind->setCurrentIndex(static_cast<int>(step.question.index()));
    const auto* question = std::get_if<ChoiceQuestion>(&step.question);
    ui_->choiceSection->setVisible(question);
    for (std::size_t i = 0; question && i < choiceRows_.size(); ++i) {
        const std::size_t choiceCount = question->choices.size();
        choiceRows_[i]->correctChoice->parentWidget()->setVisible(i < choiceCount);
        choiceRows_[i]->deleteChoice->setEnabled(choiceCount > 2);
        setFieldText(choiceRows_[i]->choiceText,
                     i < choiceCount ? translateLessonText(question->choices[i].text) : QString());
        setFieldText(choiceRows_[i]->choiceReply,
                     i < choiceCount ? translateLessonText(question->choices[i].feedback) : QString());
    }
    if (question) {
        correctChoiceGroup_.button(question->correctIndex)->setChecked(true);
        ui_->addChoice->setEnabled(question->choices.size() < maxChoiceCount);
    }

    const auto* numberQuestion = std::get_if<NumberQuestion>(&step.question);
    ui_->numberSection->setVisible(numberQuestion);
    if (!numberQuestion)
        return;
    std::vector<Observable> observables = listObservables(session_.getExperiment(), maxListedBodyCount);
    const Experiment& experiment = session_.getExperiment();
    if (const Observable current = findObservable(experiment, numberQuestion->observableId);
        !std::ranges::contains(observables, current))
        observables.push_back(current);
    ui_->observable->clear();
    for (const Observable& observable : observables)
        ui_->observable->addItem(toLabelString(observable.getLabel(experiment)),
                                 QString::fromStdString(observable.getKey(experiment)));
    ui_->observable->setCurrentIndex(ui_->observable->findData(QString::fromStdString(numberQuestion->observableId)));
    setFieldText(ui_->tolerance, formatNumber(100 * numberQuestion->tolerance, 6));
}

} // namespace impetus
