#pragma once

#include "wording/message.h"

#include <QWidget>

#include <optional>

namespace sudokucam::window {

/// Says why there is no answer and what to do, across the top of the video, large enough to read at arm's
/// length. The rest of the widget is transparent, and clicks pass through.
class AdviceBanner : public QWidget {
    Q_OBJECT

public:
    explicit AdviceBanner(QWidget* parent);

    void display(const std::optional<wording::Message>& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    wording::Message message_;
};

} // namespace sudokucam::window
