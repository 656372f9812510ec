#pragma once

#include "render/Theme.h"

#include <QFont>
#include <QGraphicsItem>

#include <optional>

namespace impetus {

/// A chart's title and legend. Qt's legend cannot wrap onto a second line, and reads names as rich text.
class ChartHeader : public QGraphicsItem {
public:
    struct Entry {
        std::string key;
        QString label;
        QColor color;
        bool isScatter = false;
        bool hidden = false;
        std::optional<int> markerShape;
        Qt::PenStyle penStyle = Qt::SolidLine;

        bool operator==(const Entry&) const = default;
    };
    struct Content {
        QString title;
        std::vector<Entry> entries;
        const Theme* theme = nullptr;
        QFont font;
        QSizeF maxSize;
        double reservedWidth = 0; ///< Width right of the title, for buttons.

        bool operator==(const Content&) const = default;
    };

    using QGraphicsItem::QGraphicsItem;

    void setContent(Content content);
    const std::vector<Entry>& getEntries() const { return content_.entries; }
    const Entry* findEntryAt(QPointF point) const;
    QRectF getEntryRect(std::size_t entryIndex) const { return entryRects_.at(entryIndex); }

    QRectF boundingRect() const override { return {0, 0, content_.maxSize.width(), height_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QFont getTitleFont() const;

    Content content_;
    std::vector<QRectF> entryRects_; ///< Only for the entries that fit in `maxSize`.
    QStringList titleLines_;
    double height_ = 0;
};

} // namespace impetus
