#include "gui/controls/ControlPanel.h"

#include "gui/common/PersistentSettings.h"
#include "gui/common/ThemedIcon.h"
#include "gui/controls/BodyPropertiesPanel.h"
#include "gui/controls/PropertyControl.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "model/IdLookup.h"
#include "ui_ControlPanel.h"

#include <QFileInfo>
#include <QScrollBar>

namespace impetus {

namespace {

std::ptrdiff_t countAppliedLinkEdits(Session& session)
{
    return std::ranges::count_if(session.getExperiment().timedEdits, [&](const TimedEdit& timedEdit) {
        return std::holds_alternative<SetLinkFields>(timedEdit.edit) &&
               timedEdit.time <= session.getPlaybackController().getTime();
    });
}

} // namespace

ControlPanel::ControlPanel(Session& session, const LabEntry& entry, QWidget* parent)
    : QScrollArea(parent), session_(session), ui_(std::make_unique<Ui::ControlPanel>()),
      bodyProperties_(new BodyPropertiesPanel(session))
{
    auto* content = new QWidget;
    ui_->setupUi(content);
    entry.setUpForm(ui_->form);
    formControls_ = ui_->form->findChildren<PropertyControl*>();
    for (PropertyControl* control : std::as_const(formControls_))
        control->bindProperty(
            session, {&findById(entry.lab->parameters, control->property("parameter").toString().toStdString())},
            false);
    bindTimeControl(*ui_->duration, getDurationSpec(), &Experiment::duration);
    bindTimeControl(*ui_->playbackRate, getPlaybackRateSpec(), &Experiment::playbackRate);
    connect(ui_->pausesAtEnd, &QCheckBox::clicked, this, [this](bool checked) {
        session_.editExperiment(toText(ui_->pausesAtEnd->text()),
                                [=](Experiment& experiment) { experiment.pausesAtEnd = checked; });
    });

    for (QAbstractButton* button : ui_->form->findChildren<QAbstractButton*>()) {
        if (const QString action = button->property("action").toString(); !action.isEmpty())
            bindControl(*button, findById(entry.lab->actions, action.toStdString()));
    }
    if (auto* actions = ui_->form->findChild<QWidget*>("actions"))
        ui_->column->insertWidget(ui_->column->indexOf(ui_->separatorLine) + 1, actions);
    ui_->moreLayout->insertWidget(1, bodyProperties_);

    persistCheckedState(ui_->moreButton, *entry.lab, "more");

    ui_->galleryButton->setIcon(createThemedIcon("gallery"));
    ui_->previousButton->setIcon(createThemedIcon("back"));
    ui_->nextButton->setIcon(createThemedIcon("more"));
    connect(ui_->galleryButton, &QPushButton::clicked, this, &ControlPanel::galleryRequested);
    connect(ui_->previousButton, &QToolButton::clicked, this, [this] { Q_EMIT adjacentPresetRequested(-1); });
    connect(ui_->nextButton, &QToolButton::clicked, this, [this] { Q_EMIT adjacentPresetRequested(1); });

    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&session.getDocument(), &Document::changed, this, &ControlPanel::updateWidgets);
    connect(ui_->moreButton, &QToolButton::toggled, this, &ControlPanel::updateWidgets);
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, [this] {
        if (session_.getParameters() != displayedParameters_ ||
            countAppliedLinkEdits(session_) != displayedLinkEditCount_)
            updateValues();
    });
    connect(&session, &Session::experimentOpened, this, &ControlPanel::updateScales);
    connect(&session.getDocument(), &Document::changed, this, [this] { scrollTarget_ = nullptr; });
    connect(ui_->moreButton, &QToolButton::toggled, this, [this] { scrollTarget_ = nullptr; });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] { keepWidgetVisible(scrollTarget_); });
    updateScales();
    updateWidgets();
}

ControlPanel::~ControlPanel() = default;

void ControlPanel::bindTimeControl(ParamControl& control, const ParamSpec& spec, double Experiment::* member)
{
    control.bindParameter(spec);
    control.setProperty("parameter", QString::fromStdString(spec.id));
    connect(&control, &ParamControl::inputRejected, &session_, &Session::errorOccurred);
    connect(&control, &ParamControl::dragStarted, &session_.getDocument(), &Document::beginGesture);
    connect(&control, &ParamControl::dragEnded, &session_.getDocument(), &Document::endGesture);
    connect(&control, &ParamControl::edited, this, [this, &spec, member](double value) {
        session_.editExperiment(spec.label, [&](Experiment& experiment) {
            experiment.*member = withErrorContext(spec.label, [&] { return spec.validateValue(value); });
        });
    });
}

void ControlPanel::bindControl(QAbstractButton& button, const ActionSpec& action)
{
    connect(&button, &QAbstractButton::clicked, this, [this, &button, &action] {
        session_.runAndReportErrors([&] {
            if (session_.submitEdits(action.createEdits(session_.getPlaybackController().getSnapshot()),
                                     toText(button.text())))
                session_.getPlaybackController().setPlaying(true);
        });
    });
}

void ControlPanel::setPresenting(bool presenting)
{
    presenting_ = presenting;
    updateWidgets();
}

int ControlPanel::computePreferredWidth() const
{
    const int digitCount = session_.getDocument().hasLesson() ? (presenting_ ? 34 : 40) : presenting_ ? 22 : 32;
    return digitCount * fontMetrics().horizontalAdvance(u'0') + verticalScrollBar()->sizeHint().width();
}

void ControlPanel::updateWidgets()
{
    const bool hasLesson = session_.getDocument().hasLesson();
    const bool isRestricted = presenting_ || session_.getVisibleControls();
    const bool showsPresets = !isRestricted && !hasLesson;
    for (QWidget* widget : QList<QWidget*>{ui_->previousButton, ui_->galleryButton, ui_->nextButton, ui_->heading})
        widget->setVisible(showsPresets);
    ui_->description->setVisible(showsPresets && !session_.getExperiment().description.empty());
    if (auto* actions = findChild<QWidget*>("actions"))
        actions->setVisible(!session_.getVisibleControls());
    ui_->moreButton->setVisible(!isRestricted);
    ui_->moreButton->setIcon(createThemedIcon(ui_->moreButton->isChecked() ? "less" : "more"));
    ui_->moreSection->setVisible(!isRestricted && ui_->moreButton->isChecked());
    ui_->playbackRate->setVisible(session_.getLab().computeDefaultDuration);
    updateRows(isRestricted);
    const bool hasControls = !ui_->pinnedRows->isEmpty();
    ui_->separatorLine->setVisible(!isRestricted || (hasLesson && hasControls));
    if (parentWidget())
        setVisible(!presenting_ || hasLesson || hasControls);
    setMinimumWidth(computePreferredWidth() * 4 / 5);
    updatePresetInfo();
    updateValues();
}

void ControlPanel::updateRows(bool isRestricted)
{
    const QList<PropertyControl*> previousControls = findChildren<PropertyControl*>();
    const std::vector<ControlDefinition> pinned = session_.getDisplayedDashboard().controls;
    updateControlRows(*ui_->pinnedRows, session_, pinned, true);
    for (PropertyControl* control : std::as_const(formControls_))
        control->setHidden(
            std::ranges::contains(pinned, control->getDefinition().property, &ControlDefinition::property));
    if (!ui_->moreSection->isHidden())
        bodyProperties_->updateRows();
    const QList<PropertyControl*> controls = findChildren<PropertyControl*>();
    for (PropertyControl* control : controls)
        control->setPinVisible(!isRestricted);
    if (controls != previousControls)
        Q_EMIT controlsReplaced();
}

void ControlPanel::prependWidget(QWidget* childWidget)
{
    ui_->column->insertWidget(0, childWidget);
}

void ControlPanel::keepWidgetVisible(QWidget* childWidget)
{
    scrollTarget_ = childWidget;
    if (childWidget && childWidget->isVisible())
        ensureWidgetVisible(childWidget, 0, 12);
}

void ControlPanel::updateScales()
{
    for (ParamControl* control : {ui_->duration, ui_->playbackRate})
        control->setSliderRange(control->getSpec().getSliderRange(session_.getExperiment()), true);
    updateValues();
}

void ControlPanel::updatePresetInfo()
{
    const Document& document = session_.getDocument();
    const Experiment& experiment = session_.getExperiment();
    const QString title = experiment.title.empty() ? QFileInfo(document.getPath()).completeBaseName()
                                                   : toQString(Text::fromContentString(experiment.title)).simplified();
    const bool isEdited = document.isEdited();
    const QString shownTitle = title.isEmpty() ? tr("Untitled") : title.left(150);
    ui_->heading->setText(isEdited ? tr("%1 (changed)").arg(shownTitle) : shownTitle);
    ui_->description->setText(toQString(Text::fromContentString(experiment.description)));

    // Dims the description of an edited preset, because it may no longer be accurate.
    ui_->description->setForegroundRole(isEdited && !document.getPresetId().empty() ? QPalette::PlaceholderText
                                                                                    : QPalette::WindowText);
}

void ControlPanel::updateValues()
{
    displayedParameters_ = session_.getParameters();
    displayedLinkEditCount_ = countAppliedLinkEdits(session_);
    for (PropertyControl* control : findChildren<PropertyControl*>())
        control->updateValue();
    ui_->pausesAtEnd->setChecked(session_.getExperiment().pausesAtEnd);
    ui_->duration->setValue(session_.getExperiment().duration);
    ui_->playbackRate->setValue(session_.getExperiment().playbackRate);
}

} // namespace impetus
