#pragma once

#include "session/Session.h"

#include <QWidget>

namespace Ui {
class ReadoutRow;
}

namespace impetus {

/// The current value of an observable, with a button that pins it under the scene.
class ReadoutRow : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutRow(Session& session, QWidget* parent = nullptr);
    ~ReadoutRow() override;

    /// Hides the row if `observable` is empty.
    void setObservable(const std::optional<Observable>& observable);
    void updateValue();

private:
    Session& session_;
    std::unique_ptr<Ui::ReadoutRow> ui_;
    std::optional<Observable> observable_;
};

} // namespace impetus
