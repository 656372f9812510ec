#pragma once

#include "session/Session.h"

#include <QSlider>

namespace impetus {

/// Slider over the simulation time, with the collisions marked above it and the transition events below. Dragging
/// seeks, and a click on an event goes to its exact time.
class TimelineSlider : public QSlider {
    Q_OBJECT

public:
    explicit TimelineSlider(Session& session, QWidget* parent = nullptr);

    /// The x coordinate of `time`, in pixels.
    double mapTimeToX(double time) const;

    /// The centre of the mark of `event`, in pixels.
    QPointF mapToMark(const TransitionEvent& event) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refreshSlider();
    double getGrooveY() const;
    const std::vector<TransitionEvent>& getTransitions() const;
    /// Returns null if no mark is at `position`.
    const TransitionEvent* findTransitionAt(QPointF position) const;
    /// Shows a tooltip that names `event`, and the other events whose marks it covers.
    void showTransitionToolTip(const TransitionEvent& event);
    void jumpToTransition(TransitionEvent event);

    Session& session_;
    double timeSpan_ = 1;
};

/// The timeline slider with the step-back, previous-collision and next-collision buttons.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(Session& session, QWidget* parent = nullptr);
};

} // namespace impetus
