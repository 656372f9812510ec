#pragma once

#include "gui/charts/IntervalFitTool.h"
#include "gui/common/AccessibleGraphicsView.h"
#include "render/ChartFigure.h"
#include "session/Session.h"

class QToolButton;

namespace impetus {

/// One live chart: zoom by dragging a box or with the wheel, read values under the pointer, hide series in the legend.
class ChartView : public AccessibleGraphicsView {
    Q_OBJECT

public:
    /// `exportTable` exports the chart's data. If empty, the run's data are exported.
    ChartView(Session& session, const QString& id, std::function<Plot()> getPlot,
              const std::function<void()>& exportTable = {});

    void refreshChart();
    void resetZoom() { setZoomRange(std::nullopt); }
    /// Adds a button, named `icon`, to the header.
    QToolButton* addButton(const char* icon, const QString& toolTipText);
    /// `includesAdded` applies to the buttons that were added after construction.
    void setButtonsVisible(bool visible, bool includesAdded);
    const ChartFigure& getFigure() const { return figure_; }

    /// The readout text: the fit results of the selected interval, or else the values under the pointer.
    QStringList getReadoutLines() const;
    QString getAccessibleSummary() const override;

Q_SIGNALS:
    void maximizeToggled(bool maximized);
    void clicked(double x);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void positionButtons();
    void paintReadoutBox(QPainter& painter, const QStringList& lines, QPointF anchor) const;
    void toggleSeries(const std::string& key);
    void movePointer(QPointF direction, bool selecting);
    void zoomAroundPoint(QPointF point, double factor);
    void setZoomRange(std::optional<Aabb> range);

    std::function<Plot()> getPlot_;
    ChartFigure figure_;
    ChartFigure::View view_;
    QWidget* buttons_;
    int builtInButtonCount_ = 0;
    QToolButton* resetZoomButton_;
    QToolButton* measureButton_;
    IntervalFitTool fitTool_;
    std::optional<QPointF> pointerPosition_;
    std::optional<QPointF> rubberBandStart_;
    std::optional<double> pinchDistance_; ///< Last distance between the two touch points.
    std::optional<QPointF> keySelectionStart_;
};

} // namespace impetus
