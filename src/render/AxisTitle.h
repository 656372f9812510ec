#pragma once

#include <QFont>
#include <QGraphicsItem>

#include <functional>

namespace impetus {

/// The title of a chart axis. Qt's title elides the unit when space is limited, and parses names as rich text.
class AxisTitle : public QGraphicsItem {
public:
    /// `getBaseline` returns the text baseline, which spans the whole axis.
    explicit AxisTitle(std::function<QLineF()> getBaseline) : getBaseline_(std::move(getBaseline)) {}

    void setText(const QString& label, const QString& unit);
    void setStyle(const QFont& font, const QColor& color);

    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<QLineF()> getBaseline_;
    QString label_;
    QString unit_;
    QFont font_;
    QColor color_;
};

} // namespace impetus
