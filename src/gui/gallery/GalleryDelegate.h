#pragma once

#include <QStyledItemDelegate>

namespace impetus {

/// Paints a row of GalleryModel as a card: the picture with its topic, the title and the question.
class GalleryDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace impetus
