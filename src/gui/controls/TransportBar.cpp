#include "gui/controls/TransportBar.h"

#include "gui/common/PersistentSettings.h"
#include "gui/common/ThemedIcon.h"
#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "session/CollisionAudioPlayer.h"
#include "ui_TransportBar.h"

namespace impetus {
namespace {

QString formatSpeedFactor(double speed)
{
    if (speed >= 0.7)
        return formatNumber(speed, 2) + u'×';
    return "1/" + formatNumber(1 / speed, 2) + u'×';
}

} // namespace

TransportBar::TransportBar(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::TransportBar>())
{
    ui_->setupUi(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ui_->row->setSizeConstraint(QLayout::SetNoConstraint);
    PlaybackController* playbackController = &session.getPlaybackController();
    ui_->step->setIcon(createThemedIcon("step"));
    ui_->reset->setIcon(createThemedIcon("reset"));
    ui_->replay->setIcon(createThemedIcon("replay"));
    // Set in code: in the form, setting a button's text would clear its shortcut unless that were translatable too.
    ui_->step->setShortcut(Qt::Key_F10);
    ui_->reset->setShortcut(Qt::CTRL | Qt::Key_R);
    ui_->replay->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
    updateClockFont();
    ui_->actualSpeed->setForegroundRole(QPalette::PlaceholderText);
    for (const double speed : {10.0, 5.0, 2.0, 1.0, 0.5, 0.25, 0.1, 1 / 30.0, 0.01, 1e-3, 1e-4})
        ui_->speed->addItem(formatSpeedFactor(speed), speed);
    ui_->speed->setAccessibleName(ui_->speedLabel->text());
    ui_->speed->setCurrentIndex(ui_->speed->findData(playbackController->getSpeed()));

    connect(ui_->play, &QPushButton::clicked, playbackController,
            [playbackController] { playbackController->setPlaying(!playbackController->isPlaying()); });
    connect(ui_->step, &QToolButton::clicked, playbackController, [playbackController] { playbackController->step(); });
    connect(ui_->reset, &QToolButton::clicked, &session, &Session::reset);
    connect(ui_->replay, &QToolButton::clicked, &session, &Session::replayRun);
    connect(ui_->speed, &QComboBox::currentIndexChanged, this, [this, playbackController] {
        playbackController->setSpeed(ui_->speed->currentData().toDouble());
        updateClock();
    });
    connect(ui_->slowAtImpacts, &QCheckBox::toggled, playbackController, &PlaybackController::setSlowAtImpacts);
    ui_->slowAtImpacts->setVisible(session.getLab().hasImpacts);
    persistCheckedState(ui_->slowAtImpacts, session.getLab(), "slowAtImpacts");
    ui_->mute->setVisible(session.getLab().createSound);
    ui_->mute->setIcon(createThemedIcon("sound"));
    connect(ui_->mute, &QToolButton::toggled, this,
            [this, audioPlayer = new CollisionAudioPlayer(*playbackController, this)](bool muted) {
                audioPlayer->setMuted(muted);
                ui_->mute->setIcon(createThemedIcon(muted ? "mute" : "sound"));
            });
    persistCheckedState(ui_->mute, session.getLab(), "mute");
    connect(playbackController, &PlaybackController::playingChanged, this, &TransportBar::updatePlayButton);
    connect(playbackController, &PlaybackController::frameReady, this, &TransportBar::updateClock);
    updatePlayButton();
}

TransportBar::~TransportBar() = default;

void TransportBar::focusDefaultWidget()
{
    ui_->play->setFocus();
}

void TransportBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        updateClockFont();
}

/// A narrow bar drops the texts of its buttons.
void TransportBar::resizeEvent(QResizeEvent*)
{
    const bool isNarrow = width() < 125 * fontMetrics().horizontalAdvance(u'0');
    for (QToolButton* button : {ui_->step, ui_->reset, ui_->replay})
        button->setToolButtonStyle(isNarrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    ui_->speedLabel->setHidden(isNarrow);
}

void TransportBar::updateClockFont()
{
    QFont clockFont = font();
    clockFont.setPixelSize(fontInfo().pixelSize() * 3 / 2);
    ui_->simulationTime->setFont(clockFont);
    ui_->simulationTime->setMinimumWidth(ui_->simulationTime->fontMetrics().horizontalAdvance("00.000 years"));
}

void TransportBar::updatePlayButton()
{
    const bool playing = session_.getPlaybackController().isPlaying();
    ui_->play->setIcon(createThemedIcon(playing ? "pause" : "play"));
    ui_->play->setText(playing ? tr("Pause") : tr("Play"));
    updateClock();
}

void TransportBar::updateClock()
{
    const PlaybackController& playbackController = session_.getPlaybackController();
    const std::optional<double> actualSpeed = playbackController.getActualSpeed();
    // `decimalCount` resolves one frame, and does not depend on the time, so that the digits do not shift.
    const double rate = session_.getExperiment().playbackRate;
    const Unit unit = rate > 1
                          ? selectDisplayUnit(Quantity::Time, std::max(2 * rate, session_.getExperiment().duration / 2))
                          : Unit{{"s"}};
    const double unitsPerSecond = rate * std::min(1.0, playbackController.getSpeed()) / unit.siFactor;
    const int decimalCount = playbackController.isInSlowMotion()
                                 ? 6
                                 : std::clamp(static_cast<int>(std::ceil(2.3 - std::log10(unitsPerSecond))), 0, 9);
    ui_->simulationTime->setText(
        formatFixed(playbackController.getSnapshot().state.time / unit.siFactor, decimalCount) + u' ' +
        toQString(unit.symbol));
    ui_->actualSpeed->setText(actualSpeed && *actualSpeed > 0 ? tr("now %1").arg(formatSpeedFactor(*actualSpeed))
                                                              : QString());
    ui_->replay->setVisible(!session_.getExperiment().timedEdits.empty());
}

} // namespace impetus
