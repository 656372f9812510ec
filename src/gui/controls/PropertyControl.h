#pragma once

#include "gui/controls/ParamControl.h"
#include "session/Session.h"

class QBoxLayout;

namespace impetus {

/// A control that shows and edits one property of a session's experiment: a parameter at the displayed time, or the
/// initial value of a body's property. A Designer form sets the key in the dynamic property "parameter".
class PropertyControl : public ParamControl {
    Q_OBJECT

public:
    using ParamControl::ParamControl;

    /// The button of a pinned control opens its menu, and that of any other pins it.
    void bindProperty(Session& session, const ControlDefinition& definition, bool isPinned);
    const ControlDefinition& getDefinition() const { return definition_; }
    void setPinVisible(bool visible);
    void updateValue();
    /// `handler` applies an edit in place of the session.
    void setEditHandler(std::function<void(double value)> handler) { editHandler_ = std::move(handler); }

private:
    void updateScale();
    void setUpPinnedMenu();
    void moveControl(int offset);

    Session* session_ = nullptr;
    ControlDefinition definition_;
    std::function<void(double)> editHandler_;
};

/// Shows a control for each of `definitions` in `layout`. Controls that it has already are kept, so a drag goes on.
void updateControlRows(QBoxLayout& layout, Session& session, const std::vector<ControlDefinition>& definitions,
                       bool arePinned);

} // namespace impetus
