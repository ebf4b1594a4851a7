#pragma once

#include "session/session.h"

#include <QFrame>

namespace sudokucam::window {

/// Below a PDF of several pages: which one is on show, and the way on and back.
class PageBar : public QFrame {
    Q_OBJECT

public:
    PageBar(session::Session& session, QWidget* parent);
};

} // namespace sudokucam::window
