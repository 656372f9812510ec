#include "gui/pages/BodiesPage.h"

#include "gui/common/ThemedIcon.h"
#include "gui/pages/BodyTable.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace impetus {

BodiesPage::BodiesPage(Session& session, QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    auto* hint = new QLabel(tr("Double-click a cell to change it. Right-click a row for its colour and picture."));
    hint->setWordWrap(true);
    hint->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(hint, 1);
    column->addWidget(new BodyTable(session));
    column->addLayout(row);
    if (!session.getLab().createBody)
        return;

    const auto addButton = [&](const char* icon, const QString& text, const std::function<void()>& handler) {
        auto* button = new QPushButton(createThemedIcon(icon), text);
        button->setObjectName(QString(icon) + "Row");
        connect(button, &QPushButton::clicked, &session, handler);
        row->addWidget(button);
    };
    addButton("add", tr("Add"), [&session] { session.addBody(); });
    addButton("delete", tr("Delete"), [&session] { session.removeBody(); });
}

} // namespace impetus
