#include "gui/pages/BodyModel.h"

#include "io/MessageFormatter.h"
#include "io/Numbers.h"
#include "model/Error.h"
#include "model/ExperimentEdits.h"
#include "model/PropertyPath.h"
#include "model/SceneEdits.h"

#include <QColor>

#include <span>

namespace impetus {

BodyModel::BodyModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), session_(session), properties_(listBodyProperties(session.getLab(), false))
{
    connect(&session, &Session::experimentOpened, this, &BodyModel::selectColumnUnits);
    selectColumnUnits();
    updateRowCount();
}

/// One unit per column, so that a typed number is unambiguous. It suits the median body, and is never below SI.
void BodyModel::selectColumnUnits()
{
    const std::vector<BodyDefinition>& bodies = session_.getExperiment().scene.bodies.getItems();
    units_.clear();
    for (const ParamSpec* property : properties_) {
        const ParamSpec& field = *property;
        std::vector<double> magnitudes;
        for (const BodyDefinition& body : std::span(bodies).first(std::min(maxDetailedBodyCount, bodies.size()))) {
            const bool isPosition = field.id == "x" || field.id == "y";
            magnitudes.push_back(isPosition                          ? length(body.position)
                                 : field.quantity == Quantity::Speed ? length(body.velocity)
                                                                     : session_.getLab().getBodyProperty(body, field));
        }
        std::erase_if(magnitudes, [](double magnitude) { return std::isnan(magnitude); });
        std::ranges::sort(magnitudes);
        const Unit unit = selectDisplayUnit(
            field.quantity,
            magnitudes.empty() ? 0 : magnitudes[(magnitudes.size() - (field.id == "mass" ? 1 : 0)) / 2]);
        units_.push_back(unit.siFactor > 1 ? unit : Unit{getSiSymbol(field.quantity)});
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, 1, static_cast<int>(units_.size()));
}

double BodyModel::getValue(const BodyState& body, const ParamSpec& spec) const
{
    return session_.getLab().getBodyProperty(createCurrentBody(session_.getPlaybackController().getSnapshot(), body),
                                             spec);
}

int BodyModel::columnCount(const QModelIndex&) const
{
    return 1 + static_cast<int>(properties_.size());
}

Qt::ItemFlags BodyModel::flags(const QModelIndex& index) const
{
    const auto isApplicable = index.column() > 0 ? properties_[index.column() - 1]->isApplicable : nullptr;
    const bool isDerived = isApplicable && !isApplicable(session_.getPlaybackController().getSnapshot().parameters);
    const BodyState* body = getBodyAtRow(index.row());
    if (body && index.column() > 0 && std::isnan(getValue(*body, *properties_[index.column() - 1])))
        return QAbstractTableModel::flags(index);
    return isDerived ? Qt::ItemIsSelectable : QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

const BodyState* BodyModel::getBodyAtRow(int row) const
{
    const auto& bodies = session_.getPlaybackController().getSnapshot().state.bodies;
    return static_cast<std::size_t>(row) < bodies.size() ? &bodies[row] : nullptr;
}

QVariant BodyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    if (section == 0)
        return tr("Name");
    const ParamSpec& field = *properties_[section - 1];
    return toQString(Text("%1\n%2").withArguments(field.label, units_[section - 1].symbol));
}

QVariant BodyModel::data(const QModelIndex& index, int role) const
{
    const BodyState* body = getBodyAtRow(index.row());
    const Experiment& experiment = *session_.getPlaybackController().getSnapshot().experiment;
    if (!body)
        return {};
    if (role == Qt::DecorationRole && index.column() == 0)
        return QColor(experiment.getBodyColor(body->id));
    if (role == textureRole)
        return static_cast<int>(experiment.getBodyAppearance(body->id).texture);
    if (role == Qt::TextAlignmentRole && index.column() > 0)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == 0)
        return toQString(experiment.getBodyName(body->id));
    const double value = getValue(*body, *properties_[index.column() - 1]);
    if (std::isnan(value)) // a field that this shape lacks
        return {};
    return (role == Qt::EditRole ? formatNumber : formatPaddedNumber)(value / units_[index.column() - 1].siFactor, 4,
                                                                      Notation::Typeset);
}

bool BodyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const BodyState* body = getBodyAtRow(index.row());
    // An unedited cell holds a rounded value, which must not be written back.
    if (!body || value == data(index, role))
        return false;
    const BodyId id = body->id;
    return session_.runAndReportErrors([&] {
        if (index.column() > 0) {
            const ParamSpec& field = *properties_[index.column() - 1];

            const double parsedValue = withErrorContext(field.label, [&] {
                return parseQuantity(value.toString(), field.quantity, units_[index.column() - 1]);
            });
            session_.setProperties({{{&field, id}, parsedValue}}, field.label);
            return;
        }
        BodyAppearance appearance = session_.getExperiment().getBodyAppearance(id);
        if (role == textureRole)
            appearance.texture = static_cast<Texture>(value.toInt());
        else if (role == Qt::DecorationRole)
            appearance.color = value.value<QColor>().rgb() & 0xFFFFFF;
        else
            appearance.name = value.toString().trimmed().left(200).toStdString();
        session_.getDocument().editExperiment(copyWithAppearance(session_.getExperiment(), id, appearance),
                                              Text::tr("Name or colour"));
    });
}

void BodyModel::updateRowCount()
{
    const int bodyCount = static_cast<int>(session_.getPlaybackController().getSnapshot().state.bodies.size());
    if (bodyCount != rowCount_) {
        beginResetModel();
        rowCount_ = bodyCount;
        endResetModel();
    }
}

} // namespace impetus
