#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;
class QPushButton;
class QToolButton;
class QWidget;

namespace sudokucam::widgets {

/// Around the video. It is dark in any theme, as in a video player.
inline constexpr QColor kVideoAreaColour(0x15, 0x19, 0x21);
inline constexpr QColor kVideoAreaTextColour(0xf2, 0xf4, 0xf8);

QIcon applicationIcon();

/// A label that never takes its text for markup, as it might a file name.
QLabel* makePlainLabel(QWidget* parent);

/// The most that a window should take of its screen unasked, with room left for a title bar.
QSize roomOnScreen(const QWidget& window);

/// A small button for a bar, which takes the focus only by Tab.
QToolButton* makeBarButton(const QString& text, const QString& tip, QWidget* parent);

/// Makes the text the widget's name, and has a screen reader say it if it is new.
void speak(QWidget& widget, const QString& text);

QFont enlarged(QFont font, qreal scale);

/// A push button that takes the focus only by Tab, so that a click leaves the keys where they were.
QPushButton* makePushButton(const QString& text, const char* name, QWidget* parent);

} // namespace sudokucam::widgets
