#include "gui/scene/TimelineBar.h"

#include "gui/common/ThemeManager.h"
#include "gui/common/ThemedIcon.h"
#include "gui/scene/TransitionMarks.h"
#include "io/MessageFormatter.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace impetus {

namespace {

constexpr int sliderStepCount = 1000;
constexpr double sliderMargin = 9; // pixels at each end, for the handle
constexpr double markRowHeight = 12;
constexpr double markHitRadius = 8;

} // namespace

TimelineSlider::TimelineSlider(Session& session, QWidget* parent) : QSlider(Qt::Horizontal, parent), session_(session)
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(
        session.getLab().hasRigidBodies
            ? tr("Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.")
            : tr("Drag to go to any moment. The marks are collisions."));
    setRange(0, sliderStepCount);
    setSingleStep(5);
    setPageStep(100);
    setMinimumHeight(session.getLab().hasRigidBodies ? 34 : 22);
    connect(this, &QSlider::valueChanged, this,
            [this](int sliderValue) { session_.pauseAtTime(timeSpan_ * sliderValue / sliderStepCount); });
    connect(&session.getPlaybackController(), &PlaybackController::frameReady, this, &TimelineSlider::refreshSlider);
    refreshSlider();
}

void TimelineSlider::refreshSlider()
{
    const PlaybackController& playbackController = session_.getPlaybackController();
    if (!isSliderDown()) { // `timeSpan_` grows by doubling, so that the markers rarely move
        timeSpan_ = session_.getExperiment().duration > 0 ? session_.getExperiment().duration : 1;
        while (timeSpan_ < playbackController.getMaxReachedTime())
            timeSpan_ *= 2;
    }
    const QSignalBlocker blocker(this);
    setValue(qRound(sliderStepCount * playbackController.getTime() / timeSpan_));
    update();
}

double TimelineSlider::mapTimeToX(double time) const
{
    return sliderMargin + (width() - 2 * sliderMargin) * time / timeSpan_;
}

double TimelineSlider::getGrooveY() const
{
    return (height() - (session_.getLab().hasRigidBodies ? markRowHeight : 0)) / 2;
}

QPointF TimelineSlider::mapToMark(const TransitionEvent& event) const
{
    return {mapTimeToX(event.time), getGrooveY() + markRowHeight + 3};
}

const std::vector<TransitionEvent>& TimelineSlider::getTransitions() const
{
    return session_.getPlaybackController().getHistory().transitions;
}

const TransitionEvent* TimelineSlider::findTransitionAt(QPointF position) const
{
    const auto computeDistance = [&](const TransitionEvent& event) {
        return QLineF(position, mapToMark(event)).length();
    };
    const auto nearest = std::ranges::min_element(getTransitions(), {}, computeDistance);
    return nearest != getTransitions().end() && computeDistance(*nearest) <= markHitRadius ? &*nearest : nullptr;
}

void TimelineSlider::showTransitionToolTip(const TransitionEvent& event)
{
    constexpr qsizetype maxLineCount = 6;
    const Experiment& experiment = *session_.getPlaybackController().getSnapshot().experiment;
    QStringList lines;
    for (const TransitionEvent& other : getTransitions()) {
        if (std::abs(mapTimeToX(other.time) - mapTimeToX(event.time)) < markHitRadius / 2 &&
            (lines.size() < maxLineCount || other == event))
            lines << toQString(describeTransition(other, experiment)).simplified().toHtmlEscaped();
    }
    QToolTip::showText(mapToGlobal(mapToMark(event).toPoint()),
                       "<p style='white-space: pre'>" + lines.join("<br>") + "</p>", this);
}

/// Goes to the first instant after `event`, so that the scene shows the new forces.
void TimelineSlider::jumpToTransition(TransitionEvent event)
{
    showTransitionToolTip(event); // touch and the keyboard have no hover
    setAccessibleDescription(
        toQString(describeTransition(event, *session_.getPlaybackController().getSnapshot().experiment)));
    session_.pauseAtTime(std::nextafter(event.time, infinity));
}

bool TimelineSlider::event(QEvent* event)
{
    const TransitionEvent* transition =
        event->type() == QEvent::ToolTip ? findTransitionAt(static_cast<QHelpEvent*>(event)->pos()) : nullptr;
    if (transition)
        showTransitionToolTip(*transition);
    return transition || QSlider::event(event);
}

/// Ctrl with Left or Right goes to the previous or the next event.
void TimelineSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->modifiers() != Qt::ControlModifier || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QSlider::keyPressEvent(event);
    const std::vector<TransitionEvent>& transitions = getTransitions();
    const auto [firstCurrent, next] =
        std::ranges::equal_range(transitions, session_.getPlaybackController().getTime(), {},
                                 [](const TransitionEvent& other) { return std::nextafter(other.time, infinity); });
    if (event->key() == Qt::Key_Right && next != transitions.end())
        jumpToTransition(*next);
    else if (event->key() == Qt::Key_Left && firstCurrent != transitions.begin())
        jumpToTransition(*std::prev(firstCurrent));
}

void TimelineSlider::paintEvent(QPaintEvent*)
{
    const Theme& theme = ThemeManager::getTheme();
    const PlaybackController& playbackController = session_.getPlaybackController();
    const double centreY = getGrooveY();
    QPainter painter(this);
    const auto paintBand = [&](double endTime, const QColor& color) {
        painter.fillRect(QRectF(sliderMargin, centreY - 2, mapTimeToX(endTime) - sliderMargin, 4), color);
    };
    paintBand(timeSpan_, theme.gridLine);
    paintBand(playbackController.getMaxReachedTime(), applyAlpha(theme.accent, 0.35));
    paintBand(playbackController.getTime(), theme.accent);
    int previousX = -1;
    for (const double time : playbackController.getHistory().collisionTimes) {
        if (const int x = qRound(mapTimeToX(time)); std::exchange(previousX, x) != x)
            painter.fillRect(QRectF(x, centreY - 8, 1, 5), theme.error);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    previousX = -1;
    for (const TransitionEvent& event : getTransitions()) {
        if (const QPointF centre = mapToMark(event); std::exchange(previousX, qRound(centre.x())) != qRound(centre.x()))
            paintTransitionMark(painter, centre, event.kind, theme);
    }
    painter.setPen(QPen(theme.accent, hasFocus() ? 3 : 1.5));
    painter.setBrush(theme.background);
    painter.drawEllipse(QPointF(mapTimeToX(playbackController.getTime()), centreY), 6, 6);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event)
{
    if (const TransitionEvent* transition = findTransitionAt(event->position()))
        return jumpToTransition(*transition);
    setSliderDown(true);
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event)
{
    if (isSliderDown())
        session_.pauseAtTime(
            timeSpan_ * std::clamp((event->position().x() - sliderMargin) / (width() - 2 * sliderMargin), 0.0, 1.0));
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent*)
{
    const QSignalBlocker blocker(this);
    setSliderDown(false);
}

TimelineBar::TimelineBar(Session& session, QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    const auto addButton = [&](const char* icon, const QString& text, const QKeySequence& key,
                               const std::function<void()>& callback) {
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setIcon(createThemedIcon(icon));
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setShortcut(key);
        button->setAccessibleName(text);
        button->setToolTip(tr("%1 (%2)").arg(text, key.toString(QKeySequence::NativeText)));
        connect(button, &QToolButton::clicked, &session, callback);
        row->addWidget(button);
    };
    PlaybackController* playbackController = &session.getPlaybackController();
    addButton("step-back", tr("Step back"), Qt::Key_F9, [playbackController] { playbackController->step(-1); });
    row->addWidget(new TimelineSlider(session), 1);
    addButton("previous-collision", tr("Previous collision"), Qt::Key_F7,
              [playbackController] { playbackController->findCollision(-1); });
    addButton("next-collision", tr("Next collision"), Qt::Key_F8,
              [playbackController] { playbackController->findCollision(1); });
}

} // namespace impetus
