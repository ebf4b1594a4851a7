#include "window/mode_bar.h"

#include "widgets/widget_helpers.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace sudokucam::window {
namespace {

// Half-transparent greys suit a light and a dark theme alike.
constexpr const char* kModeStyle = R"(
    QPushButton { border: 2px solid transparent; background: rgba(128, 136, 150, 50); padding: 0.2em 1.1em; outline: none; }
    QPushButton:hover { background: rgba(128, 136, 150, 90); }
    QPushButton:checked { background: #2563d9; color: white; }
    QPushButton:focus { border-color: #8fb4ff; }
    #solveButton { border-top-left-radius: 7px; border-bottom-left-radius: 7px; }
    #hintButton { border-top-right-radius: 7px; border-bottom-right-radius: 7px; }
)";
constexpr const char* kNormalViewStyle = "color: #2b2100; background: #ffd666;";

QPushButton* buttonFor(QAction& action, const QString& text, const char* name, QWidget* parent) {
    QPushButton* button = widgets::makePushButton(text, name, parent);
    button->setToolTip(
        ModeBar::tr("%1 (%2)").arg(action.statusTip(), action.shortcut().toString(QKeySequence::NativeText)));
    const auto refresh = [button, &action] {
        button->setCheckable(action.isCheckable());
        button->setChecked(action.isChecked());
        button->setEnabled(action.isEnabled());
    };
    refresh();
    QObject::connect(&action, &QAction::changed, button, refresh);
    QObject::connect(button, &QPushButton::clicked, &action, [&action, refresh] {
        action.trigger();
        refresh();
    });
    return button;
}

} // namespace

ModeBar::ModeBar(const Actions& actions, QWidget* window) : QToolBar(window) {
    setObjectName("modeBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    auto* content = new QWidget(this);
    content->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(4, 2, 4, 2);

    auto* modes = new QWidget(content);
    modes->setStyleSheet(kModeStyle);
    auto* segments = new QHBoxLayout(modes);
    segments->setContentsMargins({});
    segments->setSpacing(0);
    for (int index = 0; const char* name : {"solveButton", "checkButton", "hintButton"}) {
        QAction& mode = *actions.modes[index++];
        QPushButton* button = buttonFor(mode, mode.iconText(), name, modes);
        button->setFont(widgets::enlarged(font(), 1.1));
        segments->addWidget(button);
    }
    row->addWidget(modes);
    row->addStretch();

    QPushButton* normal = buttonFor(actions.hideAllLayers, tr("Normal View"), "normalViewButton", content);
    normal->setStyleSheet(kNormalViewStyle);
    normal->setVisible(actions.hideAllLayers.isEnabled());
    connect(&actions.hideAllLayers, &QAction::enabledChanged, normal, &QWidget::setVisible);
    row->addWidget(normal);
    row->addWidget(buttonFor(actions.showBoard, tr("Board"), "boardButton", content));
    row->addWidget(buttonFor(actions.saveSnapshot, tr("Snapshot"), "snapshotButton", content));
    addWidget(content);
}

} // namespace sudokucam::window
