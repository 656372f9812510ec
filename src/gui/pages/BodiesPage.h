#pragma once

#include "session/Session.h"

#include <QWidget>

namespace impetus {

/// The table of bodies, with buttons to add and delete them where the lab allows that.
class BodiesPage : public QWidget {
    Q_OBJECT

public:
    explicit BodiesPage(Session& session, QWidget* parent = nullptr);
};

} // namespace impetus
