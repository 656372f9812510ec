#include "gui/scene/TransitionMarks.h"

#include "model/Palette.h"
#include "model/Units.h"

#include <QPainter>

namespace impetus {

namespace {

Text getTransitionTemplate(const TransitionEvent& event)
{
    using enum TransitionEvent::Kind;
    switch (event.kind) {
    case Slip:
        return event.otherBody ? Text::tr("“%1” starts to slip on “%2”") : Text::tr("“%1” starts to slip on the floor");
    case Stick:
        return event.otherBody ? Text::tr("“%1” stops slipping on “%2”") : Text::tr("“%1” stops slipping on the floor");
    case LiftOff:
        return event.otherBody ? Text::tr("“%1” lifts off “%2”") : Text::tr("“%1” lifts off the floor");
    case Slack:
        return Text::tr("%2 at “%1” goes slack");
    case Taut:
        break;
    }
    return Text::tr("%2 at “%1” goes taut");
}

} // namespace

void paintTransitionMark(QPainter& painter, QPointF centre, TransitionEvent::Kind kind, const Theme& theme)
{
    using enum TransitionEvent::Kind;
    // In the order of the enumerators.
    constexpr std::array colors{palette::orange, palette::green, palette::violet, palette::amber, palette::teal};
    const QColor color = theme.ensureContrast(QColor(colors[std::to_underlying(kind)]));
    painter.setPen(kind == Slack ? QPen(color, 2) : QPen(theme.window, 1));
    painter.setBrush(kind == Slack ? theme.window : color);
    if (kind == Slack)
        return painter.drawEllipse(centre, 4, 4);
    const QPolygonF shape = kind == Slip      ? QPolygonF{{-4, -6}, {7, 0}, {-4, 6}}
                            : kind == Stick   ? QPolygonF{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}
                            : kind == LiftOff ? QPolygonF{{0, -6}, {6.5, 5}, {-6.5, 5}}
                                              : QPolygonF{{0, -6.5}, {6, 0}, {0, 6.5}, {-6, 0}};
    painter.drawPolygon(shape.translated(centre));
}

Text describeTransition(const TransitionEvent& event, const Experiment& experiment)
{
    Text description = getTransitionTemplate(event).withArguments(experiment.getBodyName(event.body));
    if (event.link || event.otherBody)
        description = description.withArguments(event.link ? experiment.getLinkName(*event.link)
                                                           : experiment.getBodyName(*event.otherBody));
    return Text::tr("%1: %2").withArguments(formatQuantity(event.time, Quantity::Time), description);
}

} // namespace impetus
