#include "menus/language_dialog.h"

#include "language/language.h"
#include "session/settings_store.h"

namespace sudokucam::menus {

LanguageDialog::LanguageDialog(session::SettingsStore& settings, QWidget* window) : QInputDialog(window) {
    const QStringList codes = QStringList{QString()} + language::available();
    QStringList names{tr("System Language")};
    for (const QString& code : codes.mid(1)) {
        names << language::nativeName(code);
    }
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Language"));
    setLabelText(windowTitle());
    setOption(UseListViewForComboBoxItems);
    setComboBoxItems(names);
    setTextValue(names.value(codes.indexOf(settings.current().language), names.front()));
    connect(this, &QInputDialog::textValueSelected, this, [&settings, codes, names](const QString& name) {
        settings.set(&session::Settings::language, codes.value(names.indexOf(name)));
    });
}

} // namespace sudokucam::menus
