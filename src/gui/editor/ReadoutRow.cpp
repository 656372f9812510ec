#include "gui/editor/ReadoutRow.h"

#include "gui/common/ThemedIcon.h"
#include "gui/scene/ReadoutMenu.h"
#include "io/MessageFormatter.h"
#include "render/PanelPainter.h"
#include "ui_ReadoutRow.h"

namespace impetus {

ReadoutRow::ReadoutRow(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::ReadoutRow>())
{
    ui_->setupUi(this);
    ui_->pin->setIcon(createThemedIcon("pin"));
    connect(ui_->pin, &QToolButton::clicked, this, [this] {
        toggleReadout(session_, *observable_);
        setObservable(observable_);
    });
}

ReadoutRow::~ReadoutRow() = default;

void ReadoutRow::setObservable(const std::optional<Observable>& observable)
{
    const Experiment& experiment = session_.getExperiment();
    observable_ = observable;
    setVisible(observable.has_value());
    setObjectName(observable ? QString::fromStdString("readout " + observable->getKey(experiment)) : QString());
    if (!observable)
        return;
    const Text label = observable->getLabel(experiment);
    ui_->label->setWordWrap(observable->isContact);
    ui_->label->setText(
        toLabelString(observable->segmentIndex || observable->isContact ? label : observable->spec->label));
    ui_->pin->setAccessibleName(toLabelString(label));
    ui_->pin->setChecked(
        std::ranges::contains(experiment.dashboard.readouts, *observable, &LabelledObservable::observable));
    updateValue();
}

void ReadoutRow::updateValue()
{
    if (!observable_)
        return;
    ui_->value->setText(toQString(formatReadoutValue(*observable_, session_.getPlaybackController().getHistory())));
}

} // namespace impetus
