#include "gui/controls/BodyPropertiesPanel.h"

#include "gui/common/InputGuards.h"
#include "gui/controls/PropertyControl.h"
#include "io/MessageFormatter.h"
#include "ui_BodyPropertiesPanel.h"

#include <ranges>

namespace impetus {

BodyPropertiesPanel::BodyPropertiesPanel(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), ui_(std::make_unique<Ui::BodyPropertiesPanel>())
{
    ui_->setupUi(this);
    requirePopupSelection(*ui_->body);
    connect(ui_->body, &QComboBox::activated, this, &BodyPropertiesPanel::showOwner);
}

BodyPropertiesPanel::~BodyPropertiesPanel() = default;

void BodyPropertiesPanel::showOwner(int index)
{
    const Owner owner = owners_[index];
    shownLinkId_ = owner.linkId;
    if (owner.bodyId)
        session_.getDocument().selectBodies({*owner.bodyId});
    updateRows();
}

void BodyPropertiesPanel::updateRows()
{
    const Experiment& experiment = session_.getExperiment();
    const BodyId shownId = experiment.selectedBodyIds.empty() ? experiment.lab->getSubjectIds(experiment, {})[0]
                                                              : experiment.selectedBodyIds[0];
    std::set<BodyId> ids(std::from_range, experiment.scene.bodies | std::views::take(maxDetailedBodyCount) |
                                              std::views::transform(&BodyDefinition::id));
    if (experiment.hasBody(shownId))
        ids.insert(shownId);
    if (std::exchange(selectedBodyIds_, experiment.selectedBodyIds) != experiment.selectedBodyIds ||
        (shownLinkId_ && !experiment.findLink(*shownLinkId_)))
        shownLinkId_.reset();
    const Owner shownOwner = shownLinkId_ ? Owner{.linkId = shownLinkId_} : Owner{.bodyId = shownId};
    owners_.assign_range(ids | std::views::transform([](BodyId id) { return Owner{.bodyId = id}; }));
    for (const LinkDefinition& link : experiment.scene.links | std::views::take(maxDetailedBodyCount)) {
        if (!listOwnProperties(experiment, {.linkId = link.id}).empty())
            owners_.push_back({.linkId = link.id});
    }
    ui_->body->clear();
    for (const Owner& owner : owners_)
        ui_->body->addItem(toLabelString(owner.getOwnerName(experiment)));
    const auto shownItem = std::ranges::find(owners_, shownOwner);
    ui_->body->setCurrentIndex(shownItem == owners_.end() ? -1 : static_cast<int>(shownItem - owners_.begin()));
    ui_->bodyLabel->setText(shownLinkId_ ? tr("Link") : tr("Start of"));

    std::vector<ControlDefinition> definitions;
    for (const PropertyPath& property : listOwnProperties(experiment, shownOwner)) {
        if (!std::ranges::contains(experiment.dashboard.controls, property, &ControlDefinition::property))
            definitions.push_back({property});
    }
    updateControlRows(*ui_->rows, session_, definitions, false);
    setHidden(ids.empty());
}

} // namespace impetus
