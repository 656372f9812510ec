#pragma once

#include "render/CollisionTable.h"
#include "session/Session.h"

#include <QWidget>

class QTextBrowser;

namespace impetus {

/// A table of the quantities before and after a collision.
class CollisionPage : public QWidget {
    Q_OBJECT

public:
    explicit CollisionPage(Session& session, QWidget* parent = nullptr);

    void showCollision(const CollisionRecord& collision);
    /// Whether the session's run still has the collision.
    bool isCurrent() const;

private:
    Session& session_;
    QTextBrowser* table_;
    ExperimentPtr experiment_;
    CollisionRecord collision_;
};

} // namespace impetus
