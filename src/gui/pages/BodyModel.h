#pragma once

#include "session/Session.h"

#include <QAbstractTableModel>

namespace impetus {

/// The current bodies, one per row: name and colour, then the body properties. Every cell can be edited.
class BodyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int textureRole = Qt::UserRole; ///< Of the name column.

    BodyModel(Session& session, QObject* parent);

    int rowCount(const QModelIndex& = {}) const override { return rowCount_; }
    int columnCount(const QModelIndex& = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    void updateRowCount();
    const BodyState* getBodyAtRow(int row) const;

private:
    void selectColumnUnits();
    double getValue(const BodyState& body, const ParamSpec& spec) const;

    Session& session_;
    std::vector<const ParamSpec*> properties_; ///< Of the columns after the name.
    int rowCount_ = 0;
    std::vector<Unit> units_; ///< Of each property.
};

} // namespace impetus
