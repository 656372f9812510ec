#include "render/DiagramPanel.h"

#include "io/MessageFormatter.h"
#include "model/SortedLookup.h"
#include "render/DiagramPainter.h"
#include "render/PanelPainter.h"
#include "render/ShapePainter.h"

#include <ranges>

namespace impetus {

namespace {

struct FooterEntry {
    SymbolLabel label;
    QColor color;
    bool startsRow = false;
    QRectF box;
};

/// The part of the panel that shows one body.
struct DiagramCard {
    const FreeBodyDiagram& diagram;
    const BodyState& body;
    std::vector<FooterEntry> footer;
    QRectF titleRect;
    QRectF figureRect;
    Camera camera;
};

/// A narrow figure has room only for the symbols, so its footer lists the values.
bool isNarrowPanel(const QRectF& area, const SceneStyle& style)
{
    return area.width() < 17 * style.fontPixelSize;
}

/// The resultant, followed by the value of each force if `listsValues`, or else by the meaning of each symbol.
std::vector<FooterEntry> listFooterEntries(const FreeBodyDiagram& diagram, const BodyState& body,
                                           const SceneStyle& style, bool listsValues)
{
    std::vector<FooterEntry> entries;
    const auto addValue = [&](const SymbolLabel& symbol, double value, Quantity quantity, const QColor& color) {
        entries.push_back({symbol.withValue(formatDiagramValue(value, quantity)), color});
    };
    const Resultant resultant = computeResultant(diagram);
    const QColor& netColor = style.theme->foreground;
    if (style.isLayerVisible(OverlayLayer::Components)) {
        addValue(getNetForceSymbol().withAxis(u'x'), resultant.force.x, Quantity::Force, netColor);
        addValue(getNetForceSymbol().withAxis(u'y'), resultant.force.y, Quantity::Force, netColor);
    } else {
        addValue(getNetForceSymbol(), length(resultant.force), Quantity::Force, netColor);
    }
    if (body.inertia > 0)
        addValue(getNetTorqueSymbol(), resultant.torque, Quantity::Torque, netColor);
    const std::size_t resultantCount = entries.size();
    for (const FreeBodyDiagram::Force& force : diagram.forces) {
        const ForceNotation& notation = getForceNotation(force.kind);
        if (listsValues) {
            addValue(SymbolLabel::create(notation.symbol, force.number), length(force.value), Quantity::Force,
                     QColor(notation.color));
        } else if (force.number <= 1) {
            entries.push_back(
                {SymbolLabel::create(notation.symbol), QColor(notation.color), entries.size() == resultantCount});
            entries.back().label.suffix = "  " + toQString(notation.name);
        }
    }
    for (const FreeBodyDiagram::Force& force : diagram.forces) {
        if (!listsValues || !style.isLayerVisible(OverlayLayer::Components) || !isOblique(force.value, diagram.xAxis))
            continue;
        const ForceNotation& notation = getForceNotation(force.kind);
        const SymbolLabel symbol = SymbolLabel::create(notation.symbol, force.number);
        const Vec2 components = rotateBack(force.value, diagram.xAxis);
        addValue(symbol.withAxis(u'x'), components.x, Quantity::Force, QColor(notation.color));
        addValue(symbol.withAxis(u'y'), components.y, Quantity::Force, QColor(notation.color));
    }
    return entries;
}

/// The radius of the body, as a fraction of the figure's shorter side. A long, thin body needs more than a compact one.
double selectRadiusFraction(const Shape& shape)
{
    const auto* block = std::get_if<Block>(&shape);
    const bool isSlender = block ? std::max(block->width, block->height) > 3 * std::min(block->width, block->height)
                                 : std::holds_alternative<Polygon>(shape);
    return isSlender ? 0.28 : 0.16;
}

/// The footer has a fixed number of rows, so that the figure keeps its size as forces come and go.
DiagramCard layOutCard(const QRectF& area, const FreeBodyDiagram& diagram, const Shape& shape, const BodyState& body,
                       const SceneStyle& style, const QFont& font)
{
    const double em = font.pixelSize();
    const double rowHeight = SymbolLabel().computeSize(font).height();
    const bool isNarrow = isNarrowPanel(area, style);
    const double rowCount =
        isNarrow ? std::clamp(std::floor(0.46 * area.height() / rowHeight), 1.0, 8.0)
                 : (style.isLayerVisible(OverlayLayer::Components) ? 2 : 1) + (area.height() > 30 * em ? 3 : 0);
    DiagramCard card{diagram, body, listFooterEntries(diagram, body, style, isNarrow)};
    card.titleRect = {area.topLeft(), QSizeF(area.width(), 2 * em)};
    card.figureRect = area.adjusted(0, 2 * em, 0, -rowCount * rowHeight - 0.4 * em);
    const double left = area.left() + 0.5 * em;
    QPointF position(left, card.figureRect.bottom() + 0.2 * em);
    for (FooterEntry& entry : card.footer) {
        const QSizeF size = entry.label.computeSize(font);
        if (position.x() > left && (entry.startsRow || position.x() + size.width() > area.right()))
            position = {left, position.y() + rowHeight};
        entry.box = {position, size};
        position.rx() += size.width() + 0.7 * em;
    }
    const auto isOutside = [&](const FooterEntry& entry) { return entry.box.bottom() > area.bottom(); };
    if (!isNarrow && std::ranges::any_of(card.footer, isOutside)) // a legend is shown whole or not at all
        card.footer.erase(std::ranges::find_if(card.footer, &FooterEntry::startsRow), card.footer.end());
    std::erase_if(card.footer, isOutside);
    const double minSide = std::max(1.0, std::min(card.figureRect.width(), card.figureRect.height()));
    card.camera = {body.position, (body.radius > 0 ? body.radius : 1) * card.figureRect.height() /
                                      (selectRadiusFraction(shape) * minSide)};
    return card;
}

/// The greatest scale at which `peakForce` fits the figure, and the tip of every arrow leaves room for its label.
double fitPixelsPerNewton(const DiagramCard& card, double peakForce, double em)
{
    const Projection projection(card.camera, card.figureRect.size());
    const Vec2 limit{card.figureRect.width() / 2 - 0.8 * em, card.figureRect.height() / 2 - 1.9 * em};
    double scale = 0.9 * std::min(limit.x, limit.y) / peakForce;
    for (const FreeBodyDiagram::Force& force : card.diagram.forces) {
        const Vec2 tail = projection.getPixelsPerMetre(force.position) * (force.position - card.body.position);
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            const double room = limit.*axis - std::copysign(1, force.value.*axis) * tail.*axis;
            if (force.value.*axis != 0)
                scale = std::min(scale, std::max(room, 2 * em) / std::abs(force.value.*axis));
        }
    }
    return scale;
}

void paintDiagramCard(const PaintContext& context, const DiagramCard& card, const Snapshot& snapshot,
                      const DiagramOptions& options)
{
    QPainter& painter = context.painter;
    painter.setPen(context.theme.foreground);
    paintFittedText(
        painter, card.titleRect.adjusted(4, 0, -4, 0),
        toLabelString(Text::tr("Forces on “%1”").withArguments(snapshot.experiment->getBodyName(card.body.id))), 1,
        true, Qt::AlignHCenter);
    painter.fillRect(QRectF(card.figureRect.bottomLeft(), QSizeF(card.figureRect.width(), 1)), context.theme.gridLine);
    for (const FooterEntry& entry : card.footer)
        entry.label.paint(context, entry.box, entry.color);

    const Projection projection(card.camera, card.figureRect.size());
    const PaintContext figureContext{painter, projection, context.theme, context.lowQuality};
    LabelPlacer labelPlacer(figureContext);
    painter.save();
    painter.translate(card.figureRect.topLeft());
    paintRigidBody(figureContext, *findSortedById(snapshot.bodyDefinitions, card.body.id), card.body,
                   *snapshot.experiment);
    reserveOutline(projection, *findSortedById(snapshot.bodyDefinitions, card.body.id), card.body, labelPlacer);
    paintDiagrams(figureContext, {&card.diagram, 1}, options, labelPlacer);
    painter.restore();
}

} // namespace

void paintDiagramPanel(const PaintContext& context, const QRectF& area, const Snapshot& snapshot,
                       const SceneOverlay& overlay, const SceneStyle& style)
{
    if (area.isEmpty())
        return;
    QPainter& painter = context.painter;
    const double em = painter.font().pixelSize();
    painter.fillRect(area, context.theme.background);
    painter.fillRect(QRectF(area.topLeft(), QSizeF(1, area.height())), context.theme.gridLine);
    const std::vector<FreeBodyDiagram>& diagrams = overlay.freeBodyDiagrams;
    if (diagrams.empty()) {
        painter.setPen(context.theme.secondaryForeground);
        painter.drawText(area.adjusted(em, em, -em, -em), Qt::AlignCenter | Qt::TextWordWrap,
                         toQString(Text::tr("The forces on a movable body appear here.")));
        return;
    }
    const bool showsTwo = diagrams.size() > 1 && !isNarrowPanel(area, style) && area.height() > 26 * em &&
                          std::ranges::contains(snapshot.experiment->selectedBodyIds, diagrams[1].body);
    const std::span shownDiagrams = std::span(diagrams).first(showsTwo ? 2 : 1);
    const double peakForce =
        std::max(diagrams.size() == shownDiagrams.size() ? style.peakForce : 0, findLargestForce(shownDiagrams));
    DiagramOptions options{.pixelsPerNewton = infinity,
                           .labelDetail = isNarrowPanel(area, style) ? DiagramOptions::LabelDetail::Symbols
                                                                     : DiagramOptions::LabelDetail::Values,
                           .showsComponents = style.isLayerVisible(OverlayLayer::Components),
                           .showsResultants = style.isLayerVisible(OverlayLayer::NetForce),
                           .labelsResultantValues = false};
    std::vector<DiagramCard> cards;
    const QSizeF cardSize(area.width(), area.height() / shownDiagrams.size());
    for (const FreeBodyDiagram& diagram : shownDiagrams) {
        const BodyState* body = snapshot.state.findBody(diagram.body);
        if (!body)
            continue;
        const QRectF cardArea(area.topLeft() + QPointF(0, cards.size() * cardSize.height()), cardSize);
        cards.push_back(layOutCard(cardArea, diagram, findSortedById(snapshot.bodyDefinitions, body->id)->shape, *body,
                                   style, painter.font()));
        options.pixelsPerNewton = std::min(options.pixelsPerNewton, fitPixelsPerNewton(cards.back(), peakForce, em));
    }
    painter.save();
    painter.setClipRect(area, Qt::IntersectClip);
    for (const DiagramCard& card : cards)
        paintDiagramCard(context, card, snapshot, options);
    painter.restore();
}

} // namespace impetus
