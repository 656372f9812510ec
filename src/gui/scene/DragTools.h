#pragma once

#include "render/SceneViewState.h"
#include "session/Session.h"

#include <deque>

namespace impetus {

/// The state that the simultaneous drags of all pointers share.
struct DragContext {
    static constexpr double hitRadius = 9; ///< In pixels, so that small objects can be selected.

    Session& session;
    SceneViewState& viewState;
    bool playOnRelease = false;

    const Snapshot& getSnapshot() const { return session.getPlaybackController().getSnapshot(); }
    Projection getProjection() const { return viewState.cameraController.getProjection(); }
    double computePixelDistance(QPointF pixel, Vec2 worldPosition) const;
    const BodyState* findBodyAt(QPointF pixel) const;
    /// Pauses, and sets `playOnRelease` if the lab resumes after a drag.
    void pausePlayback();
};

struct PointerEvent {
    QPointF pixel;
    Vec2 worldPosition;
    Qt::KeyboardModifiers modifiers;
};

/// One drag of one pointer. Construction has no side effects, so a tool also serves to choose the hover cursor.
class DragTool {
public:
    explicit DragTool(DragContext& context) : context_(context) {}
    virtual ~DragTool() = default;

    virtual Qt::CursorShape getCursor() const { return Qt::SizeAllCursor; }
    /// The body whose position or velocity is being edited.
    virtual std::optional<BodyId> getDraggedBodyId() const { return std::nullopt; }
    virtual void handlePress(const PointerEvent&) {}
    virtual void handleMove(const PointerEvent& event) = 0;
    virtual void handleRelease() {}
    virtual void paintFeedback(const PaintContext&) const {}

protected:
    DragContext& getContext() const { return context_; }

private:
    DragContext& context_;
};

/// Moves a point of the ruler or the protractor, and snaps it to the centre of a body.
class MeasurementPointTool : public DragTool {
public:
    MeasurementPointTool(DragContext& context, std::size_t pointIndex) : DragTool(context), pointIndex_(pointIndex) {}
    void handleMove(const PointerEvent& event) override;

private:
    std::size_t pointIndex_;
};

/// Sets the properties that a handle of the overlay is bound to.
class HandleTool : public DragTool {
public:
    HandleTool(DragContext& context, SceneOverlay::Handle handle) : DragTool(context), handle_(std::move(handle)) {}
    void handlePress(const PointerEvent& event) override { offset_ = handle_.position - event.worldPosition; }
    void handleMove(const PointerEvent& event) override;

private:
    SceneOverlay::Handle handle_;
    Vec2 offset_;
};

/// Applies a gust from the pointer while it is pressed.
class GustTool : public DragTool {
public:
    using DragTool::DragTool;
    Qt::CursorShape getCursor() const override { return Qt::PointingHandCursor; }
    void handlePress(const PointerEvent& event) override;
    void handleMove(const PointerEvent& event) override { setGustSource(event.worldPosition); }
    void handleRelease() override { setGustSource(std::nullopt); }

private:
    void setGustSource(std::optional<Vec2> position);
};

/// Sets the velocity of a body from the tip of its arrow. If `body` is empty, the press adds a body.
class VelocityTool : public DragTool {
public:
    VelocityTool(DragContext& context, std::optional<BodyState> body) : DragTool(context), body_(body) {}
    Qt::CursorShape getCursor() const override { return body_ ? Qt::SizeAllCursor : Qt::CrossCursor; }
    std::optional<BodyId> getDraggedBodyId() const override
    {
        return body_.transform([](const BodyState& body) { return body.id; });
    }
    void handlePress(const PointerEvent& event) override;
    void handleMove(const PointerEvent& event) override;

private:
    std::optional<BodyState> body_; ///< A copy, because a new body is not yet in the snapshot.
};

/// Moves a body, and releases it according to Lab::dragReleasePolicy.
class MoveBodyTool : public DragTool {
public:
    MoveBodyTool(DragContext& context, const BodyState& body) : DragTool(context), body_(body) {}
    Qt::CursorShape getCursor() const override { return Qt::OpenHandCursor; }
    std::optional<BodyId> getDraggedBodyId() const override;
    void handlePress(const PointerEvent& event) override;
    void handleMove(const PointerEvent& event) override;
    void handleRelease() override;

private:
    Vec2 computeReleaseVelocity() const;

    BodyState body_;
    Vec2 offset_;
    std::deque<std::pair<Clock::time_point, Vec2>> recentSamples_; ///< Empty until the pointer moves.
};

} // namespace impetus
