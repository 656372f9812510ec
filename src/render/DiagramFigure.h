#pragma once

#include "model/Units.h"
#include "render/ForceNotation.h"
#include "render/LabelPlacer.h"

#include <span>

namespace impetus {

/// The greatest length of a force arrow in a scene, as a fraction of the shorter side of the view.
inline constexpr double peakForceHeightFraction = 0.36;

struct DiagramOptions {
    enum class LabelDetail { None, Symbols, Values };

    double pixelsPerNewton = 0;
    LabelDetail labelDetail = LabelDetail::Values;
    bool showsForces = true;
    bool showsComponents = false;
    bool showsResultants = false; ///< The net force and the net torque.
    bool labelsResultantValues = true;
    bool raisesScaleKey = false; ///< For a view that is too narrow for the key beside the scale bar.
};

/// Free-body diagrams laid out in pixels.
struct DiagramFigure {
    struct Arrow {
        enum class Role { Component, Net, Force }; ///< In the order of painting.

        QLineF line;
        Role role = Role::Force;
        QColor color;
        SymbolLabel label;
        std::optional<QPointF> resolvedTip; ///< For a component, the tip of its force.
    };

    /// A curved arrow. Only its sense has a meaning.
    struct TorqueArc {
        QPointF centre;
        double radius = 0;
        bool isAnticlockwise = true;
        QColor color;
        SymbolLabel label;
    };

    struct Label {
        SymbolLabel text;
        QRectF box;
        QPointF anchor;
        QColor color;

        /// From `anchor` to the nearest point of `box`.
        QLineF getLeader() const
        {
            return {anchor,
                    {std::clamp(anchor.x(), box.left(), box.right()), std::clamp(anchor.y(), box.top(), box.bottom())}};
        }
    };

    std::vector<Arrow> arrows;
    std::vector<TorqueArc> torqueArcs;
    std::vector<Label> labels;
};

/// No label overlaps another, an arrow, or what `labelPlacer` has reserved. One that finds no room is omitted.
DiagramFigure layOutDiagrams(const PaintContext& context, std::span<const FreeBodyDiagram> diagrams,
                             const DiagramOptions& options, LabelPlacer& labelPlacer);

/// The net force and torque of a diagram, with what is only rounding error set to 0.
struct Resultant {
    Vec2 force; ///< Along the diagram's axes.
    double torque = 0;
};
Resultant computeResultant(const FreeBodyDiagram& diagram);

/// Whether `force` lies along neither axis, so that it has two components to show.
bool isOblique(Vec2 force, Vec2 xAxis);

double findLargestForce(std::span<const FreeBodyDiagram> diagrams);

/// Three significant digits, or "0".
Text formatDiagramValue(double value, Quantity quantity);
SymbolLabel getNetForceSymbol();
SymbolLabel getNetTorqueSymbol();

} // namespace impetus
