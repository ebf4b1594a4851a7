#pragma once

#include "session/session.h"

#include <QFrame>

namespace sudokucam::window {

/// The bar below a PDF of several pages: the page number, and previous and next buttons.
class PageBar : public QFrame {
    Q_OBJECT

public:
    PageBar(session::Session& session, QWidget* parent);
};

} // namespace sudokucam::window
