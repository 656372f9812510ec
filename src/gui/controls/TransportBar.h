#pragma once

#include "session/Session.h"

#include <QWidget>

namespace Ui {
class TransportBar;
}

namespace impetus {

/// The play, step and reset buttons, the speed selector and the clock.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Session& session, QWidget* parent = nullptr);
    ~TransportBar() override;

    void focusDefaultWidget();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateClockFont();
    void updatePlayButton();
    void updateClock();

    Session& session_;
    std::unique_ptr<Ui::TransportBar> ui_;
};

} // namespace impetus
