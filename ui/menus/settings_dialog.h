#pragma once

#include "session/session.h"
#include "session/settings_store.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QTabWidget;

namespace sudokucam::menus {

/// Settings that are seldom changed. Each applies at once, so that its effect shows in the picture.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    enum class Page { look, camera, advanced };

    SettingsDialog(session::Session& session, session::SettingsStore& settings, QWidget* window);

    void showPage(Page page);

private:
    QFormLayout& addPage(const QString& title);
    void addLook(session::SettingsStore& settings);
    void addCamera();
    void addResolution(QFormLayout& form);
    void addAdvanced();
    QComboBox* addChoice(QFormLayout& form, const QString& label, const QStringList& items,
                         const std::function<int()>& current, const std::function<void(int)>& choose);
    void addSwitch(QFormLayout& form, const QString& text, const std::function<bool()>& current,
                   const std::function<void(bool)>& choose);
    /// The items are in the order of the enumeration.
    template <typename Choice>
    QComboBox* addOption(QFormLayout& form, const QString& label, const QStringList& items,
                         Choice scan::Options::*field);

    session::Session& session_;
    QTabWidget* pages_;
};

} // namespace sudokucam::menus
