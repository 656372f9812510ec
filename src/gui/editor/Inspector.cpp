#include "gui/editor/Inspector.h"

#include "editor/LinkParts.h"
#include "editor/Transforms.h"
#include "gui/common/InputGuards.h"
#include "gui/controls/PropertyControl.h"
#include "gui/editor/ReadoutRow.h"
#include "io/MessageFormatter.h"
#include "model/Error.h"
#include "model/LinkFields.h"
#include "model/SortedLookup.h"
#include "ui_Inspector.h"

#include <ranges>

namespace impetus {

namespace {

/// The body readouts that the inspector offers. The Readouts menu has all.
constexpr std::array inspectedObservableIds{"speed",          "acceleration", "angular_velocity", "normal_force",
                                            "friction_force", "period",       "max_height",       "stopping_distance"};

/// Empty unless exactly one part is selected.
std::optional<Owner> findSelectedOwner(const editor::Selection& selection)
{
    if (selection.size() != 1)
        return std::nullopt;
    return selection.bodyIds.empty() ? Owner{.linkId = selection.linkIds[0]} : Owner{.bodyId = selection.bodyIds[0]};
}

QString formatLinkedBodies(const Experiment& experiment, const LinkDefinition& link)
{
    QStringList names;
    for (const BodyId id : listLinkedBodies(link))
        names << toLabelString(experiment.getBodyName(id));
    if (isLinkOfType<Rope>(link)) // the body of a wound end is also a pulley
        names.removeDuplicates();
    if (isLinkOfType<ContactPair>(link) && names.size() == 1)
        names << toQString(Text::tr("Floor"));
    return names.join(" – ");
}

/// The contacts of the body `id` in `state`, each under its canonical address.
std::set<Owner> listContactOwners(const Experiment& experiment, const State& state, BodyId id)
{
    std::set<Owner> owners;
    for (const ContactState& contact : state.contactStates) {
        Owner owner{.bodyId = contact.body, .isContact = true, .otherBodyId = contact.otherBody};
        if (owner.otherBodyId && owner.otherBodyId < owner.bodyId)
            std::swap(owner.bodyId, owner.otherBodyId);
        if ((contact.body == id || contact.otherBody == id) && Observable(nullptr, owner).existsIn(experiment))
            owners.insert(owner);
    }
    return owners;
}

/// The vector sums over several contacts match no arrow, so the forces of each contact replace them.
void replaceContactSums(std::vector<Observable>& observables, const Lab& lab, const std::set<Owner>& contacts)
{
    if (contacts.size() < 2)
        return;
    std::erase_if(observables, [](const Observable& observable) {
        return observable.spec->id == "normal_force" || observable.spec->id == "friction_force";
    });
    for (const Owner& contact : contacts) {
        for (const ObservableSpec& spec : lab.observables.getContactSpecs())
            observables.emplace_back(&spec, contact);
    }
}

/// A link also offers the period of its body, which is what a spring or a pendulum is built for.
std::vector<Observable> listInspectedObservables(const Experiment& experiment, const State& state, const Owner& owner)
{
    std::vector<Observable> observables;
    std::vector<BodyId> bodyIds = owner.bodyId ? std::vector{*owner.bodyId} : std::vector<BodyId>();
    if (owner.linkId) {
        const LinkDefinition& link = *experiment.findLink(*owner.linkId);
        observables = listLinkObservables(*experiment.lab, link);
        if (isLinkOfType<Spring, Rod, Rope, Hinge>(link))
            bodyIds = listLinkedBodies(link);
    }
    const auto body = std::ranges::find_if(bodyIds, [&](BodyId id) { return !experiment.isBodyFixed(id); });
    for (const ObservableSpec& spec : experiment.lab->observables.getBodySpecs()) {
        const bool isOffered =
            owner.linkId ? spec.id == "period" : std::ranges::contains(inspectedObservableIds, spec.id);
        if (isOffered && body != bodyIds.end())
            observables.emplace_back(&spec, *body);
    }
    if (owner.bodyId && body != bodyIds.end())
        replaceContactSums(observables, *experiment.lab, listContactOwners(experiment, state, *body));
    return observables;
}

} // namespace

Inspector::Inspector(SceneEditor& sceneEditor, QWidget* parent)
    : QScrollArea(parent), editor_(sceneEditor), session_(sceneEditor.getSession()),
      ui_(std::make_unique<Ui::Inspector>())
{
    auto* content = new QWidget;
    ui_->setupUi(content);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    requirePopupSelection(*ui_->part);
    connect(ui_->part, &QComboBox::activated, this, [this](int index) {
        const Owner owner = owners_[index];
        editor_.setSelection(owner.bodyId ? editor::Selection{{*owner.bodyId}}
                                          : editor::Selection{{}, {*owner.linkId}});
    });
    connect(ui_->partName, &QLineEdit::editingFinished, this, &Inspector::renameBody);
    const auto bindOption = [this](QCheckBox* checkBox, void (*setOption)(editor::SceneDraft&, bool)) {
        connect(checkBox, &QCheckBox::clicked, this, [=, this](bool isChecked) {
            editor_.applyEdit(toText(checkBox->text()), std::bind_back(setOption, isChecked));
            updateWidgets();
        });
    };
    bindOption(ui_->fixed, editor::setSelectionFixed);
    bindOption(ui_->collides, editor::setSelectionCollides);
    connect(ui_->showsForces, &QCheckBox::clicked, this, [this] {
        std::set<OverlayLayer> layers = session_.getExperiment().dashboard.layers;
        if (layers.erase(OverlayLayer::Forces) == 0)
            layers.insert(OverlayLayer::Forces);
        session_.getDocument().setLayers(std::move(layers));
    });
    connect(ui_->contactPair, &QPushButton::clicked, this,
            [this] { editor_.applyEdit(toText(ui_->contactPair->text()), editor::addContactPair); });
    connect(&editor_, &SceneEditor::stateChanged, this, &Inspector::updateWidgets);
    connect(&session_.getPlaybackController(), &PlaybackController::frameReady, this, [this] {
        if (!isVisible())
            return;
        const std::optional<Owner> owner = findSelectedOwner(editor_.getSelection());
        if (owner && owner->bodyId && session_.getExperiment().hasBody(*owner->bodyId)) {
            const std::size_t rowCount = readoutRows_.size();
            updateReadoutRows(owner); // the contacts of a body change during a run
            if (readoutRows_.size() != rowCount)
                Q_EMIT controlsReplaced();
        } else {
            std::ranges::for_each(readoutRows_, &ReadoutRow::updateValue);
        }
        if (!editor_.getSelection().linkIds.empty()) // a link's values can change during a run
            std::ranges::for_each(findChildren<PropertyControl*>(), &PropertyControl::updateValue);
    });
}

Inspector::~Inspector() = default;

void Inspector::renameBody()
{
    if (!ui_->partName->isModified() || !namedBodyId_)
        return;
    ui_->partName->setModified(false);
    session_.editExperiment(Text::tr("Name"), [&](Experiment& experiment) {
        BodyAppearance appearance = experiment.getBodyAppearance(*namedBodyId_);
        appearance.name = ui_->partName->text().trimmed().toStdString();
        experiment = copyWithAppearance(std::move(experiment), *namedBodyId_, appearance);
    });
    updateWidgets();
}

/// Like the handle, and unlike the property, this turns a body about its hinge and keeps it on its support.
void Inspector::setBodyAngle(const PropertyPath& property, double angle)
{
    editor_.applyEdit(Text::tr("Rotate"), [&](editor::SceneDraft& draft) {
        withErrorContext(property.spec->label, [&] { property.spec->validateValue(angle); });
        draft.selection = {{*property.bodyId}};
        editor::rotateSelection(draft, angle - draft.getBody(*property.bodyId).angle);
    });
}

void Inspector::updateWidgets()
{
    if (!isVisible())
        return;
    const QList<QWidget*> previousWidgets = findChildren<QWidget*>();
    const std::optional<Owner> owner = findSelectedOwner(editor_.getSelection());
    updatePartList(owner);
    updateOptions(owner);
    updatePropertyRows(owner);
    updateReadoutRows(owner);
    if (findChildren<QWidget*>() != previousWidgets)
        Q_EMIT controlsReplaced();
}

void Inspector::updatePartList(const std::optional<Owner>& owner)
{
    constexpr std::size_t maxListedCount = 200;
    const Experiment& experiment = session_.getExperiment();
    owners_.clear();
    for (const BodyDefinition& body : experiment.scene.bodies | std::views::take(maxListedCount))
        owners_.push_back({.bodyId = body.id});
    for (const LinkDefinition& link : experiment.scene.links | std::views::take(maxListedCount))
        owners_.push_back({.linkId = link.id});
    if (owner && !std::ranges::contains(owners_, *owner))
        owners_.push_back(*owner);
    const std::size_t selectedCount = editor_.getSelection().size();
    ui_->part->clear();
    ui_->part->setPlaceholderText(tr("Selected parts: %1").arg(selectedCount));
    for (const Owner& item : owners_)
        ui_->part->addItem(toLabelString(item.getOwnerName(experiment)));
    ui_->part->setCurrentIndex(owner ? static_cast<int>(std::ranges::find(owners_, *owner) - owners_.begin()) : -1);
    ui_->selectionHint->setVisible(selectedCount == 0);
    ui_->linkedBodies->setVisible(owner && owner->linkId);
    if (owner && owner->linkId)
        ui_->linkedBodies->setText(formatLinkedBodies(experiment, *experiment.findLink(*owner->linkId)));
}

void Inspector::updateOptions(const std::optional<Owner>& owner)
{
    const Experiment& experiment = session_.getExperiment();
    const std::vector<BodyId>& ids = editor_.getSelection().bodyIds;
    const auto holdsForAll = [&](bool BodyDefinition::* option) {
        return std::ranges::all_of(ids, [&](BodyId id) {
            const BodyDefinition* body = findSortedById(experiment.scene.bodies, id);
            return body && body->*option;
        });
    };
    const std::optional<BodyId> bodyId = owner ? owner->bodyId : std::nullopt;
    if (std::exchange(namedBodyId_, bodyId) != bodyId || !ui_->partName->isModified())
        ui_->partName->setText(bodyId ? toQString(experiment.getBodyName(*bodyId)) : QString());
    ui_->partName->setVisible(bodyId.has_value());
    ui_->bodyOptions->setVisible(!ids.empty());
    ui_->fixed->setChecked(holdsForAll(&BodyDefinition::isFixed));
    ui_->collides->setChecked(holdsForAll(&BodyDefinition::collides));
    ui_->showsForces->setChecked(experiment.dashboard.layers.contains(OverlayLayer::Forces));
    ui_->showsForces->setEnabled(!session_.getDocument().hasLesson());
    ui_->contactPair->setVisible((ids.size() == 1 || ids.size() == 2) && !holdsForAll(&BodyDefinition::isFixed));
}

void Inspector::updatePropertyRows(const std::optional<Owner>& owner)
{
    const Experiment& experiment = session_.getExperiment();
    std::vector<ControlDefinition> definitions;
    for (const PropertyPath& property : owner ? listOwnProperties(experiment, *owner) : std::vector<PropertyPath>())
        definitions.push_back({property});
    // Such as a ramp's slope, which matters more than its position.
    std::ranges::stable_partition(definitions, [&](const ControlDefinition& definition) {
        const ParamSpec& spec = *definition.property.spec;
        return definition.property.bodyId && (spec.id == "mass" || experiment.lab->findGeometricProperty(spec));
    });
    updateControlRows(*ui_->propertyRows, session_, definitions, false);
    for (PropertyControl* control : findChildren<PropertyControl*>()) {
        if (const PropertyPath& property = control->getDefinition().property;
            property.bodyId && property.spec->id == "angle")
            control->setEditHandler(std::bind_front(&Inspector::setBodyAngle, this, property));
        control->useCompactLayout();
        control->updateValue();
        control->setPinVisible(!std::ranges::contains(experiment.dashboard.controls, control->getDefinition().property,
                                                      &ControlDefinition::property));
    }
}

void Inspector::updateReadoutRows(const std::optional<Owner>& owner)
{
    const std::vector<Observable> observables =
        owner ? listInspectedObservables(session_.getExperiment(), session_.getPlaybackController().getSnapshot().state,
                                         *owner)
              : std::vector<Observable>();
    while (readoutRows_.size() < observables.size())
        ui_->readoutRows->addWidget(readoutRows_.emplace_back(new ReadoutRow(session_)));
    for (std::size_t index = 0; index < readoutRows_.size(); ++index)
        readoutRows_[index]->setObservable(index < observables.size() ? std::optional(observables[index])
                                                                      : std::nullopt);
    ui_->readoutHeading->setVisible(!observables.empty());
}

} // namespace impetus
