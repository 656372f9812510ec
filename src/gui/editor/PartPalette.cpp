#include "gui/editor/PartPalette.h"

#include "gui/common/ThemedIcon.h"
#include "io/MessageFormatter.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace impetus {

PartPalette::PartPalette(EditorController& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), grid_(new QGridLayout(this))
{
    setAccessibleName(tr("Parts"));
    grid_->setContentsMargins(2, 0, 2, 2);
    grid_->setSpacing(0);
    for (const editor::PartSpec& part : editor::getPartSpecs()) {
        QToolButton* button = buttons_.emplace_back(new QToolButton(this));
        const QString id = QString::fromStdString("part-" + part.id);
        button->setObjectName(id);
        button->setIcon(createThemedIcon(id));
        button->setIconSize({24, 24});
        button->setText(toQString(part.name));
        button->setToolTip(toQString(Text::tr("%1: %2").withArguments(part.name, part.hint)));
        button->setAccessibleDescription(toQString(part.hint));
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->installEventFilter(this);
        connect(button, &QToolButton::clicked, this, [this, &part](bool isChecked) {
            controller_.getBuilder().setPart(isChecked ? &part : nullptr);
            if (isChecked)
                controller_.focusScene(!std::exchange(isPointerPressed_, false));
        });
    }
    Session& session = controller.getEditor().getSession();
    const auto chooseStyle = [this, &session] {
        hasLabels_ = session.getExperiment().scene.bodies.empty();
        for (QToolButton* button : buttons_)
            button->setToolButtonStyle(hasLabels_ ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonIconOnly);
        arrangeButtons();
    };
    connect(&session, &Session::experimentOpened, this, chooseStyle);
    connect(&controller, &EditorController::toolChanged, this, &PartPalette::updateButtons);
    chooseStyle();
}

void PartPalette::arrangeButtons()
{
    constexpr int minButtonWidth = 30;
    const int buttonCount = static_cast<int>(buttons_.size());
    int rowCount = hasLabels_ ? 2 : 1;
    while (rowCount < 3 && width() * rowCount < minButtonWidth * buttonCount)
        ++rowCount;
    const int columnCount = (buttonCount + rowCount - 1) / rowCount;
    if (std::exchange(columnCount_, columnCount) == columnCount)
        return;
    for (int index = 0; index < buttonCount; ++index) {
        grid_->removeWidget(buttons_[index]);
        grid_->addWidget(buttons_[index], index / columnCount, index % columnCount);
        grid_->setColumnStretch(index, index < columnCount ? 1 : 0);
    }
}

void PartPalette::updateButtons()
{
    for (const auto& [button, part] : std::views::zip(buttons_, editor::getPartSpecs()))
        button->setChecked(&part == controller_.getBuilder().getPart());
}

/// A drag that leaves its button carries the part. Qt turns a touch on a button into these mouse events.
bool PartPalette::eventFilter(QObject* watched, QEvent* event)
{
    auto* button = static_cast<QToolButton*>(watched);
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress) {
        isPointerPressed_ = false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        button->click();
        return true;
    }
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseMove && type != QEvent::MouseButtonRelease)
        return false;
    const auto& mouseEvent = *static_cast<QMouseEvent*>(event);
    if (type == QEvent::MouseButtonPress)
        isPointerPressed_ = true;
    if (type == QEvent::MouseMove && !isDragging_ && (mouseEvent.buttons() & Qt::LeftButton) &&
        !QRectF(button->rect()).contains(mouseEvent.position())) {
        isDragging_ = true;
        controller_.getBuilder().setPart(
            &editor::getPartSpecs()[std::ranges::find(buttons_, button) - buttons_.begin()]);
    }
    if (!isDragging_)
        return false;
    button->setDown(false);
    isDragging_ = type != QEvent::MouseButtonRelease;
    controller_.handlePaletteDrag(mouseEvent.globalPosition(), mouseEvent.modifiers(), !isDragging_);
    return isDragging_;
}

} // namespace impetus
