#pragma once

#include "model/Body.h"
#include "model/FreeBodyDiagram.h"
#include "model/OverlayLayer.h"
#include "model/Text.h"
#include "model/Texture.h"
#include "physics/Range.h"

namespace impetus {

/// The display list of everything in a scene except the bodies, in metres. The renderer chooses the style.
struct SceneOverlay {
    enum class NamePlacement { Around, Beside, Below };
    enum class TrailStyle {
        Lines,
        Dots, ///< At equal time intervals, for motion along a line.
    };

    /// A labelled horizontal line.
    struct HeightMarker {
        double height = 0;
        Text label;
        std::optional<Rgb> color;
    };

    /// A label attached to a position.
    struct Callout {
        Vec2 position;
        Text label;
    };

    /// A polyline, or a filled polygon if `fillOpacity` is positive. Drawn behind the bodies.
    struct Shape {
        std::vector<Vec2> points;
        std::optional<Rgb> color;
        double fillOpacity = 0;
        std::optional<OverlayLayer> layer;
        bool isDashed = false; ///< For a path that no body takes.
    };

    /// A bar, or a string if `thickness` is 0.
    struct LineSegment3d {
        Vec3 from;
        Vec3 to;
        double thickness = 0;
    };

    /// A draggable point whose coordinates are the values of one or two properties.
    struct Handle {
        Vec2 position;
        std::string xKey;
        std::string yKey;
    };

    bool hasFloor = false;        ///< At `floorHeight`.
    bool hasWalls = false;        ///< At `bounds`.
    bool hasHeightScale = false;  ///< In place of a scale bar.
    bool isSpace = false;         ///< The background is dark in every theme.
    bool usesCameraFrame = false; ///< Trails and velocities are relative to the body that the camera follows.

    NamePlacement namePlacement = NamePlacement::Around;
    TrailStyle trailStyle = TrailStyle::Lines;
    Aabb bounds; ///< The region that the camera fits.
    /// The camera also fits the trails within this region, so that it does not zoom with each oscillation.
    std::optional<Aabb> trailRegion;
    std::optional<Aabb> impactBounds; ///< Replaces `bounds` during a slow-motion impact.
    double floorHeight = 0;
    std::optional<Rgb> materialColor;        ///< Fills all balls; each ball's own colour becomes a spot.
    Texture materialTexture = Texture::None; ///< Replaces `materialColor`.
    double gloss = 1;                        ///< Specular intensity of the balls; 0 is matt.

    // The magnitudes that are drawn as arrows of the standard length.
    double typicalSpeed = 1;
    double typicalAcceleration = 1;
    double typicalForce = 1;
    double velocityArrowScale = 1; ///< multiplies the standard length

    std::vector<HeightMarker> heightMarkers;
    std::vector<Callout> callouts;    ///< Numbered markers that point to events.
    std::vector<Callout> annotations; ///< Text drawn at its position.
    std::vector<Shape> shapes;
    std::vector<LineSegment3d> lineSegments;
    std::vector<Handle> handles;
    /// In a lab of rigid bodies, they replace State::forces. Those of the selected bodies come first.
    std::vector<FreeBodyDiagram> freeBodyDiagrams;
    std::vector<Text> orbitCaption; ///< Lines in the corner of the scene, shown with OverlayLayer::Orbit.
    Text warning;                   ///< Highlighted above the caption.
};

} // namespace impetus
