#include "render/BodyPainter.h"

#include "model/Palette.h"
#include "render/SeriesMarkers.h"
#include "render/SpriteBatch.h"
#include "render/TexturePainter.h"

#include <QPaintEngine>

#include <utility>

namespace impetus {
namespace {

constexpr std::size_t maxMarkedBodyCount = 12;
constexpr Vec3 lightDirection{-0.42, 0.62, 0.66};

/// Maps `fraction` from blue (0) to red (1), quantised to 17 colours so that sprites can be reused.
Rgb getSpeedColor(double fraction)
{
    static const std::array<Rgb, 17> shades = [] {
        std::array<Rgb, 17> table{};
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = (i < 8 ? mixColors(palette::blue, palette::gold, i / 8.0F)
                              : mixColors(palette::gold, palette::red, (i - 8) / 8.0F))
                           .rgb() &
                       0xFFFFFF;
        return table;
    }();
    return shades[static_cast<std::size_t>(std::min(1.0, fraction) * (shades.size() - 1))];
}

/// The least radius in pixels at which a body is drawn.
double selectMinRadius(const BodyAppearance& appearance, std::size_t bodyCount)
{
    if (appearance.texture >= Texture::Sun) {
        const double radius = appearance.texture == Texture::Sun ? 18 : appearance.texture == Texture::Moon ? 8 : 12;
        return bodyCount <= 6 ? radius : 0.55 * radius;
    }
    if (appearance.texture != Texture::None)
        return 7;
    if (bodyCount <= maxMarkedBodyCount)
        return 6;
    // Named bodies, such as planets among asteroids, stand out in a large system.
    if (bodyCount <= maxDetailedBodyCount || !appearance.name.empty())
        return 4.5;
    return bodyCount <= 1000 ? 2.5 : 1;
}

/// Marks one point on the rim of a spinning body, and the ray that stays above it.
void paintMeridian(const PaintContext& context, const ProjectedBody& ball, double turnCount)
{
    const QPointF direction = QLineF::fromPolar(1, 360 * turnCount).p2();
    const QPointF rim = ball.centre + ball.radius * direction;
    context.setPen(QPen(QColor(palette::gold), 1.5, Qt::DashLine));
    context.drawLine(QLineF(rim, rim + 1e4 * direction));
    context.painter.setPen(Qt::NoPen);
    context.painter.setBrush(QColor(palette::gold));
    context.painter.drawEllipse(rim, 3.5, 3.5);
}

} // namespace

void paintSphere(const PaintContext& context, QPointF centre, double radius, const QColor& color, double gloss)
{
    context.painter.setPen(Qt::NoPen);
    if (context.lowQuality) {
        context.painter.setBrush(color);
    } else {
        const QPointF light = radius * context.projection.projectDirection(lightDirection);
        QRadialGradient shading(centre + 0.2 * light, 1.2 * radius, centre + 0.65 * light);
        const auto specularStrength = static_cast<float>(gloss);
        shading.setStops({{0, mixColors(color, Qt::white, 0.3F + 0.55F * specularStrength)},
                          {0.14, mixColors(color, Qt::white, 0.26F + 0.16F * specularStrength)},
                          {0.5, color},
                          {0.85, mixColors(color, Qt::black, 0.38F)},
                          {1, mixColors(color, Qt::black, 0.52F)}});
        context.painter.setBrush(shading);
    }
    context.painter.drawEllipse(centre, radius, radius);
}

ProjectedBody projectBody(const Projection& projection, const Experiment& experiment, const BodyState& body)
{
    const double minRadius = selectMinRadius(experiment.getBodyAppearance(body.id), experiment.scene.bodies.size());
    return {&body, projection.mapToView(body.position),
            std::max(minRadius, body.radius * projection.getPixelsPerMetre(body.position))};
}

std::vector<ProjectedBody> paintBodies(const PaintContext& context, const Snapshot& snapshot,
                                       const SceneOverlay& overlay, bool colorBySpeed)
{
    const Projection& projection = context.projection;
    const Experiment& experiment = *snapshot.experiment;
    const std::vector<BodyState>& bodies = snapshot.state.bodies;
    const auto getColor = [&](const BodyState& body) {
        return colorBySpeed ? getSpeedColor(length(body.velocity) / (2 * overlay.typicalSpeed))
                            : experiment.getBodyColor(body.id);
    };
    const bool isLargeSystem = bodies.size() > maxDetailedBodyCount;
    const PaintContext lowQualityContext{context.painter, projection, context.theme, true};
    std::optional<SpriteBatch> spriteBatch;
    if (isLargeSystem && context.painter.paintEngine()->type() == QPaintEngine::Raster)
        spriteBatch.emplace(context);

    const QPointF viewCentre = context.getViewRect().center();
    // Limits overdraw: overlapping bodies can cover the view thousands of times, which would take minutes.
    double remainingPixelBudget = 30 * 4 * viewCentre.x() * viewCentre.y();
    std::vector<ProjectedBody> projectedBodies;
    for (const BodyState& body : bodies) {

        const bool isNamed = std::cmp_less(&body - bodies.data(), maxDetailedBodyCount) &&
                             !experiment.getBodyAppearance(body.id).name.empty();
        const ProjectedBody ball = projectBody(projection, experiment, body);
        if (!projection.isInFront(body.position) ||
            !(std::abs(ball.centre.x() - viewCentre.x()) <= viewCentre.x() + ball.radius) ||
            !(std::abs(ball.centre.y() - viewCentre.y()) <= viewCentre.y() + ball.radius))
            continue;
        const bool isSelected = std::ranges::count(experiment.selectedBodyIds, body.id) > 0;
        remainingPixelBudget -= 4 * std::min(square(ball.radius), viewCentre.x() * viewCentre.y());
        if (isLargeSystem && !isSelected && !isNamed && remainingPixelBudget < 0)
            continue;
        if (!isLargeSystem || ball.radius > 40 || isSelected || isNamed)
            projectedBodies.push_back(ball);
        else if (spriteBatch)
            spriteBatch->paintSprite(ball.centre, ball.radius, getColor(body));
        else
            paintSphere(lowQualityContext, ball.centre, ball.radius, getColor(body), 0);
    }
    if (spriteBatch)
        spriteBatch->flushBatch();
    if (projection.isPerspective())
        std::ranges::stable_sort(projectedBodies, std::greater(), [&](const ProjectedBody& ball) {
            return projection.computeDepth(ball.body->position);
        });
    for (const ProjectedBody& ball : projectedBodies) {
        const BodyAppearance& appearance = experiment.getBodyAppearance(ball.body->id);
        const Texture texture = appearance.texture != Texture::None ? appearance.texture : overlay.materialTexture;
        const double turnCount =
            appearance.spinPeriod > 0 ? std::fmod(snapshot.state.time / appearance.spinPeriod, 1) : 0;
        if (texture != Texture::None && !colorBySpeed && ball.radius < 10'000)
            paintTexture(context, texture, ball.centre, ball.radius, 360 * turnCount);
        else
            paintSphere(context, ball.centre, ball.radius, overlay.materialColor.value_or(getColor(*ball.body)),
                        overlay.gloss);
        if (appearance.spinPeriod > 0)
            paintMeridian(context, ball, turnCount);
        if (overlay.materialColor && bodies.size() > maxMarkedBodyCount)
            paintSphere(lowQualityContext, ball.centre, 0.34 * ball.radius, getColor(*ball.body), 0);
    }
    return projectedBodies;
}

void paintBodyMarkers(const PaintContext& context, const std::vector<ProjectedBody>& balls, const Snapshot& snapshot)
{
    const Experiment& experiment = *snapshot.experiment;
    if (experiment.getBodyCount() < 2 || snapshot.state.bodies.size() > maxMarkedBodyCount)
        return;
    for (const ProjectedBody& ball : balls) {
        if (experiment.getBodyAppearance(ball.body->id).texture != Texture::None)
            continue;
        const double radius = std::clamp(0.16 * ball.radius, 2.6, 5.5);
        const QColor color(experiment.getBodyColor(ball.body->id));
        context.painter.setPen(Qt::NoPen);
        context.painter.setBrush(Qt::white);
        context.painter.drawEllipse(ball.centre, 1.8 * radius, 1.8 * radius);
        paintMarker(context.painter, ball.centre, radius, experiment.findBodyIndex(ball.body->id), color, Qt::white);
    }
}

void paintShadows(const PaintContext& context, const std::vector<BodyState>& bodies, double floorHeight)
{
    const Projection& projection = context.projection;
    context.painter.setPen(Qt::NoPen);
    for (const BodyState& body : bodies) {
        // Approximates an overhead area light: the shadow widens and fades with the body's height.
        const double shadowRadius =
            1.3 * body.radius + 0.06 * std::max(0.0, body.position.y - floorHeight - body.radius);
        const Vec3 shadowCentre{body.position.x, floorHeight, 0};
        const Vec3 alongX{shadowCentre.x + shadowRadius, floorHeight, 0};
        const Vec3 alongZ{shadowCentre.x, floorHeight, shadowRadius};
        if (!projection.isInFront(shadowCentre) || !projection.isInFront(alongX) || !projection.isInFront(alongZ))
            continue;
        const QPointF centre = projection.mapToView(shadowCentre);
        const QPointF xAxis = projection.mapToView(alongX) - centre;
        const QPointF zAxis = projection.mapToView(alongZ) - centre;
        QRadialGradient gradient({}, 1);
        const QColor centreColor = applyAlpha(Qt::black, 0.7 * body.radius / shadowRadius);
        gradient.setStops(
            {{0, centreColor}, {0.45, applyAlpha(centreColor, 0.8 * centreColor.alphaF())}, {1, Qt::transparent}});

        context.painter.save();
        context.painter.setTransform({xAxis.x(), xAxis.y(), zAxis.x(), zAxis.y(), centre.x(), centre.y()}, true);
        context.painter.setBrush(gradient);
        context.painter.drawEllipse(QPointF(), 1, 1);
        context.painter.restore();
    }
}

} // namespace impetus
