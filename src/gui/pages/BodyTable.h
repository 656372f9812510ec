#pragma once

#include "gui/pages/BodyModel.h"

#include <QTableView>

namespace impetus {

/// Lists the bodies, and synchronises the selected row with the selected body.
class BodyTable : public QTableView {
    Q_OBJECT

public:
    explicit BodyTable(Session& session, QWidget* parent = nullptr);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateFromSnapshot();
    void widenColumns();

    Session& session_;
    BodyModel* bodyModel_;
};

} // namespace impetus
