#include "gui/charts/ChartView.h"

#include "gui/common/ArrowKeys.h"
#include "gui/common/Exports.h"
#include "gui/common/ThemeManager.h"
#include "gui/common/ThemedIcon.h"
#include "io/MessageFormatter.h"
#include "render/AccessibleDescription.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

namespace impetus {

ChartView::ChartView(Session& session, const QString& id, std::function<Plot()> getPlot,
                     const std::function<void()>& exportTable)
    : getPlot_(std::move(getPlot)), buttons_(new QWidget(this))
{
    setObjectName(id);

    setScene(&figure_.getScene());
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(180, 190);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);

    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins(0, 2, 2, 0);
    row->setSpacing(0);
    resetZoomButton_ = addButton("fit", tr("Reset the zoom"));
    resetZoomButton_->setEnabled(false);
    connect(resetZoomButton_, &QToolButton::clicked, this, [this] { setZoomRange(std::nullopt); });
    measureButton_ = addButton("slope", tr("Measure: drag along a curve for its slope, area, mean and fits"));
    measureButton_->setCheckable(true);
    connect(measureButton_, &QToolButton::toggled, this, [this] {
        fitTool_.clearSelection();
        viewport()->update();
    });
    QToolButton* maximizeButton = addButton("enlarge", tr("Show this chart alone"));
    maximizeButton->setCheckable(true);
    connect(maximizeButton, &QToolButton::toggled, this, &ChartView::maximizeToggled);
    QToolButton* exportButton = addButton("export", tr("Export this chart"));
    exportButton->setPopupMode(QToolButton::InstantPopup);
    exportButton->setMenu(new QMenu(this));
    addImageExportActions(
        *exportButton->menu(), session, objectName(), [this] { return createChartPainter(getPlot_(), view_); },
        exportTable);
    builtInButtonCount_ = row->count();
}

QToolButton* ChartView::addButton(const char* icon, const QString& toolTipText)
{
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(createThemedIcon(icon));
    button->setToolTip(toolTipText);
    button->setAccessibleName(toolTipText);
    button->setAutoRaise(true);
    button->setFixedSize(21, 22);
    buttons_->layout()->addWidget(button);
    return button;
}

void ChartView::setButtonsVisible(bool visible, bool includesAdded)
{
    buttons_->setVisible(visible);
    for (int index = builtInButtonCount_; index < buttons_->layout()->count(); ++index)
        buttons_->layout()->itemAt(index)->widget()->setVisible(includesAdded);
    positionButtons();
}

void ChartView::positionButtons()
{
    buttons_->adjustSize();
    buttons_->move(width() - buttons_->width(), 0);
}

void ChartView::refreshChart()
{
    if (isVisible()) {
        const int fontPixelSize = fontInfo().pixelSize();
        figure_.setPlot(getPlot_(), view_,
                        {.theme = &ThemeManager::getTheme(),
                         .size = viewport()->size(),
                         .fontPixelSize = fontPixelSize,
                         .lineWidth = std::max(2.0, fontPixelSize / 5.0),
                         .reservedWidth = buttons_->isHidden() ? 0 : buttons_->width() - 12.0});
        setAccessibleName(toQString(figure_.getPlot().title));
        measureButton_->setEnabled(!figure_.getPlot().x.logarithmic);
    }
}

void ChartView::setZoomRange(std::optional<Aabb> range)
{
    const auto isDrawable = [](Range axisRange) {
        return axisRange.getSpan() > 1e-12 * axisRange.getMaxMagnitude() && axisRange.getMaxMagnitude() < 1e100;
    };
    if (range && !(isDrawable(range->x) && isDrawable(range->y) &&
                   (!figure_.getPlot().x.logarithmic || range->x.getMaxMagnitude() < 50)))
        return;
    view_.zoom = range;
    resetZoomButton_->setEnabled(range.has_value());
    refreshChart();
}

QStringList ChartView::getReadoutLines() const
{
    if (QStringList fitLines = fitTool_.formatResults(figure_); !fitLines.isEmpty())
        return fitLines;
    return pointerPosition_ && figure_.getPlotArea().contains(*pointerPosition_)
               ? figure_.formatReadout(*pointerPosition_)
               : QStringList();
}

QString ChartView::getAccessibleSummary() const
{
    const QStringList lines = getReadoutLines();
    return lines.isEmpty() ? formatAccessibleDescription(getPlot_(), view_) : lines.join(u'\n');
}

void ChartView::toggleSeries(const std::string& key)
{
    if (view_.hiddenKeys.erase(key) == 0)
        view_.hiddenKeys.insert(key);
    refreshChart();
}

void ChartView::drawForeground(QPainter* painter, const QRectF&)
{
    const Theme& theme = ThemeManager::getTheme();
    const QRectF area = figure_.getPlotArea();
    fitTool_.paintSelection(*painter, figure_, theme);
    if (const QStringList fitLines = fitTool_.formatResults(figure_); !fitLines.isEmpty()) {
        paintReadoutBox(*painter, fitLines, {area.right(), area.top() - 12});
        return;
    }
    if (pointerPosition_ && rubberBandStart_) {
        painter->setPen(theme.accent);
        painter->setBrush(applyAlpha(theme.accent, 0.15));
        painter->drawRect(QRectF(*rubberBandStart_, *pointerPosition_).normalized() & area);
        return;
    }
    const QStringList lines = getReadoutLines().mid(0, std::max(2, height() / fontMetrics().lineSpacing() - 3));
    if (lines.isEmpty())
        return;
    painter->setPen(QPen(theme.secondaryForeground, 1));
    painter->drawLine(QLineF(pointerPosition_->x(), area.top(), pointerPosition_->x(), area.bottom()));
    paintReadoutBox(*painter, lines, *pointerPosition_);
}

void ChartView::paintReadoutBox(QPainter& painter, const QStringList& lines, QPointF anchor) const
{
    const Theme& theme = ThemeManager::getTheme();
    painter.setPen(QPen(theme.secondaryForeground, 1));
    const QString text = lines.join(u'\n');
    QRectF box(QPointF(), QSizeF(fontMetrics().size(0, text)) + QSizeF(12, 8));
    const double left = anchor.x() + 12 + box.width() < width() ? anchor.x() + 12 : anchor.x() - 12 - box.width();
    box.moveTo(std::max(0.0, left), std::max(0.0, std::min(anchor.y() + 12, height() - box.height())));
    painter.setBrush(applyAlpha(theme.background, 0.93));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme.foreground);
    painter.setFont(font());
    painter.drawText(box.adjusted(6, 4, 0, 0), 0, text);
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    positionButtons();
    refreshChart();
    QGraphicsView::resizeEvent(event);
}

void ChartView::showEvent(QShowEvent* event)
{
    refreshChart();
    QGraphicsView::showEvent(event);
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        refreshChart();
    QGraphicsView::changeEvent(event);
}

void ChartView::leaveEvent(QEvent*)
{
    pointerPosition_.reset();
    viewport()->update();
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    pointerPosition_ = event->position();
    if (const ChartHeader::Entry* entry = figure_.getHeader().findEntryAt(*pointerPosition_)) {
        toggleSeries(entry->key);
    } else if (event->button() == Qt::LeftButton && figure_.getPlotArea().contains(*pointerPosition_)) {
        rubberBandStart_ = pointerPosition_;
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF to = event->position();
    const QPointF from = std::exchange(pointerPosition_, to).value_or(to);
    viewport()->setCursor(figure_.getHeader().findEntryAt(to) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (rubberBandStart_ && measureButton_->isChecked())
        fitTool_.selectInterval(figure_, view_, *rubberBandStart_, to);
    if (event->buttons() & (Qt::RightButton | Qt::MiddleButton)) {
        const Vec2 shift = figure_.mapToAxes(from) - figure_.mapToAxes(to);
        const Aabb& currentRange = figure_.getRange();
        setZoomRange(Aabb{{currentRange.x.low + shift.x, currentRange.x.high + shift.x},
                          {currentRange.y.low + shift.y, currentRange.y.high + shift.y}});
    }
    viewport()->update();
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    constexpr double dragThreshold = 6; // pixels; a shorter drag is a click
    const std::optional<QPointF> start = std::exchange(rubberBandStart_, std::nullopt);
    const QRectF rubberBand = QRectF(start.value_or(event->position()), event->position()).normalized();
    if (start && rubberBand.width() < dragThreshold && !measureButton_->isChecked()) {
        Q_EMIT clicked(figure_.mapToAxes(*start).x);
    } else if (rubberBand.width() >= dragThreshold && !measureButton_->isChecked()) {
        const Vec2 low = figure_.mapToAxes(rubberBand.bottomLeft());
        const Vec2 high = figure_.mapToAxes(rubberBand.topRight());
        setZoomRange(
            Aabb{{low.x, high.x}, rubberBand.height() >= dragThreshold ? Range{low.y, high.y} : figure_.getRange().y});
    }
    viewport()->update();
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (figure_.getPlotArea().contains(event->position()))
        setZoomRange(std::nullopt);
    else
        mousePressEvent(event);
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    if (!figure_.getPlotArea().contains(event->position())) {
        event->ignore();
        return;
    }
    zoomAroundPoint(event->position(), std::pow(0.8, event->angleDelta().y() / 120.0));
}

void ChartView::zoomAroundPoint(QPointF point, double factor)
{
    const double pivotX = figure_.mapToAxes(point).x;
    const Aabb& currentRange = figure_.getRange();
    setZoomRange(Aabb{{std::lerp(pivotX, currentRange.x.low, factor), std::lerp(pivotX, currentRange.x.high, factor)},
                      currentRange.y});
}

/// Converts a single touch point to mouse events, and two to pinch zoom.
bool ChartView::viewportEvent(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
        return QGraphicsView::viewportEvent(event);
    const QList<QEventPoint>& touchPoints = static_cast<QTouchEvent*>(event)->points();
    if (type == QEvent::TouchBegin)
        pinchDistance_.reset();
    if (touchPoints.size() == 2) {
        const QLineF pinchLine(touchPoints[0].position(), touchPoints[1].position());
        const double distance = 1 + pinchLine.length();
        rubberBandStart_.reset();
        zoomAroundPoint(pinchLine.center(), std::exchange(pinchDistance_, distance).value_or(distance) / distance);
    } else if (!pinchDistance_) {
        const QEvent::Type mouseEventType = type == QEvent::TouchBegin ? QEvent::MouseButtonPress
                                            : type == QEvent::TouchEnd ? QEvent::MouseButtonRelease
                                                                       : QEvent::MouseMove;
        QMouseEvent mouseEvent(mouseEventType, touchPoints[0].position(), touchPoints[0].globalPosition(),
                               Qt::LeftButton, Qt::LeftButton, {});
        QGraphicsView::viewportEvent(&mouseEvent);
    }
    event->accept();
    return true;
}

/// Pans a zoomed chart when the pointer reaches the edge of the plot area.
void ChartView::movePointer(QPointF direction, bool selecting)
{
    const QRectF area = figure_.getPlotArea().adjusted(0.01, 0.01, -0.01, -0.01);
    const QPointF from = pointerPosition_.value_or(QPointF(area.left(), area.center().y()));
    const QPointF to = from + QPointF(direction.x() * area.width() / 50, direction.y() * area.height() / 10);
    pointerPosition_ = {std::clamp(to.x(), area.left(), std::max(area.left(), area.right())),
                        std::clamp(to.y(), area.top(), std::max(area.top(), area.bottom()))};
    if (const Aabb& currentRange = figure_.getRange(); view_.zoom && std::abs(pointerPosition_->x() - to.x()) > 1)
        setZoomRange(Aabb{{currentRange.x.interpolateValue(direction.x() / 10),
                           currentRange.x.interpolateValue(1 + direction.x() / 10)},
                          currentRange.y});
    keySelectionStart_ = selecting ? std::optional(keySelectionStart_.value_or(from)) : std::nullopt;
    if (keySelectionStart_ && measureButton_->isEnabled()) {
        measureButton_->setChecked(true);
        fitTool_.selectInterval(figure_, view_, *keySelectionStart_, *pointerPosition_);
    } else {
        fitTool_.clearSelection();
    }
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF position = pointerPosition_.value_or(figure_.getPlotArea().center());
    const std::vector<ChartHeader::Entry>& entries = figure_.getHeader().getEntries();
    if (const std::optional<Vec2> direction = getArrowKeyDirection(*event))
        movePointer({direction->x, -direction->y}, event->modifiers() & Qt::ShiftModifier);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomAroundPoint(position, key == Qt::Key_Minus ? 1.25 : 0.8);
    else if (key == Qt::Key_0)
        resetZoom();
    else if (key >= Qt::Key_1 && key <= Qt::Key_9 && key - Qt::Key_1 < std::ssize(entries))
        toggleSeries(entries[key - Qt::Key_1].key);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        Q_EMIT clicked(figure_.mapToAxes(position).x);
    else
        return event->ignore();
    viewport()->update();
    notifyDescriptionChanged();
}

void ChartView::focusOutEvent(QFocusEvent* event)
{
    leaveEvent(event);
}

} // namespace impetus
