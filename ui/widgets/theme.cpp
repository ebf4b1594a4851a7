#include "widgets/theme.h"

#include "widgets/widget_helpers.h"

#include <QApplication>
#include <QPalette>

namespace sudokucam::widgets {
namespace {

QPalette makePalette(const QColor& window, const QColor& button, const QColor& base, const QColor& text) {
    QPalette palette(button, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x86, 0x8d, 0x99));
    }
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase}) {
        palette.setColor(role, base);
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // or disabled menu entries are embossed
    palette.setColor(QPalette::Highlight, QColor(0x25, 0x63, 0xd9));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

void applyDarkTheme() {
    QPalette palette =
        makePalette({0x27, 0x2c, 0x36}, {0x3a, 0x41, 0x4f}, {0x1a, 0x1e, 0x26}, kVideoAreaTextColour);
    QApplication::setPalette(palette);
    // Qt derives a radio button's ring from the window colour, and a dark ring would be invisible.
    palette.setColor(QPalette::Window, QColor(0xc8, 0xd0, 0xdc));
    QApplication::setPalette(palette, "QRadioButton");
}

} // namespace

void applyTheme(session::Theme theme) {
    switch (theme) {
    case session::Theme::light:
        QApplication::setPalette(makePalette({0xef, 0xef, 0xef}, {0xef, 0xef, 0xef}, Qt::white, Qt::black));
        break;
    case session::Theme::dark:
        applyDarkTheme();
        break;
    case session::Theme::system:
        QApplication::setPalette(QPalette()); // an empty palette restores the desktop's colours
        break;
    }
}

} // namespace sudokucam::widgets
