#include "gui/scene/AxesMenu.h"

#include "io/MessageFormatter.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>

namespace impetus {

void addAxesMenu(QMenu& layersMenu, Session& session, const std::function<void()>& showComponents)
{
    layersMenu.addSeparator();
    QMenu* menu = layersMenu.addMenu(toQString(Text::tr("Axes of the components")));
    auto* group = new QActionGroup(menu);
    const auto getAxes = [&session] { return session.getExperiment().dashboard.componentAxes; };
    const auto selectAxes = [&session, showComponents](ComponentAxes axes) {
        session.getDocument().setComponentAxes(axes);
        showComponents();
    };
    const auto addChoice = [&](const std::string& id, const Text& label, const std::function<void()>& handler) {
        QAction* action = group->addAction(menu->addAction(toQString(label), menu, handler));
        action->setObjectName("axes " + QString::fromStdString(id));
        action->setCheckable(true);
    };
    for (const AxisDirectionSpec& spec : getAxisDirectionSpecs())
        addChoice(spec.id, spec.label, [=] { selectAxes({spec.direction}); });
    addChoice("angle", Text::tr("At an angle…"), [=] {
        bool isAccepted = false;
        const double angle = QInputDialog::getDouble(
            menu->parentWidget()->parentWidget(), menu->title(),
            toQString(Text::tr("Angle of the x axis, in degrees anticlockwise from the horizontal:")), getAxes().angle,
            -360, 360, 2, &isAccepted);
        if (isAccepted)
            selectAxes({ComponentAxes::Direction::Angle, angle});
    });
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [=] { group->actions().at(std::to_underlying(getAxes().direction))->setChecked(true); });
}

} // namespace impetus
