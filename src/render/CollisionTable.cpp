#include "render/CollisionTable.h"

#include "io/MessageFormatter.h"

#include <QAbstractTextDocumentLayout>
#include <QGuiApplication>
#include <QTextDocument>

namespace impetus {

namespace {

struct CollisionTableRow {
    QStringList cells;
    bool isHeading = false;
};

/// Accumulates the momentum and kinetic energy of one or more bodies.
struct MomentumAndEnergy {
    Vec2 momentum;
    double energy = 0;

    void addBody(const std::optional<BodyState>& body)
    {
        momentum += body ? body->mass * body->velocity : Vec2{};
        energy += body ? body->getKineticEnergy() : 0;
    }
};

class CollisionTableBuilder {
public:
    CollisionTableBuilder(const CollisionRecord& collision, Notation notation) : notation_(notation)
    {
        for (const CollisionRecord::BodyStateChange& bodyChange : collision.bodyChanges) {
            for (const BodyState& body : {bodyChange.before, bodyChange.after.value_or(bodyChange.before)}) {
                maxAbsVelocity_ = {std::max(maxAbsVelocity_.x, std::abs(body.velocity.x)),
                                   std::max(maxAbsVelocity_.y, std::abs(body.velocity.y))};
            }
        }
    }

    std::vector<CollisionTableRow> rows;

    /// `text` must start with a built-in word, so that no spreadsheet parses a user-defined name as a formula.
    void addHeading(const Text& text)
    {
        rows.push_back(
            {{toQString(text).simplified(), toQString(Text::tr("Before")), toQString(Text::tr("After"))}, true});
    }

    void addRows(const Text& label, Quantity quantity, std::optional<double> before, std::optional<double> after,
                 double zeroThreshold = 0)
    {
        const auto formatCell = [&](std::optional<double> value) {
            return value ? formatNumber(std::abs(*value) > zeroThreshold ? *value : 0, 5, notation_) : QString();
        };
        rows.push_back(
            {{toQString(formatLabelWithUnit(label, getSiSymbol(quantity))), formatCell(before), formatCell(after)}});
    }

    /// Adds one row per axis on which any body moves. `scale` converts a speed to `quantity`.
    void addRows(const Text& label, Quantity quantity, std::optional<Vec2> before, std::optional<Vec2> after,
                 double scale)
    {
        const double zeroThreshold = 1e-9 * length(maxAbsVelocity_);
        for (double Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            const auto getComponent = [&](std::optional<Vec2> vector) {
                return vector ? std::optional(*vector.*axis) : std::nullopt;
            };
            if (maxAbsVelocity_.*axis > zeroThreshold)
                addRows(Text("%1 %2").withArguments(label, axis == &Vec2::x ? "x" : "y"), quantity,
                        getComponent(before), getComponent(after), zeroThreshold * scale);
        }
    }

    void addRows(const MomentumAndEnergy& before, const MomentumAndEnergy& after, double mass)
    {
        addRows(Text::tr("Momentum"), Quantity::Momentum, before.momentum, after.momentum, mass);
        addRows(Text::tr("Kinetic energy"), Quantity::Energy, before.energy, after.energy,
                1e-18 * mass * squaredLength(maxAbsVelocity_));
    }

private:
    Notation notation_;
    Vec2 maxAbsVelocity_;
};

std::vector<CollisionTableRow> buildCollisionRows(const CollisionRecord& collision, const Experiment& experiment,
                                                  Notation notation)
{
    constexpr std::size_t maxListedBodyCount = 30;
    CollisionTableBuilder builder(collision, notation);
    builder.addHeading(Text::tr("Collision"));
    builder.addRows(Text::tr("Time"), Quantity::Time, collision.startTime, collision.endTime, 1e-100);
    if (const std::optional<double> restitution = collision.computeRestitution())
        builder.addRows(Text::tr("Measured restitution"), Quantity::Dimensionless, std::nullopt, restitution, 1e-12);
    std::array<MomentumAndEnergy, 2> systemTotals;
    double minMass = infinity;
    for (const CollisionRecord::BodyStateChange& bodyChange : collision.bodyChanges) {
        std::array<MomentumAndEnergy, 2> bodyTotals;
        for (auto* totals : {&bodyTotals, &systemTotals}) {
            totals->front().addBody(bodyChange.before);
            totals->back().addBody(bodyChange.after);
        }
        minMass = std::min(minMass, bodyChange.before.mass);
        if (std::cmp_greater_equal(&bodyChange - collision.bodyChanges.data(), maxListedBodyCount))
            continue;
        builder.addHeading(Text::tr("For %1").withArguments(experiment.getBodyName(bodyChange.before.id)));
        builder.addRows(Text::tr("Velocity"), Quantity::Speed, bodyChange.before.velocity,
                        bodyChange.after ? std::optional(bodyChange.after->velocity) : std::nullopt, 1);
        if (bodyChange.after && (bodyChange.before.angularVelocity != 0 || bodyChange.after->angularVelocity != 0))
            builder.addRows(Text::tr("Angular velocity"), Quantity::AngularVelocity, bodyChange.before.angularVelocity,
                            bodyChange.after->angularVelocity, 1e-9);
        builder.addRows(bodyTotals[0], bodyTotals[1], bodyChange.before.mass);
        builder.addRows(Text::tr("Impulse"), Quantity::Momentum, std::nullopt, bodyChange.getImpulse(),
                        bodyChange.before.mass);
    }
    if (collision.bodyChanges.size() > 1) {
        builder.addHeading(Text::tr("Together"));
        builder.addRows(systemTotals[0], systemTotals[1], minMass);
    }
    return builder.rows;
}

} // namespace

CollisionTable::CollisionTable(const CollisionRecord& collision, const Experiment& experiment, Notation notation)
    : html("<table width='100%' cellspacing='0' cellpadding='3'>")
{
    for (const CollisionTableRow& row : buildCollisionRows(collision, experiment, notation)) {
        plainText += row.cells.join(u'\t') + u'\n';
        // Without the span, the text would inherit the translucent background and paint it again.
        html += row.isHeading ? "<tr style='font-weight: bold; background: rgba(128, 136, 148, 0.2)'>" : "<tr>";
        for (const QString& cell : row.cells)
            html += (&cell == row.cells.data() ? "<td>" : "<td align='right'>") +
                    ("<span style='background: transparent'>" + cell.toHtmlEscaped()) + "</span></td>";
        html += "</tr>";
    }
    html += "</table>";
    if (notation == Notation::Plain) {
        html.replace(u'−', u'-');
        plainText.replace(u'−', u'-');
    }
}

PaintFunction CollisionTable::createPainter() const
{
    return [text = html](QPainter& painter, QSizeF size) {
        QTextDocument document;
        QFont font = QGuiApplication::font();
        font.setPixelSize(15);
        document.setDefaultFont(font);
        document.setDocumentMargin(12);
        document.setHtml(text);
        document.setTextWidth(560);
        const QSizeF scaledSize = document.size().scaled(size, Qt::KeepAspectRatio);
        const double scale = scaledSize.width() / document.size().width();
        painter.fillRect(QRectF({}, size), Qt::white);
        painter.translate((size.width() - scaledSize.width()) / 2, (size.height() - scaledSize.height()) / 2);
        painter.scale(scale, scale);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, Qt::black);
        document.documentLayout()->draw(&painter, context);
    };
}

} // namespace impetus
