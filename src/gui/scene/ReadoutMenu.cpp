#include "gui/scene/ReadoutMenu.h"

#include "io/MessageFormatter.h"

#include <QMenu>

namespace impetus {

void toggleReadout(Session& session, const Observable& observable)
{
    const auto isMatch = [&](const LabelledObservable& readout) { return readout.observable == observable; };
    const bool isPinned = std::ranges::any_of(session.getExperiment().dashboard.readouts, isMatch);
    session.editExperiment(isPinned ? Text::tr("Unpin") : Text::tr("Pin"), [&](Experiment& edited) {
        if (std::erase_if(edited.dashboard.readouts, isMatch) == 0)
            edited.dashboard.readouts.push_back({observable});
    });
}

void populateReadoutMenu(QMenu& menu, Session& session)
{
    constexpr int maxListedBodyCount = 10;
    const Experiment& experiment = session.getExperiment();
    const auto formatMenuText = [](const Text& text) { return toLabelString(text).replace("&", "&&"); };
    const auto addAction = [&](QMenu& parent, const Text& label, const Observable& observable, bool isPinned) {
        QAction* action =
            parent.addAction(formatMenuText(label), &session, [=, &session] { toggleReadout(session, observable); });
        action->setObjectName(QString::fromStdString("readout " + observable.getKey(experiment)));
        action->setCheckable(true);
        action->setChecked(isPinned);
    };

    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>());
    const std::vector<LabelledObservable> pinned = getAvailableDashboard(experiment).readouts;
    for (const LabelledObservable& readout : pinned)
        addAction(menu, readout.getLabel(experiment), readout.observable, true);
    menu.addSeparator();
    std::map<Owner, QMenu*> menus{{Owner(), &menu}};
    for (const Observable& observable : listObservables(experiment, maxListedBodyCount)) {
        // A contact is listed under its movable body.
        const bool usesOtherBody = observable.otherBodyId && experiment.isBodyFixed(*observable.bodyId);
        const Owner owner{usesOtherBody ? observable.otherBodyId : observable.bodyId, observable.linkId};
        QMenu*& parent = menus[owner];
        if (!parent)
            parent = menu.addMenu(formatMenuText(owner.getOwnerName(experiment)));
        if (!std::ranges::contains(pinned, observable, &LabelledObservable::observable))
            addAction(*parent,
                      observable.isContact || observable.segmentIndex ? observable.getLabel(experiment)
                                                                      : observable.spec->label,
                      observable, false);
    }
}

} // namespace impetus
