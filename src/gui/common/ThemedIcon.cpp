#include "gui/common/ThemedIcon.h"

#include "gui/common/ThemeManager.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace impetus {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QString foregroundColor = ThemeManager::getTheme().foreground.name();
        const QString key =
            QString("%1 %2 %3 %4 %5").arg(name_, foregroundColor).arg(size.width()).arg(size.height()).arg(mode);
        QPixmap pixmap;
        if (QFile file(":/icons/" + name_ + ".svg");
            !size.isEmpty() && !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", foregroundColor.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString name_;
};

} // namespace

QIcon createThemedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(name));
}

} // namespace impetus
