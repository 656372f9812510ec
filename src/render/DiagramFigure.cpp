#include "render/DiagramFigure.h"

#include <ranges>

namespace impetus {

namespace {

using ArrowRole = DiagramFigure::Arrow::Role;

struct LabelRequest {
    DiagramFigure::Label label; ///< Its box has only a size.
    QPointF direction;
};

class DiagramFigureBuilder {
public:
    DiagramFigureBuilder(const PaintContext& context, const DiagramOptions& options)
        : context_(context), options_(options), em_(context.painter.font().pixelSize())
    {
    }

    void addForces(const FreeBodyDiagram& diagram)
    {
        for (const FreeBodyDiagram::Force& force : diagram.forces) {
            const ForceNotation& notation = getForceNotation(force.kind);
            addForce(force.position, force.value, diagram.xAxis, ArrowRole::Force, QColor(notation.color),
                     SymbolLabel::create(notation.symbol, force.number));
        }
        const QColor reactionColor(getForceNotation(FreeBodyDiagram::Kind::Reaction).color);
        for (const auto& [index, couple] : std::views::enumerate(diagram.couples))
            addTorque(
                couple.position, couple.torque, false, reactionColor,
                SymbolLabel::create(Text::tr("τ_R"), diagram.couples.size() > 1 ? static_cast<int>(index) + 1 : 0));
    }

    void addResultant(const FreeBodyDiagram& diagram)
    {
        const Resultant resultant = computeResultant(diagram);
        const QColor& color = context_.theme.foreground;
        if (resultant.force != Vec2{} ||
            (options_.labelsResultantValues && options_.labelDetail == DiagramOptions::LabelDetail::Values))
            addForce(diagram.centreOfMass, rotate(resultant.force, diagram.xAxis), diagram.xAxis, ArrowRole::Net, color,
                     getNetForceSymbol());
        if (resultant.torque != 0)
            addTorque(diagram.centreOfMass, resultant.torque, true, color, getNetTorqueSymbol());
    }

    DiagramFigure finishFigure(LabelPlacer& labelPlacer)
    {
        std::ranges::stable_sort(figure_.arrows, std::greater(), &DiagramFigure::Arrow::role);
        for (const DiagramFigure::Arrow& arrow : figure_.arrows)
            labelPlacer.reserveLine(arrow.line);
        for (const DiagramFigure::TorqueArc& arc : figure_.torqueArcs)
            labelPlacer.reserveRect({arc.centre - QPointF(arc.radius, arc.radius), QSizeF(2, 1.6) * arc.radius});
        if (options_.labelDetail != DiagramOptions::LabelDetail::None)
            placeLabels(labelPlacer);
        std::ranges::reverse(figure_.arrows);
        return std::move(figure_);
    }

private:
    QPointF mapForce(Vec2 force) const
    {
        return options_.pixelsPerNewton * context_.projection.projectDirection(force);
    }

    SymbolLabel appendValue(const SymbolLabel& symbol, double value, Quantity quantity, bool isResultant) const
    {
        return options_.labelDetail == DiagramOptions::LabelDetail::Values &&
                       (!isResultant || options_.labelsResultantValues)
                   ? symbol.withValue(formatDiagramValue(value, quantity))
                   : symbol;
    }

    /// Shifts `line` sideways while it would hide an earlier arrow, as a weight does its normal force.
    QLineF separateArrow(const QLineF& line) const
    {
        const double arrowSpacing = 0.62 * em_;
        if (line.length() < 1)
            return line;
        const QPointF along = (line.p2() - line.p1()) / line.length();
        const QPointF across(along.y(), -along.x());
        for (const double stepCount : {0, 1, -1, 2, -2}) {
            const QLineF shifted = line.translated(stepCount * arrowSpacing * across);
            const auto isHidden = [&](const DiagramFigure::Arrow& other) {
                Range overlap;
                for (const QPointF offset : {other.line.p1() - shifted.p1(), other.line.p2() - shifted.p1()}) {
                    if (std::abs(QPointF::dotProduct(offset, across)) > 0.6 * arrowSpacing)
                        return false;
                    overlap.expandToInclude(QPointF::dotProduct(offset, along));
                }
                return other.role != ArrowRole::Component && overlap.low < line.length() - 2 && overlap.high > 2;
            };
            if (std::ranges::none_of(figure_.arrows, isHidden))
                return shifted;
        }
        return line;
    }

    void addForce(Vec2 position, Vec2 force, Vec2 xAxis, ArrowRole role, const QColor& color, const SymbolLabel& symbol)
    {
        const QPointF tail = context_.projection.mapToView(position);
        const QLineF line = separateArrow({tail, tail + mapForce(force)});
        figure_.arrows.push_back(
            {line, role, color, appendValue(symbol, length(force), Quantity::Force, role == ArrowRole::Net)});
        const Vec2 components = rotateBack(force, xAxis);
        if (!options_.showsComponents || (role == ArrowRole::Net && options_.showsForces) || !isOblique(force, xAxis))
            return;
        for (const auto& [name, axis, value] :
             {std::tuple(u'x', xAxis, components.x), std::tuple(u'y', perpendicular(xAxis), components.y)})
            figure_.arrows.push_back(
                {{line.p1(), line.p1() + mapForce(value * axis)},
                 ArrowRole::Component,
                 color,
                 appendValue(symbol.withAxis(name), value, Quantity::Force, role == ArrowRole::Net),
                 line.p2()});
    }

    void addTorque(Vec2 position, double torque, bool isResultant, const QColor& color, const SymbolLabel& symbol)
    {
        if (const QPointF centre = context_.projection.mapToView(position); context_.getViewRect().contains(centre))
            figure_.torqueArcs.push_back({centre, (isResultant ? 2.3 : 1.5) * em_, torque > 0, color,
                                          appendValue(symbol, torque, Quantity::Torque, isResultant)});
    }

    std::vector<LabelRequest> listLabelRequests() const
    {
        std::vector<LabelRequest> requests;
        const auto addRequest = [&](const SymbolLabel& text, QPointF anchor, QPointF direction, const QColor& color) {
            if (context_.getViewRect().adjusted(-1, -1, 1, 1).contains(anchor))
                requests.push_back({{text, {{}, text.computeSize(context_.painter.font())}, anchor, color}, direction});
        };
        for (const DiagramFigure::Arrow& arrow : figure_.arrows)
            addRequest(arrow.label, clipLine(arrow.line, context_.getViewRect()).value_or(arrow.line).p2(),
                       arrow.line.p2() - arrow.line.p1(), arrow.color);
        for (const DiagramFigure::TorqueArc& arc : figure_.torqueArcs)
            addRequest(arc.label, arc.centre + QPointF(0.7, -0.7) * arc.radius, {1, -1}, arc.color);
        return requests;
    }

    /// An early label can take the only good position of a later one, so a few orders are tried.
    void placeLabels(LabelPlacer& labelPlacer)
    {
        constexpr double omissionCost = 1000; // pixels
        constexpr double minImprovement = 12; // so that the labels do not alternate between two similar layouts
        std::vector<LabelRequest> requests = listLabelRequests();
        double minCost = infinity;
        for (int attempt = 0; attempt < 3 && minCost > minImprovement * requests.size(); ++attempt) {
            LabelPlacer trialPlacer = labelPlacer;
            std::vector<DiagramFigure::Label> labels;
            double cost = 0;
            for (auto [label, direction] : requests) {
                const std::optional<QRectF> box =
                    trialPlacer.reserveRectNear(label.box.size(), label.anchor, direction);
                label.box = box.value_or(QRectF());
                cost += box ? labels.emplace_back(label).getLeader().length() : omissionCost;
            }
            if (cost + minImprovement < minCost) {
                minCost = cost;
                figure_.labels = std::move(labels);
            }
            if (attempt == 0)
                std::ranges::reverse(requests);
            else
                std::ranges::stable_sort(requests, {},
                                         [](const LabelRequest& request) { return request.label.anchor.y(); });
        }
        for (const DiagramFigure::Label& label : figure_.labels)
            labelPlacer.reserveRect(label.box);
    }

    const PaintContext& context_;
    const DiagramOptions& options_;
    double em_;
    DiagramFigure figure_;
};

} // namespace

DiagramFigure layOutDiagrams(const PaintContext& context, std::span<const FreeBodyDiagram> diagrams,
                             const DiagramOptions& options, LabelPlacer& labelPlacer)
{
    DiagramFigureBuilder builder(context, options);
    for (const FreeBodyDiagram& diagram : diagrams) {
        if (options.showsForces)
            builder.addForces(diagram);
        if (options.showsResultants)
            builder.addResultant(diagram);
    }
    return builder.finishFigure(labelPlacer);
}

Resultant computeResultant(const FreeBodyDiagram& diagram)
{
    constexpr double relativeTolerance = 1e-7;
    double forceScale = 0;
    double maxArm = 0;
    for (const FreeBodyDiagram::Force& force : diagram.forces) {
        forceScale += length(force.value);
        maxArm = std::max(maxArm, length(force.position - diagram.centreOfMass));
    }
    double torqueScale = forceScale * (maxArm + relativeTolerance * length(diagram.centreOfMass));
    for (const FreeBodyDiagram::Couple& couple : diagram.couples)
        torqueScale += std::abs(couple.torque);
    const auto removeNoise = [&](double value, double scale) {
        return std::abs(value) > relativeTolerance * scale ? value : 0;
    };
    const Vec2 force = rotateBack(diagram.computeNetForce(), diagram.xAxis);
    return {{removeNoise(force.x, forceScale), removeNoise(force.y, forceScale)},
            removeNoise(diagram.computeNetTorque(), torqueScale)};
}

bool isOblique(Vec2 force, Vec2 xAxis)
{
    constexpr double minComponentFraction = 0.01;
    return std::min(std::abs(dot(force, xAxis)), std::abs(cross(force, xAxis))) > minComponentFraction * length(force);
}

double findLargestForce(std::span<const FreeBodyDiagram> diagrams)
{
    double largest = 0;
    for (const FreeBodyDiagram& diagram : diagrams) {
        largest = std::max(largest, length(diagram.computeNetForce()));
        for (const FreeBodyDiagram::Force& force : diagram.forces)
            largest = std::max(largest, length(force.value));
    }
    return largest;
}

Text formatDiagramValue(double value, Quantity quantity)
{
    return value == 0 ? Text(0.0) : formatPaddedQuantity(value, quantity, 3);
}

SymbolLabel getNetForceSymbol()
{
    return SymbolLabel::create(Text::tr("F_net"));
}

SymbolLabel getNetTorqueSymbol()
{
    return SymbolLabel::create(Text::tr("τ_net"));
}

} // namespace impetus
