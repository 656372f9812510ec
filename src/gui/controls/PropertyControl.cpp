#include "gui/controls/PropertyControl.h"

#include "gui/common/ThemedIcon.h"
#include "gui/controls/ControlDialog.h"
#include "io/MessageFormatter.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace impetus {

void PropertyControl::bindProperty(Session& session, const ControlDefinition& definition, bool isPinned)
{
    session_ = &session;
    definition_ = definition;
    bindParameter(*definition.property.spec);
    connect(this, &ParamControl::inputRejected, &session, &Session::errorOccurred);
    connect(this, &ParamControl::dragStarted, &session.getDocument(), &Document::beginGesture);
    connect(this, &ParamControl::dragEnded, &session.getDocument(), &Document::endGesture);
    connect(this, &ParamControl::edited, this, [this](double value) {
        const Text label = definition_.getLabel(session_->getExperiment());
        if (editHandler_)
            editHandler_(value);
        else if (definition_.property.bodyId)
            session_->setInitialProperty({definition_.property, value}, label);
        else
            session_->setProperties({{definition_.property, value}}, label);
        updateValue();
    });
    connect(&session, &Session::experimentOpened, this, &PropertyControl::updateScale);

    QToolButton& button = getPinButton();
    button.setIcon(createThemedIcon(isPinned ? "options" : "pin"));
    button.setToolTip(isPinned ? tr("Change or unpin this control") : tr("Pin this control to the demonstration"));
    button.setAccessibleName(button.toolTip());
    if (isPinned)
        setUpPinnedMenu();
    else
        connect(&button, &QToolButton::clicked, this, [this] {
            session_->editExperiment(Text::tr("Pin"), [&](Experiment& experiment) {
                experiment.dashboard.controls.push_back(
                    definition_.property.isScene() ? definition_ : definition_.resolveSliderRange(experiment));
            });
        });
    updateScale();
}

void PropertyControl::setUpPinnedMenu()
{
    auto* menu = new QMenu(this);
    getPinButton().setMenu(menu);
    getPinButton().setStyleSheet("::menu-indicator { image: none }");
    // Queued, because the edit deletes this control and the menu that is still open.
    const auto addAction = [&](const char* name, const QString& text, const std::function<void()>& handler) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, handler, Qt::QueuedConnection);
    };
    addAction("editControl", tr("Label and range…"),
              [this] { editControlDefinition(window(), *session_, definition_); });
    addAction("moveControlUp", tr("Move up"), [this] { moveControl(-1); });
    addAction("moveControlDown", tr("Move down"), [this] { moveControl(1); });
    addAction("unpinControl", tr("Unpin"), [this] {
        session_->editExperiment(
            Text::tr("Unpin"), [&](Experiment& experiment) { std::erase(experiment.dashboard.controls, definition_); });
    });
}

void PropertyControl::moveControl(int offset)
{
    session_->editExperiment(Text::tr("Order of the controls"), [&](Experiment& experiment) {
        std::vector<ControlDefinition>& controls = experiment.dashboard.controls;
        const auto index = std::ranges::find(controls, definition_) - controls.begin();
        if (index < std::ssize(controls) && index + offset >= 0 && index + offset < std::ssize(controls))
            std::swap(controls[index], controls[index + offset]);
    });
}

void PropertyControl::setPinVisible(bool visible)
{
    getPinButton().setVisible(visible);
}

void PropertyControl::updateScale()
{
    const ControlDefinition resolved = definition_.resolveSliderRange(session_->getExperiment());
    setSliderRange(resolved.sliderRange, resolved.logarithmic);
    updateValue();
}

void PropertyControl::updateValue()
{
    const Experiment& experiment = session_->getExperiment();
    const PropertyPath& property = definition_.property;
    if (!property.existsIn(experiment))
        return;
    const Parameters parameters = session_->getParameters();
    setProperty("parameter", QString::fromStdString(property.getKey(experiment)));
    setLabel(isCompact() ? getSpec().label : definition_.getLabel(experiment)); // a compact list has one owner
    setValue(property.isScene() ? parameters.at(getSpec().id)
                                : property.getValueAt(experiment, session_->getPlaybackController().getTime()));
    setEditable(!getSpec().isApplicable || getSpec().isApplicable(parameters));
}

void updateControlRows(QBoxLayout& layout, Session& session, const std::vector<ControlDefinition>& definitions,
                       bool arePinned)
{
    const auto getControl = [&](int index) { return static_cast<PropertyControl*>(layout.itemAt(index)->widget()); };
    for (int index = 0; index < std::ssize(definitions); ++index) {
        int oldIndex = index;
        while (oldIndex < layout.count() && getControl(oldIndex)->getDefinition() != definitions[index])
            ++oldIndex;
        if (oldIndex == layout.count()) {
            auto* control = new PropertyControl(layout.parentWidget());
            control->bindProperty(session, definitions[index], arePinned);
            layout.insertWidget(index, control);
            control->show();
        } else if (oldIndex != index) {
            layout.insertItem(index, layout.takeAt(oldIndex));
        }
    }
    while (layout.count() > std::ssize(definitions)) { // deleted later, because it may have started this edit
        PropertyControl* control = getControl(layout.count() - 1);
        session.disconnect(control);
        control->disconnect(control);
        control->setParent(nullptr);
        control->hide(); // or a show that the layout has queued would make it a window
        control->deleteLater();
    }
}

} // namespace impetus
