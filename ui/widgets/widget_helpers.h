#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

namespace sudokucam::widgets {

/// The background of the video. It is dark in any theme, as in a video player.
inline constexpr QColor kVideoAreaColour(0x15, 0x19, 0x21);
inline constexpr QColor kVideoAreaTextColour(0xf2, 0xf4, 0xf8);

QIcon applicationIcon();

/// A label that never interprets its text as markup, so it is safe for file names.
QLabel* makePlainLabel(QWidget* parent);

/// The largest size that a window should take by default, leaving room for a title bar.
QSize roomOnScreen(const QWidget& window);

/// A small button for a bar, which takes the focus only by Tab.
QToolButton* makeBarButton(const QString& text, const QString& tip, QWidget* parent);

/// Sets the widget's accessible name and, if it changed, has a screen reader say it.
void tellScreenReader(QWidget& widget, const QString& text);

QFont enlarged(QFont font, qreal scale);

/// A push button that takes the focus only by Tab, so that a click does not move the keyboard focus.
QPushButton* makePushButton(const QString& text, const char* name, QWidget* parent);

} // namespace sudokucam::widgets
