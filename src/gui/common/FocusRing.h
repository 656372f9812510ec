#pragma once

#include <QPointer>
#include <QWidget>

namespace impetus {

/// Outlines the widget that receives keyboard focus. Qt's focus indicators have low contrast, and views have none.
class FocusRing : public QObject {
public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateRingGeometry();

    QPointer<QWidget> ring_;
};

} // namespace impetus
